/** Asking the server for equity. The calculator and the table's all-ins both do. */

import { api } from "../../../base/api.js";

/** @typedef {{ win: number, tie: number, equity: number }} HandEquity `win` and `tie` count boards. */
/** @typedef {{ exact: boolean, boards: number, margin?: number, hands: HandEquity[] }} Equity */

/**
 * The calculator, with a hand laid out against some unknown ones.
 * @param {string[]} hand
 * @param {string[]} board
 * @param {number} rivals
 */
export const equityAddress = (hand, board, rivals) =>
  `holdem/equity?hands=${hand.join("")}&rivals=${rivals}&board=${board.join("")}`;

/**
 * @param {string[][]} hands Each is two cards, or one written range.
 * @param {string[]} board
 * @param {AbortSignal} [signal]
 * @returns {Promise<Equity>}
 */
export const fetchEquity = (hands, board, signal) =>
  api.post("holdem/equity", { hands: hands.map((hand) => hand.join("")), board: board.join("") }, { signal });
