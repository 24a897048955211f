/** Shared tables at which the reader no longer sits, but has a place to look up or a rematch to join. */

/** @import { Session } from "../../base/api-types.js" */
import { api, isProblem } from "../../base/api.js";
import { ago, t } from "../../base/i18n.js";
import { tookPart } from "../../shell/holders.js";
import { currentPlayer } from "../../shell/player.js";
import { section, tableRow } from "./tables.js";

const LOOKED_AT = 6;
export const RECENT = 48 * 3_600_000;

/** @returns {Promise<Session[]>} */
export async function sharedTables() {
  if (!currentPlayer()) return [];
  try {
    return (await api.get("sessions", { query: { shared: true, limit: LOOKED_AT } })).items;
  } catch (error) {
    if (isProblem(error, 401)) return [];
    throw error;
  }
}

/**
 * @param {Session[]} sessions
 * @param {Session[]} open Those at which the reader is now.
 * @param {boolean} invitations Those with a rematch to join, or else the rest.
 */
export function recentTables(sessions, open, invitations) {
  const rows = sessions.flatMap((session) => {
    const { id, game, places, status, now, updated_at } = session;
    const own = places.find(({ player_id }) => player_id === currentPlayer()?.id);
    const invited = session.rematch && tookPart(session) && !open.some(({ rematch_of }) => rematch_of === id);
    const past = Date.parse(now) - Date.parse(updated_at) > RECENT;
    if (invited !== invitations || session.competition_id) return [];
    if (past || !(own || invited) || open.some((each) => each.id === id)) return [];
    const about = [
      own && t(own.place === 1 ? "lobby.won" : "lobby.placed", { place: own.place }),
      status === "finished" ? ago(updated_at) : t("lobby.in_progress"),
    ];
    const badge = invited && t("lobby.rematch");
    return tableRow({ game, href: `table/${id}`, about: about.filter(Boolean).join(" · "), badge });
  });
  return rows.length > 0 && section(t(invitations ? "lobby.asked_back" : "lobby.recent"), rows);
}
