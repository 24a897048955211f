/** What the server sends for this game. */

/** @typedef {"rock" | "paper" | "scissors"} Choice */
/** @typedef {"you" | "opponent"} Side A spectator's "you" is seat 0. */
/** @typedef {"won" | "lost" | "drawn"} Outcome */
/** @typedef {Record<Side, Choice | null>} Throws */
/** @typedef {{ choice: Choice, salt: string, commitment: string }} Opened */
/** @typedef {"score" | "conceded" | "left" | "timed_out" | "abandoned" | "called_off"} EndReason */

/**
 * @typedef {object} View
 * @property {Record<Side, number>} score
 * @property {number} ties
 * @property {Throws[]} history
 * @property {Outcome[]} outcomes
 * @property {Record<Side, boolean>} ready
 * @property {Choice | null} your_throw
 * @property {string | null} commitment
 * @property {Opened | null} opened
 * @property {{ winner: Side | null, reason: EndReason } | null} ending
 */

/** @typedef {{ type: "throws_shown", throws: (Choice | null)[], winner: number | null }} ThrowsShown */
/** @typedef {{ type: "match_ended", winner: number | null, reason: EndReason }} MatchEnded */
/** @typedef {ThrowsShown | MatchEnded | { type: "throw_made", seat: number }} RpsEvent */
/** @typedef {import("../../shell/types.js").Scene<View>} RpsScene */

/** @typedef {{ best: Choice[], reason: string, expected: Choice | null }} Advice */
/** @typedef {{ after: string, then: string, times: number, out_of: number }} Habit */
/** @typedef {{ rounds: number, throws: Record<Choice, number>, habits: Habit[] }} Reading */

export {};
