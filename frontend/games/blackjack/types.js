/** What the API sends for Blackjack. */

/** @typedef {"hit" | "stand" | "double" | "split" | "surrender" | "insure" | "decline_insurance"} Play */
/** @typedef {Partial<Record<Play, number>>} Values Per unit of the first bet. */
/** @typedef {{ preset?: string, rules?: Record<string, number | boolean> }} RuleChoice */
/** @typedef {{ type: string, [fact: string]: any }} BlackjackEvent */

/**
 * @typedef {object} HouseRules
 * @property {number} decks
 * @property {boolean} hit_soft_17
 * @property {boolean} double_after_split
 * @property {number} max_hands
 * @property {boolean} surrender
 * @property {number} blackjack_pays
 * @property {number} penetration
 * @property {boolean} double
 * @property {boolean} insurance
 * @property {boolean} dealer_flips_coin
 */

/**
 * @typedef {object} Advice
 * @property {Values} ev
 * @property {Play} best
 * @property {string} reason
 * @property {string} situation
 * @property {number} total
 * @property {boolean} soft
 * @property {number | null} dealer_busts
 * @property {number | null} hit_busts
 * @property {number | null} dealer_blackjack
 * @property {boolean} counted
 */

/**
 * @typedef {{ cards: string[], upcard: string, played: Play, correct: boolean, cost: number, advice: Advice }} Grade
 */

/** @typedef {{ cards: (string | null)[], total: number, soft: boolean }} Holding */
/** @typedef {Holding & { bet: number, doubled: boolean, outcome: string | null, net: number | null }} Hand */

/**
 * @typedef {object} SeatView
 * @property {number} seat
 * @property {number} chips
 * @property {number} bet
 * @property {number} insurance
 * @property {Hand[]} hands
 * @property {number | null} active_hand
 * @property {boolean} deciding
 * @property {boolean} sitting_out
 * @property {number | null} net
 */

/**
 * @typedef {object} View
 * @property {"betting" | "insurance" | "playing" | "dealing"} phase
 * @property {Hand[]} hands
 * @property {number | null} active_hand
 * @property {Holding} dealer
 * @property {number} bet
 * @property {number} insurance
 * @property {number | null} insurance_net
 * @property {Grade[]} grades
 * @property {{ cards: number, cut: number, seen: number[] | null }} shoe
 * @property {HouseRules} rules
 * @property {number} house_edge
 * @property {SeatView[]} seats Empty at a solo table.
 */

/** @typedef {{ situation: string, best: Play, otherwise: Play, ev: Values }} Square */
/** @typedef {{ kind: string, label: string, squares: Square[] }} ChartRow */
/** @typedef {{ rules: HouseRules, house_edge: number, upcards: string[], rows: ChartRow[] }} Chart */

/**
 * @typedef {RuleChoice & { hand: string[], upcard: string, plays: Play[], total: number, soft: boolean,
 *   situation: string, cost: number | null }} Question
 */

/** @typedef {{ decisions: number, correct: number, mistake_cost: number | null }} Tally */
/** @typedef {{ decisions: number, correct: number, mistakes: number, situations: Record<string, Tally> }} Progress */

export {};
