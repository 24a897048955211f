/** The 169 kinds of starting hand, and ranges of them. The server reads a range's text, and this writes it. */

import { api } from "../../../../base/api.js";
import { RANKS, SUITS } from "../../equity/deal.js";

/** @typedef {Record<string, number>} Weights By two cards, the higher first: `AsKd`. */

/** As on the grid, row by row: suited hands lie above the pairs. */
export const KINDS = RANKS.flatMap((down, row) =>
  RANKS.map((across, column) =>
    column < row ? `${across}${down}o` : down + across + (column > row ? "s" : ""),
  ),
);

export const PRESETS = {
  any: "any",
  button: "22+,A2s+,K3s+,Q5s+,J7s+,T7s+,97s+,86s+,75s+,65s,54s,A4o+,K9o+,Q9o+,J9o+,T9o",
  defend: "TT-22,AJs-A2s,KJs-K2s,Q4s+,J6s+,T6s+,96s+,85s+,74s+,64s+,53s+,AJo-A5o,K9o+,Q9o+,J9o+,T8o+,98o",
  early: "66+,A9s+,A5s,KTs+,QTs+,JTs,AJo+,KQo",
  reraise: "99+,AJs+,A5s,KQs,AQo+",
};

/** @param {string} hand */
export const kindOf = ([high, one, low, other]) =>
  high + low + (high === low ? "" : one === other ? "s" : "o");

/** @param {string} kind */
export const handsOfKind = ([high, low, suited]) =>
  SUITS.flatMap((one) =>
    SUITS.filter((other) => (suited ? (one === other) === (suited === "s") : one > other)).map(
      (other) => high + one + low + other,
    ),
  );

/** @param {number[]} figures */
export const sum = (figures) => figures.reduce((total, figure) => total + figure, 0);

/**
 * How much of a kind is in a range, from 0 to 1.
 * @param {Weights} weights
 * @param {string} kind
 */
export function shareOf(weights, kind) {
  const hands = handsOfKind(kind);
  return sum(hands.map((hand) => weights[hand] ?? 0)) / hands.length;
}

/** @param {Weights} weights */
export const widthOf = (weights) => sum(Object.values(weights)) / 1326;

/**
 * No weight is above 1.
 * @param {string} range
 * @param {AbortSignal} [signal]
 * @returns {Promise<Weights>}
 */
export async function readRange(range, signal) {
  /** @type {{ hands: Weights }} */
  const { hands } = await api.post("holdem/range", { range }, { signal });
  const most = Math.max(1, ...Object.values(hands));
  return Object.fromEntries(Object.entries(hands).map(([hand, weight]) => [hand, weight / most]));
}

/** The kinds that can be written as one run, best first: the pairs, and each high card's suited and offsuit. */
const LADDERS = [
  RANKS.map((rank) => rank + rank),
  ...[..."so"].flatMap((suits) =>
    RANKS.map((high, at) => RANKS.slice(at + 1).map((low) => high + low + suits)),
  ),
];

/** @param {Weights} weights */
export function writeRange(weights) {
  if (widthOf(weights) === 1) return PRESETS.any;
  /** @type {string[]} */
  const terms = [];
  const write = (/** @type {string} */ term, weight = 0) =>
    weight && terms.push(weight === 1 ? term : `${term}:${+weight.toPrecision(3)}`);
  for (const ladder of LADDERS) {
    const even = ladder.map((kind) => {
      const hands = handsOfKind(kind);
      if (hands.every((hand) => weights[hand] === weights[hands[0]])) return weights[hands[0]];
      for (const hand of hands) write(hand, weights[hand]);
      return 0;
    });
    for (let from = 0, to = 0; to < ladder.length; to++) {
      if (to + 1 < ladder.length && even[to + 1] === even[to]) continue;
      write(from === to ? ladder[to] : from ? `${ladder[from]}-${ladder[to]}` : `${ladder[to]}+`, even[to]);
      from = to + 1;
    }
  }
  return terms.join(",");
}
