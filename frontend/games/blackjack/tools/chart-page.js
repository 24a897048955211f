/** @import { Page } from "../../../shell/types.js" */
import { chartTables } from "../chart.js";
import { choiceIn, fetchChart } from "../choice.js";
import { toolPage } from "./frame.js";

/** @type {Page} */
export default async function chartPage({ query, signal }) {
  const choice = choiceIn(query);
  const chart = await fetchChart(choice, signal);
  return toolPage("chart", choice, chart, chartTables(chart, { marked: query.get("hand") ?? undefined }));
}
