/** How each game is measured. A game says so in its `measures.js`, so these pages name none. */

/** @import { Result, Stats } from "../../shell/api-types.js" */
/** @import { Wording } from "../../shell/types.js" */

/**
 * @typedef {object} Measures
 * @property {{ name: Wording, meaning: Wording, format: (rate: number) => string }} rate What orders its
 *   leaderboards. `meaning` completes "The rank comes from ...".
 * @property {Wording} ranked A sentence on which rounds count.
 * @property {{ setting: string, label: Wording, names: Record<string, Wording> }} [boards] If it has more than
 *   one. `setting` is the one whose value is the board's id.
 * @property {Trend[]} trends
 * @property {(counts: Record<string, number>, result: Result) => Record<string, unknown>} ofRound The figures
 *   that the trends read, as a day of this one round would have them.
 */

/**
 * A chart over time. Its lines are running totals or, given a `weight`, rates.
 * @typedef {object} Trend
 * @property {Wording} title
 * @property {{ label: Wording, value: (record: Stats) => number }[]} lines
 * @property {(record: Stats) => number} [weight] How many trials the record's rate was made of.
 * @property {(value: number) => string} format
 */

/**
 * @param {string} game
 * @returns {Promise<Measures>}
 */
export const loadMeasures = async (game) => (await import(`../../games/${game}/measures.js`)).default;
