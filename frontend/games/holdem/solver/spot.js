/** The spot as the address holds it, and asking the server to solve it. */

/** @import { Weights } from "./ranges/hands.js" */
import { api } from "../../../base/api.js";
import { ensurePlayer, setPlayer, wasLoggedOut } from "../../../shell/player.js";
import { cardsWritten } from "../equity/deal.js";
import { PRESETS } from "./ranges/hands.js";

/**
 * @typedef {object} Spot
 * @property {string[]} board
 * @property {(string | Weights)[]} ranges Of the first to act, then the second.
 * @property {number} pot
 * @property {number} stack
 * @property {number[]} sizes Bets, in per cent of the pot.
 */
/** @typedef {Spot & { ranges: string[] }} WrittenSpot */
/** @typedef {{ type: string, amount: number, share: number, chances: number[], values: (number | null)[] }} Action */
/** @typedef {{ line: string[], player: number, bets: number[], frequency: number, arrivals: number[], actions: Action[] }} Decision */
/** @typedef {{ value: number, exploitability: number, converged: boolean, hands: string[][], weights: number[][], decisions: Decision[] }} Solved */

/** @param {string} text */
export const sizesWritten = (text) =>
  text
    .split(/[\s,;%]+/)
    .filter(Boolean)
    .map(Number);

/**
 * What the address leaves out is taken from an example.
 * @param {URLSearchParams} query
 * @returns {WrittenSpot}
 */
export const spotIn = (query) => ({
  board: [...new Set(cardsWritten(query.get("board") ?? "Qh9s5d3cKh"))].slice(0, 5),
  ranges: [query.get("first") ?? PRESETS.defend, query.get("second") ?? PRESETS.button],
  pot: Number(query.get("pot") ?? 100) || 0,
  stack: Number(query.get("stack") ?? 300) || 0,
  sizes: sizesWritten(query.get("sizes") ?? "50,100").filter((size) => size > 0),
});

/**
 * @param {WrittenSpot} spot
 * @param {string[] | null} [line] With one, even an empty one, the page solves the spot and goes there.
 */
export function solverAddress({ board, ranges: [first, second], pot, stack, sizes }, line = null) {
  const fields = {
    board: board.join(""),
    first,
    second,
    pot: `${pot}`,
    stack: `${stack}`,
    sizes: `${sizes}`,
  };
  const query = new URLSearchParams(line ? { ...fields, line: `${line}` } : fields);
  return `holdem/solver?${`${query}`.replaceAll("%2C", ",").replaceAll("%3A", ":")}`;
}

/**
 * Work that is given up is stopped on the server too.
 * @param {Spot} spot
 * @param {(progress: number) => void} onProgress
 * @param {AbortSignal} signal
 * @returns {Promise<Solved>}
 */
export async function solve({ sizes, board, ...rest }, onProgress, signal) {
  const question = { ...rest, board: board.join(""), bet_sizes: sizes.map((size) => size / 100) };
  const query = { wait: 0.4 };
  const ask = () => ensurePlayer().then(() => api.post("holdem/solve", question, { query }));
  let reply = await ask().catch(async (error) => {
    if (error.status !== 401 || !(await wasLoggedOut())) throw error;
    setPlayer(null);
    return ask();
  });
  while ("progress" in reply) {
    const path = `holdem/solve/${reply.id}`;
    if (signal.aborted) await api.delete(path);
    signal.throwIfAborted();
    onProgress(reply.progress);
    reply = await api.get(path, { query });
  }
  signal.throwIfAborted();
  return reply;
}
