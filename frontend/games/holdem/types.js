/** Hold'em's view, as far as the pages read it. `/openapi.json` has the whole of it, and the events. */

/** @typedef {{ category: string, cards: string[], ranks: string[] }} NamedHand */
/** @typedef {{ chips: number, seats: number[] }} Pot */
/**
 * @typedef {{ chips: number, winners: number[], shares: number[], hand: NamedHand | null,
 *   side_pot?: number }} Award Only as an event does it say which pot it is.
 */
/** @typedef {{ seat: number, street: string | null, kind: string }} Move */

/**
 * @typedef {object} SeatView
 * @property {number} seat
 * @property {"playing" | "all_in" | "folded" | "waiting"} status
 * @property {number} stack
 * @property {number} bet
 * @property {string[]} cards
 * @property {NamedHand | null} hand
 * @property {number} won
 * @property {boolean} sitting_out
 * @property {number | null} place
 */

/**
 * @typedef {object} View
 * @property {number | null} seat
 * @property {string[]} hole_cards
 * @property {string[]} board
 * @property {string[][]} [earlier_boards] Added by the replayer, in a hand that was run more than once.
 * @property {number} pot
 * @property {string | null} street
 * @property {number | null} to_act
 * @property {number} to_call
 * @property {number} small_blind
 * @property {number} big_blind
 * @property {number} ante
 * @property {number | null} button
 * @property {number[]} order
 * @property {SeatView[]} seats
 * @property {Move[]} moves
 * @property {NamedHand | null} hand
 * @property {Pot[]} pots
 * @property {Award[]} awards
 * @property {boolean} calling_down
 * @property {{ in_hands: number, small_blind: number, big_blind: number } | null} rise
 */

/**
 * @typedef {object} Advice
 * @property {number} equity
 * @property {number} margin
 * @property {number} opponents
 * @property {string[]} outs
 * @property {{ category: string, cards: string[] }[]} draws
 * @property {number} outs_chance
 * @property {number} to_call
 * @property {number} pot
 * @property {number} pot_odds
 * @property {number} range_equity
 * @property {SuggestedMove} action
 * @property {Reason} reason
 */

/** @typedef {{ type: string, amount: number | null }} SuggestedMove */
/** @typedef {{ code: string, measure: string, figure: number, mark: number }} Reason */

/** @typedef {import("../../shell/types.js").Scene<View>} Scene */
/** @typedef {import("../../base/api-types.js").TableEvent} HoldemEvent */

export {};
