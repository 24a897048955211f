/** A review, as far as the pages read it. */

/** @import { Reason, SuggestedMove } from "../types.js" */

/**
 * @typedef {object} Situation
 * @property {number} seat
 * @property {string} street
 * @property {string[]} hole_cards
 * @property {string[]} board
 * @property {number} pot
 * @property {number} to_call
 * @property {number} stack
 * @property {number} big_blind
 * @property {number} rivals
 * @property {number[]} order
 * @property {{ seat: number, street: string, kind: string, bet: number, paid: number, all_in: boolean }[]} moves
 */

/** @typedef {SuggestedMove & { cost: number }} Option */

/**
 * @typedef {object} Decision
 * @property {SuggestedMove} action
 * @property {SuggestedMove} best
 * @property {number} cost
 * @property {string} basis
 * @property {Situation} situation
 * @property {Option[]} options
 * @property {number} equity
 * @property {Reason | null} reason
 * @property {{ seat: number, hands: Record<string, number> }[]} ranges
 * @property {{ board: string, ranges: string[], pot: number, stack: number, bet_sizes: number[] } | null} spot
 */

/** @typedef {{ hole_cards: string[], board: string[], equity: number, expected: number, won: number, luck: number }} AllIn */
/** @typedef {{ names: Record<number, string | null>, decisions: Decision[], cost: number, all_in: AllIn | null }} HandReview */

export {};
