/** Members and their figures, for a night or a season. */

/** @import { Club } from "../../base/api-types.js" */
/** @import { NightResult, Standing } from "./types.js" */
import { number, t } from "../../base/i18n.js";
import { classes, h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { figureName, figureText, nameOf } from "./wording.js";

/** @typedef {NightResult & Partial<Standing>} Row */
/** @typedef {"points" | "chips" | "rounds_won" | "rounds" | "played" | "wins"} Column */

/** A phone has room for three figures. With more, the last two go under the name. @param {Column[]} columns */
const minorOf = (columns) => (columns.length > 3 ? columns.slice(-2) : []);

/**
 * @param {Club} club
 * @param {Row} row
 * @param {Column[]} columns
 */
export function resultRow(club, row, columns) {
  const own = row.member_id === club.you.member_id;
  const gone = row.role === "left" || row.role === "removed";
  const minor = minorOf(columns);
  const brief = minor.flatMap((column) =>
    row[column] ? t(`club.count.${column}`, { count: row[column] }) : [],
  );
  return h(
    "tr",
    { class: own ? "own" : null },
    h(
      "td",
      {},
      h("span", { class: "club-place", "data-place": row.place }, row.place ? number(row.place) : "–"),
    ),
    h(
      "th",
      { scope: "row" },
      h("bdi", {}, nameOf(row)),
      own && h("span", { class: "visually-hidden" }, ` (${t("club.you")})`),
      gone && h("small", {}, t("club.gone")),
      brief.length > 0 && h("small", { class: "brief" }, brief.join(" · ")),
    ),
    columns.map((column) => {
      const value = row[column] ?? 0;
      const sign = column === "chips" ? Math.sign(value) : null;
      return h(
        "td",
        { class: classes("numeric", minor.includes(column) && "minor"), "data-sign": sign },
        figureText(column, value),
      );
    }),
  );
}

/**
 * @param {Club} club
 * @param {string} game
 * @param {Row[]} rows
 * @param {Column[]} columns
 * @param {{ by: string, choose: (column: Column) => unknown }} [order] With it, a heading sorts by its figure.
 */
export function resultsTable(club, game, rows, columns, order) {
  /** @param {Column} column */
  function heading(column) {
    const [name, sorted] = [figureName(column, game), column === order?.by];
    const sorting = { type: "button", "data-column": column, onclick: () => order?.choose(column) };
    return h(
      "th",
      {
        scope: "col",
        class: classes("numeric", minorOf(columns).includes(column) && "minor"),
        "aria-sort": sorted ? "descending" : null,
      },
      order ? h("button", sorting, sorted && icon("down"), name) : name,
    );
  }
  return h(
    "div",
    { class: "scroll-x", role: "group", tabindex: 0, "aria-label": t("club.results") },
    h(
      "table",
      { class: "data-table club-results" },
      h(
        "thead",
        {},
        h(
          "tr",
          {},
          h("th", { scope: "col" }, h("span", { class: "visually-hidden" }, t("club.place"))),
          h("th", { scope: "col" }, t("club.member")),
          columns.map(heading),
        ),
      ),
      h(
        "tbody",
        {},
        rows.map((row) => resultRow(club, row, columns)),
      ),
    ),
  );
}
