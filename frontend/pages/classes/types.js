/** What the API sends about a class. */

/** @typedef {{ member_id: string, name: string, player_id: string | null, code: string | null }} Pupil */
/** @typedef {{ status: "begun" | "finished" | "struck", played: number, solved: number }} Mark */

/**
 * @typedef {object} Column
 * @property {string} id
 * @property {"challenge" | "race"} kind
 * @property {string} game
 * @property {string | null} title
 * @property {string} began_at
 * @property {"waiting" | "playing" | "finished"} status
 * @property {string | null} closes_at
 * @property {boolean} to_do
 * @property {number} total
 * @property {Record<string, Mark | undefined>} marks
 */

/** @typedef {{ pupils: Pick<Pupil, "member_id" | "name">[], items: Column[], next: string | null }} Grid */
/** @typedef {{ line: number, text: string, name: string, wanted: boolean, note: string | null }} RosterLine */
/** @typedef {{ columns: number[], surname_first: boolean, every_cell: boolean }} RosterChoices */
/** @typedef {RosterChoices & { lines: RosterLine[], samples: string[] }} RosterReading */

export {};
