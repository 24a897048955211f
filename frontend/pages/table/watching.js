/** What a spectator is told under the stage, with their way to a seat. */

/** @import { Session } from "../../base/api-types.js" */
/** @import { Move } from "../../ui/action-bar.js" */
/** @import { LiveTable } from "./live-table.js" */
import { api } from "../../base/api.js";
import { t } from "../../base/i18n.js";
import { currentPlayer } from "../../shell/player.js";
import { isHost, takeSeat } from "./commands.js";
import { whyNoSeat } from "./seating.js";

/**
 * @param {LiveTable} table
 * @param {Session} session
 * @returns {{ text: string, moves: Move[] }}
 */
export function watchingStatus(table, session) {
  const ahead = session.line.findIndex(({ player_id }) => player_id === currentPlayer()?.id);
  if (ahead >= 0) {
    const onClick = () => api.post(`${table.path}/stand`);
    const text = session.locked
      ? t("line.locked")
      : ahead
        ? t("line.behind", { count: ahead })
        : t("line.next");
    return { text, moves: [{ id: "leave_line", label: t("line.leave"), onClick }] };
  }
  const reason = whyNoSeat(session, table.module);
  /** @type {Move} */
  const sit = { id: "sit", label: t("watching.sit"), onClick: () => takeSeat(table) };
  if (isHost(session)) {
    return { text: t("watching.hosting"), moves: reason ? [] : [sit] };
  }
  const text = t(`watching.${session.locked ? "locked" : (reason ?? "text")}`);
  if (!reason) return { text, moves: [{ ...sit, tone: session.locked ? "plain" : "primary" }] };
  if (reason !== "full" || session.locked) return { text, moves: [] };
  const onClick = () => api.post(`${table.path}/line`);
  return { text, moves: [{ id: "line", label: t("line.join"), tone: "primary", onClick }] };
}
