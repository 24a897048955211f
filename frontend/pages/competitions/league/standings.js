/** A league's columns of the standings: each score, with its interval in figures and as a bar. */

/** @import { Column } from "../contract.js" */
/** @import { Competition, Standing } from "../types.js" */
import { t, worded } from "../../../base/i18n.js";
import { h } from "../../../ui/dom.js";
import { partOf, scoreIn } from "./wording.js";

/** @param {Competition} competition @returns {Column[]} */
export function columns({ game, standings }) {
  const uncertain = standings.filter(({ low, high }) => low !== high);
  const reach = Math.max(...uncertain.flatMap(({ low, high }) => [-(low ?? 0), high ?? 0]));
  /** @param {Standing} standing */
  function interval({ score, low, high }) {
    if (score === null || low === null || high === null) return null;
    if (low === high) return h("small", { class: "league-interval" }, t("league.by_forfeit"));
    const bar = h("span", { class: "league-bar", "aria-hidden": "true" });
    for (const [name, value] of Object.entries({ low, score, high }))
      bar.style.setProperty(`--${name}`, `${50 + (50 * value) / reach}%`);
    const figures = `±${scoreIn(game, high - score).replace("+", "")}`;
    return h("span", { class: "league-interval" }, h("small", {}, figures), bar);
  }
  return [
    { label: worded(partOf(game).unit), cell: ({ score }) => h("b", {}, scoreIn(game, score)) },
    { label: t("league.interval"), cell: interval },
  ];
}
