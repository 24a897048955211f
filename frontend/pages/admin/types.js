/** What the operators' routes send. */

/** @typedef {{ id: string, name: string, tag: string, bot: boolean }} Named */

/**
 * @typedef {Named & { has_password: boolean, admin: boolean, hidden: boolean, banned: boolean,
 *   ban_reason: string | null, created_at: string, seen_at: string }} PlayerFile
 */

/** @typedef {"tables" | "clubs" | "competitions" | "challenges"} Kind */

/**
 * @typedef {{ id: string, title: string | null, owner: Named | null, created_at: string, game: string | null,
 *   status: string | null, listed: boolean | null, competition_id: string | null, players: Named[] | null }} DirectoryEntry
 */

/**
 * @typedef {{ id: number, kind: "name" | "chat", text: string, player: Named | null, reporter: Named | null,
 *   reason: string | null, session_id: string | null, version: number | null, reported_at: string,
 *   closed_at: string | null }} Report
 */

/**
 * @typedef {{ action: string, operator: Named | null, shell_user: string | null, player: Named | null,
 *   target_id: string | null, text: string | null, reason: string | null, done_at: string }} LogLine
 */

/** One part of the page, below its tabs. @typedef {(visit: import("../../shell/types.js").Visit) => Promise<HTMLElement>} Part */

export {};
