/** Asking the server for equity. The calculator and the table's all-ins both do. */

import { api } from "../../../base/api.js";

/** @typedef {{ win: number, tie: number, equity: number }} HandEquity `win` and `tie` count boards. */
/** @typedef {{ exact: boolean, boards: number, hands: HandEquity[] }} Equity */

/**
 * @param {string[][]} hands
 * @param {string[]} board
 * @param {AbortSignal} [signal]
 * @returns {Promise<Equity>}
 */
export const fetchEquity = (hands, board, signal) =>
  api.post("holdem/equity", { hands: hands.map((hand) => hand.join("")), board: board.join("") }, { signal });
