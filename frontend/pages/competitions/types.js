/** A competition, as far as the pages read it. `/openapi.json` has the whole of it. */

/** @import { Settings } from "../../base/api-types.js" */

/**
 * @typedef {object} Standing
 * @property {{ id: string | null, name: string, kind: "person" | "bot" | "house" }} player
 * @property {number | null} place
 * @property {number | null} chips
 * @property {number | null} score
 * @property {number | null} low
 * @property {number | null} high
 * @property {"pending" | "in" | "out" | "left" | "removed"} status
 * @property {number | null} table
 */

/**
 * What a list and an invite show.
 * @typedef {object} Card
 * @property {string} id
 * @property {string} game
 * @property {string} format
 * @property {string | null} title
 * @property {string | null} club_id
 * @property {"waiting" | "playing" | "finished"} status
 * @property {number} version
 * @property {boolean} paused
 * @property {string | null} ending
 * @property {string | null} director_id
 * @property {boolean} entry_open
 * @property {number} entrants
 * @property {number} capacity
 * @property {string | null} starts_at
 * @property {string | null} closes_at
 * @property {string | null} started_at
 * @property {string | null} finished_at
 * @property {Settings} settings
 */

/** @typedef {Card & { directing: boolean, your_sessions: string[], standing: Standing | null }} OwnCard */

/**
 * @typedef {object} OwnEntry
 * @property {number} standing
 * @property {boolean} holds_seat
 * @property {{ reason: string, from_table: number, to_table: number } | null} moved
 * @property {number} rebuys_left
 * @property {boolean} can_rebuy
 */

/**
 * @typedef {object} TournamentSummary
 * @property {number} level
 * @property {Record<string, number>} stakes
 * @property {Record<string, number>} next_stakes
 * @property {string | null} ends_at
 * @property {number | null} seconds_left
 * @property {boolean} on_break
 * @property {boolean} break_next
 * @property {boolean} hand_for_hand
 * @property {boolean} rebuys_open
 * @property {string | null} last_call_at
 * @property {number} players_left
 * @property {number} average_stack
 * @property {number[]} payouts
 */

/**
 * @typedef {object} Side
 * @property {number} standing
 * @property {number | null} score
 * @property {number | null} low
 * @property {number | null} high
 * @property {string | null} forfeit
 */

/**
 * @typedef {object} Pairing
 * @property {number} number
 * @property {"waiting" | "playing" | "finished" | "not_played"} status
 * @property {string | null} session_id
 * @property {number} rounds
 * @property {number} replays
 * @property {Side[]} sides
 */

/**
 * @typedef {object} LeagueSummary
 * @property {number} forfeit_score
 * @property {number} think_seconds
 * @property {number} absent_seconds
 * @property {number[]} present
 * @property {Pairing[]} pairings
 */

/**
 * Of the formats' summaries it has only its own.
 * @typedef {Card & {
 *   invite_code: string | null, invite_url: string | null, directing: boolean, your_sessions: string[],
 *   you: OwnEntry | null, standings: Standing[], tables: { id: string, number: number, players: number }[],
 *   now: string, tournament: TournamentSummary, league: LeagueSummary
 * }} Competition
 */

export {};
