/** The player's record in this game, beside the table. */

/** @import { Session, Stats } from "../../base/api-types.js" */
/** @import { LiveTable } from "./live-table.js" */
import { api, isProblem } from "../../base/api.js";
import { number, percent, t } from "../../base/i18n.js";
import { figureGrid } from "../../ui/charts.js";
import { fill, h } from "../../ui/dom.js";
import { challengeOf } from "./commands.js";

/** @type {Stats} */
const BLANK = { played: 0, won: 0, lost: 0, drawn: 0, win_rate: null, streak: 0, best_streak: 0 };

/** @param {Session} session */
const roundsOver = (session) => session.last_result?.round ?? 0;

/** @param {Stats} stats */
function figuresOf(stats) {
  const counts = ["played", "won", "lost", "drawn", "streak", "best_streak"];
  const shares = ["won", "drawn", "lost"].map((outcome) =>
    h("i", { class: outcome, style: { "flex-grow": stats[outcome] } }),
  );
  return [
    h(
      "p",
      { class: "win-rate" },
      stats.played > 0
        ? [h("b", {}, percent(stats.won / stats.played)), t("record.win_rate")]
        : t("record.none"),
    ),
    h("div", { class: "shares" }, shares),
    figureGrid(counts.map((name) => ({ label: t(`record.${name}`), value: number(stats[name]) }))),
  ];
}

/**
 * @param {LiveTable} table
 * @param {string} playerId
 */
export function recordPanel(table, playerId) {
  const { game, id } = table.shown;
  const figures = h("div", { class: "awaited" }, figuresOf(BLANK));
  let counted = -1;

  table.on("shown", async (session) => {
    const round = roundsOver(session);
    if (round === counted) return;
    counted = round;
    try {
      const { games } = await api.get(`players/${playerId}/stats`, { signal: table.signal });
      figures.classList.remove("awaited");
      // A later round may have ended meanwhile, and must not be counted before it has been shown.
      if (roundsOver(table.feed.latest) === round) fill(figures, figuresOf(games[game] ?? BLANK));
    } catch (error) {
      if (!isProblem(error)) throw error;
      counted = -1;
    }
  });

  return h(
    "section",
    { class: "panel record", "aria-label": t("record.title") },
    h(
      "div",
      { class: "panel-head" },
      h("h2", { class: "eyebrow" }, t("record.title")),
      !challengeOf(table.shown) && h("a", { href: `history/${id}` }, t("table.history")),
    ),
    figures,
  );
}
