/** How the leaders' totals grew, night by night. */

/** @import { Club } from "../../base/api-types.js" */
/** @import { Chart } from "./types.js" */
import { date, t } from "../../base/i18n.js";
import { lineChart } from "../../ui/charts.js";
import { panel } from "./frame.js";
import { figureName, figureText, nameOf } from "./wording.js";

/**
 * @param {Club} club
 * @param {string} game
 * @param {Chart} chart
 */
export function chartPanel(club, game, { figure, nights, lines }) {
  if (nights.length === 0) return null;
  const title = t("club.chart", { figure: figureName(figure, game) });
  const chart = lineChart({
    label: title,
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
  return panel(title, null, chart);
}
