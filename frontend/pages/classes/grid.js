/** The table of pupils by challenges and races. */

/** @import { Column, Grid, Mark } from "./types.js" */
import { date, percent, t } from "../../base/i18n.js";
import { h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { markText, resultsPath, titleOf } from "./columns.js";

/** @param {(Mark | undefined)[]} marks */
function solvedShare(marks) {
  const sum = (/** @type {"solved" | "played"} */ figure) =>
    marks.reduce((all, mark) => all + (mark?.[figure] ?? 0), 0);
  return sum("played") > 0 ? percent(sum("solved") / sum("played")) : "–";
}

/** @param {Column} column @param {Mark | undefined} mark */
function cell(column, mark) {
  const counts = mark && mark.status !== "struck";
  const shown = counts
    ? [mark.status === "begun" && icon("clock"), `${mark.solved}/${mark.played}`]
    : mark
      ? "×"
      : "–";
  const said = markText(column, mark);
  return h(
    "td",
    {
      "data-status": mark?.status ?? "none",
      style: { "--share": counts && mark.played ? mark.solved / mark.played : 0 },
    },
    h("span", { role: "img", "aria-label": said, title: said }, shown),
  );
}

/** @param {Column} column */
const heading = (column) =>
  h(
    "th",
    { scope: "col" },
    h("a", { href: resultsPath(column), title: titleOf(column) }, titleOf(column)),
    h(
      "small",
      {},
      column.kind === "race" && icon("flag"),
      date(column.began_at, { day: "numeric", month: "short" }),
    ),
  );

/** @param {Pick<Grid, "pupils" | "items">} grid */
export function gridTable({ pupils, items }) {
  const rows = pupils.map(({ member_id, name }) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, h("bdi", {}, name)),
      items.map((column) => cell(column, column.marks[member_id])),
      h("td", {}, solvedShare(items.map(({ marks }) => marks[member_id]))),
    ),
  );
  const whole = items.map(({ marks }) => h("td", {}, solvedShare(Object.values(marks))));
  return h(
    "table",
    { class: "data-table class-grid" },
    h(
      "thead",
      {},
      h(
        "tr",
        {},
        h("th", { scope: "col" }, t("class.pupil")),
        items.map(heading),
        h("th", { scope: "col" }, t("class.solved")),
      ),
    ),
    h("tbody", {}, rows),
    h(
      "tfoot",
      {},
      h(
        "tr",
        {},
        h("th", { scope: "row" }, t("class.whole")),
        whole,
        h("td", {}, solvedShare(items.flatMap(({ marks }) => Object.values(marks)))),
      ),
    ),
  );
}
