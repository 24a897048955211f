/** A club's records, as far as the pages read them. `docs/clubs.md` has the whole of it. */

/** @import { Member, NightCard, Season } from "../../base/api-types.js" */

/** @typedef {"points" | "chips" | "rounds_won"} Figure */
/** @typedef {Pick<Member, "member_id" | "player">} Named */
/** @typedef {Named & Record<Figure | "rounds", number> & { place: number | null }} NightResult */
/** @typedef {NightCard & { results: NightResult[] }} Night */
/** @typedef {NightResult & Pick<Member, "role"> & Record<"played" | "wins" | "adjustment", number>} Standing */
/** @typedef {{ items: Standing[], next: string | null, season: Season | null, figures: Figure[] }} Standings */
/** @typedef {{ figure: Figure, nights: { began_at: string }[], lines: (Named & { values: number[] })[] }} Chart */

/**
 * @typedef {Named & { id: string, season: number, points: number, reason: string, by: string, made_at: string }} Adjustment
 */

export {};
