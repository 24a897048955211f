/** How the leaders' totals grew, night by night. */

/** @import { Club } from "../../base/api-types.js" */
/** @import { Chart, Figure } from "./types.js" */
import { date, t } from "../../base/i18n.js";
import { lineChart } from "../../ui/charts.js";
import { segmented } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { panel } from "./frame.js";
import { figureName, figureText, nameOf } from "./wording.js";

/**
 * @param {Club} club
 * @param {string} game
 * @param {Chart} chart
 */
function draw(club, game, { figure, nights, lines }) {
  const chart = lineChart({
    label: `${t("club.chart")}: ${figureName(figure, game)}`,
    points: [t("club.chart.start"), ...nights.map(({ began_at }) => date(began_at))],
    lines: lines.map((line) => ({ label: nameOf(line), values: [0, ...line.values] })),
    format: (value) => figureText(figure, value),
  });
  chart.classList.add("club-chart");
  const own = lines.findIndex(({ member_id }) => member_id === club.you.member_id);
  for (const part of chart.querySelectorAll(`.series-${own}`)) part.classList.add("own");

  // Among so many lines, pointing at a name brings its own forward.
  chart.addEventListener("pointerover", ({ target }) => {
    const series = /** @type {Element} */ (target).closest("figcaption > span")?.classList[0];
    for (const part of chart.querySelectorAll("[class^='series-']"))
      part.classList.toggle("faint", Boolean(series) && part.classList[0] !== series);
  });
  chart.addEventListener("mouseleave", () => {
    for (const part of chart.querySelectorAll(".faint")) part.classList.remove("faint");
  });
  return chart;
}

/**
 * @param {Club} club
 * @param {string} game
 * @param {Figure[]} figures
 * @param {Chart} first
 * @param {(figure: Figure) => Promise<Chart>} read
 */
export function chartPanel(club, game, figures, first, read) {
  if (first.nights.length === 0) return null;
  const place = h("div", {}, draw(club, game, first));
  const choice = segmented({
    label: t("club.chart"),
    hideLabel: true,
    value: first.figure,
    options: figures.map((value) => ({ value, label: figureName(value, game) })),
    async onChange(figure) {
      const chart = await read(figure);
      if (figure === choice.value) fill(place, draw(club, game, chart));
    },
  });
  const only = h("small", { class: "muted" }, figureName(first.figure, game));
  return panel(t("club.chart"), figures.length > 1 ? choice.element : only, place);
}
