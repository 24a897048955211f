/** @import { Page } from "../../../shell/types.js" */
/** @import { Progress } from "../types.js" */
import { api } from "../../../base/api.js";
import { number, percent, t } from "../../../base/i18n.js";
import { ensurePlayer } from "../../../shell/player.js";
import { setAddress } from "../../../shell/router.js";
import { figureGrid } from "../../../ui/charts.js";
import { segmented } from "../../../ui/controls.js";
import { fill, h } from "../../../ui/dom.js";
import { chartTables } from "../chart.js";
import { choiceIn, fetchChart, toolAddress } from "../choice.js";
import { createDrill } from "./drill.js";
import { toolPage } from "./frame.js";

const DRILLS = ["hard", "soft", "pairs", "mistakes"];

/** @type {Page} */
export default async function drillsPage({ query, signal, shown }) {
  const choice = choiceIn(query);
  const [chart] = await Promise.all([fetchChart(choice, signal), ensurePlayer()]);
  const score = h("div");
  const heatMap = h("section", { class: "stack bj-heat-map" });
  let streak = 0;

  async function showProgress() {
    /** @type {Progress} */
    const { decisions, correct, mistakes, situations } = await api.get("blackjack/progress", { signal });
    const figures = [
      { label: t("blackjack.drills.streak"), value: number(streak) },
      { label: t("blackjack.stats.accuracy"), value: decisions > 0 ? percent(correct / decisions) : "–" },
      { label: t("blackjack.drills.to_put_right"), value: number(mistakes) },
    ];
    fill(score, figureGrid(figures));
    fill(heatMap, h("h2", {}, t("blackjack.heat.title")), chartTables(chart, { tallies: situations }));
  }

  const drill = createDrill(choice, signal, ({ correct }) => {
    streak = correct ? streak + 1 : 0;
    return showProgress();
  });
  const offered = DRILLS.filter((name) => name !== "pairs" || chart.rules.max_hands > 1);
  const kind = segmented({
    label: t("blackjack.drills.kind"),
    hideLabel: true,
    value: offered.find((name) => name === query.get("drill")) ?? "hard",
    options: offered.map((value) => ({ value, label: t(`blackjack.drills.${value}`) })),
    onChange(chosen) {
      setAddress(toolAddress("drills", choice, { drill: chosen }));
      return drill.start(chosen);
    },
  });

  await Promise.all([drill.start(kind.value), showProgress()]);
  shown.then(() => drill.table.scrollIntoView({ block: "nearest" }));
  const bench = h(
    "div",
    { class: "bj-bench" },
    h("div", { class: "stack" }, kind.element, drill.table),
    h("div", { class: "panel stack" }, drill.feedback, score),
  );
  return toolPage("drills", choice, chart, bench, heatMap);
}
