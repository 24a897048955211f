/** What a tournament is played for, and by what schedule. */

/** @import { GameModule } from "../../../shell/types.js" */
/** @import { LiveCompetition } from "../live-competition.js" */
/** @import { Competition } from "../types.js" */
import { t } from "../../../base/i18n.js";
import { h } from "../../../ui/dom.js";
import { figure, ordinal } from "../wording.js";
import { factsOf, stakesLine } from "./wording.js";

/** @param {number[]} payouts */
export const payoutsLine = (payouts) =>
  payouts
    .flatMap((points, index) => (points ? `${ordinal(index + 1)}:\u00a0${figure(points)}` : []))
    .join(" · ");

/**
 * @param {Competition} competition
 * @param {GameModule} game
 */
function schedule({ settings: { levels, break_every }, tournament, status }, game) {
  const rows = levels.map((/** @type {Record<string, number>} */ level, /** @type {number} */ index) =>
    h(
      "li",
      { "aria-current": status === "playing" && index + 1 === tournament.level ? "step" : null },
      stakesLine(game, level),
      break_every > 0 &&
        (index + 1) % break_every === 0 &&
        h("small", {}, ` · ${t("tournament.then_break")}`),
    ),
  );
  return [h("ol", { class: "level-list" }, rows), h("small", { class: "muted" }, t("tournament.goes_on"))];
}

/** @param {LiveCompetition} live */
export function details(live) {
  const facts = live.part(
    ({ settings, tournament, entry_open }) => [settings, tournament.payouts, entry_open],
    ({ settings, tournament, entry_open }) => {
      const points = payoutsLine(tournament.payouts);
      const paid =
        entry_open && !settings.payouts ? "tournament.fact.points_so_far" : "tournament.fact.points";
      const lines = [...factsOf(settings, live.game), points && t(paid, { points })];
      return h(
        "ul",
        { class: "competition-facts" },
        lines.map((line) => line && h("li", {}, line)),
      );
    },
  );
  const levels = live.part(
    ({ settings, tournament }) => [settings, tournament.level],
    (competition) => schedule(competition, live.game),
  );
  return h(
    "section",
    { class: "panel stack" },
    h("h2", { class: "eyebrow" }, t("tournament.details")),
    facts,
    h("details", {}, h("summary", {}, t("tournament.schedule")), levels),
  );
}
