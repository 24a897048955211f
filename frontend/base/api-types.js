/** What the API sends, as far as the shell reads it. `/openapi.json` has the whole of it. */

/** @typedef {Record<string, any>} Settings */
/** @typedef {{ type: string, [parameter: string]: any }} Action */
/** @typedef {{ type: string, [parameter: string]: any }} Offer An action's type and its parameters' domains. */
/** @typedef {{ type: string, [fact: string]: any }} TableEvent */
/** @typedef {{ id: string, name: string, [more: string]: any }} Player */
/** @typedef {{ round: number, outcome: "won" | "lost" | "drawn", chips: number | null, detail: any }} Result */

/**
 * @template Item
 * @typedef {{ items: Item[], next: string | null }} List
 */

/**
 * @typedef {object} Room
 * @property {string} version
 * @property {string} public_url
 * @property {string | null} lan_url
 * @property {boolean} registration_open
 * @property {"anyone" | "accounts" | "off"} competitions
 * @property {string[]} games
 * @property {Player | null} player
 * @property {{ reason: string | null } | null} ban
 * @property {boolean} invite_only
 * @property {boolean} guests_list_tables
 * @property {boolean} guests_chat_at_listed
 * @property {{ text: string, posted_at: string } | null} notice
 */

/**
 * @typedef {object} Seat
 * @property {number} seat
 * @property {string} name
 * @property {"person" | "bot" | "house"} kind
 * @property {number | null} chips
 * @property {string | null} [player_id]
 * @property {boolean} [leaving]
 * @property {boolean} [removed]
 */

/** @typedef {Pick<Seat, "seat" | "name" | "kind" | "player_id">} Holder */

/**
 * @typedef {object} Session
 * @property {string} id
 * @property {string} game
 * @property {"waiting" | "playing" | "finished"} status
 * @property {number} version
 * @property {number} round
 * @property {boolean} ranked
 * @property {boolean} shared
 * @property {boolean} coached
 * @property {boolean} paused
 * @property {boolean} ending
 * @property {boolean} listed
 * @property {boolean} rematch
 * @property {string | null} rematch_of
 * @property {boolean} ended_by_host
 * @property {boolean} closed_by_operator
 * @property {(Holder & { parting: string, events: number, in_view: boolean })[]} former_seats
 * @property {(Holder & { place: number })[]} places
 * @property {Settings} settings
 * @property {string | null} invite_code
 * @property {string | null} invite_url
 * @property {string | null} challenge_id
 * @property {string | null} competition_id
 * @property {string | null} club_id
 * @property {number | null} seat
 * @property {number | null} host
 * @property {string | null} host_id
 * @property {string | null} title
 * @property {boolean} locked
 * @property {boolean} chat
 * @property {boolean} can_start
 * @property {{ player_id: string, name: string }[]} line
 * @property {number | null} time_bank
 * @property {number} capacity
 * @property {Seat[]} seats
 * @property {number[]} waiting_for
 * @property {string | null} turn
 * @property {number | null} turn_seconds
 * @property {string | null} deadline
 * @property {string} now
 * @property {string} updated_at
 * @property {any} view
 * @property {Offer[]} legal_actions
 * @property {Offer[]} side_actions
 * @property {TableEvent[]} events
 * @property {Result | null} last_result
 */

/**
 * What can be seen of a shared table from outside.
 * @typedef {Pick<Session, "id" | "game" | "status" | "settings" | "host" | "capacity" | "title" | "locked" | "club_id">
 *   & { seats: Pick<Seat, "seat" | "name" | "kind">[] }} Preview
 */

/** @typedef {"owner" | "organiser" | "member" | "left" | "removed"} ClubRole */
/** @typedef {{ member_id: string, player: { id: string | null, name: string }, role: ClubRole, joined_at: string }} Member */

/**
 * @typedef {{ number: number, name: string | null, started_at: string, ended_at: string | null,
 *   points_by_field: boolean, best_nights: number | null }} Season
 */

/**
 * One table, race, challenge or competition of a club.
 * @typedef {object} NightCard
 * @property {string} id
 * @property {number} season
 * @property {string} game
 * @property {"table" | "sit_and_go" | "race" | "challenge" | "tournament" | "league"} kind
 * @property {string | null} title
 * @property {Session["status"]} status
 * @property {string} began_at
 * @property {boolean} left_out
 * @property {number} players
 * @property {number | null} capacity
 * @property {boolean} joined
 * @property {boolean} entry_open
 */

/** @typedef {{ id: string, name: string, kind: "club" | "class", role: ClubRole, members: number, live: NightCard[] }} OwnClub */

/**
 * @typedef {OwnClub & { invite_code: string | null, invite_url: string | null, you: Member, season: Season,
 *   games: string[], last_night: NightCard | null }} Club
 */

/**
 * A player's record in one game, with that game's own figures beside it.
 * @typedef {{
 *   played: number, won: number, lost: number, drawn: number, win_rate: number | null,
 *   streak: number, best_streak: number, [figure: string]: any
 * }} Stats
 */

export {};
