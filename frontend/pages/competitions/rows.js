/** The reader's competitions as rows of a list, in the lobby and on a page of their own. */

/** @import { OwnCard } from "./types.js" */
import { ago, t } from "../../base/i18n.js";
import { tableRow } from "../lobby/tables.js";
import { ordinal, stageOf, titleOf } from "./wording.js";

/** @param {OwnCard} card */
export function competitionRow(card) {
  const { id, game, your_sessions, standing, entrants, directing, finished_at, started_at } = card;
  const about = [
    standing?.place
      ? t("competition.row.placed", { place: ordinal(standing.place), entrants })
      : t("competition.entrants", { count: entrants }),
    finished_at && started_at ? ago(finished_at) : stageOf(card),
  ];
  const badge = your_sessions.length > 0 ? "seated" : directing && !finished_at && "directing";
  return tableRow({
    game,
    title: titleOf(card),
    href: your_sessions.length > 0 ? `table/${your_sessions[0]}` : `competitions/${id}`,
    about: about.join(" · "),
    badge: badge && t(`competition.row.${badge}`),
  });
}
