/** Blackjack's part of a profile: accuracy, and how much of the net was luck. */

/** @import { Stats } from "../../base/api-types.js" */
import { number, percent, signed, t } from "../../base/i18n.js";
import { barChart, figureGrid } from "../../ui/charts.js";
import { h } from "../../ui/dom.js";

/** @param {Stats} stats */
export function figures(stats) {
  const bars = ["luck_chips", "skill_chips", "house_edge_chips"].map((name) => ({
    label: t(`blackjack.stats.${name}`),
    value: stats[name],
    text: signed(stats[name], 1),
  }));
  return h(
    "div",
    { class: "stack" },
    figureGrid([
      { label: t("blackjack.stats.net_chips"), value: signed(stats.net_chips) },
      {
        label: t("blackjack.stats.accuracy"),
        value: stats.accuracy === null ? "–" : percent(stats.accuracy, 1),
      },
      { label: t("blackjack.stats.blackjacks"), value: number(stats.blackjacks) },
      { label: t("blackjack.stats.biggest_win"), value: number(stats.biggest_win) },
    ]),
    h("h3", { class: "eyebrow" }, t("blackjack.stats.luck_and_skill")),
    barChart({ label: t("blackjack.stats.luck_and_skill"), bars }),
    h("small", { class: "muted" }, t("blackjack.stats.explained")),
  );
}
