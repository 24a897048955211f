/** The strategy chart, plain or under a heat map of the player's accuracy. */

/** @import { Chart, ChartRow, Play, Square, Tally } from "./types.js" */
import { t } from "../../base/i18n.js";
import { rankLabel } from "../../ui/cards.js";
import { openDialog } from "../../ui/dialog.js";
import { classes, h } from "../../ui/dom.js";
import { valueBars } from "./explain.js";
import { costText, playName, situationName } from "./wording.js";

/** @typedef {{ marked?: string, tallies?: Record<string, Tally> }} Overlay */

/** @type {Play[]} */
const PLAYS = ["hit", "stand", "double", "split", "surrender"];
const HEATS = ["cold", "poor", "fair", "good"];

/** @param {Play} play */
const letterOf = (play) => t(`blackjack.letter.${play}`);

/** @param {Tally} tally */
function heatOf({ decisions, correct }) {
  const accuracy = correct / decisions;
  return accuracy >= 0.9 ? "good" : accuracy >= 0.6 ? "fair" : "poor";
}

/** @param {Tally | undefined} tally */
function tallyText(tally) {
  if (!tally) return t("blackjack.heat.cold");
  const record = t("blackjack.heat.record", { correct: tally.correct, decisions: tally.decisions });
  return tally.mistake_cost
    ? `${record}. ${t("blackjack.drills.cost", { cost: costText(tally.mistake_cost) })}`
    : record;
}

/**
 * @param {Square} square
 * @param {Overlay} overlay
 */
function squareCell(square, { marked, tallies }) {
  const { situation, best, otherwise } = square;
  const tally = tallies?.[situation];
  const name = situationName(situation);
  const advice =
    best === otherwise || best === "split"
      ? playName(best)
      : t("blackjack.chart.otherwise", {
          best: playName(best),
          otherwise: playName(otherwise).toLowerCase(),
        });
  const record = tallies && tallyText(tally);
  const explain = () =>
    openDialog({
      title: name,
      body: h("div", { class: "stack" }, h("b", {}, advice), valueBars(square), record && h("p", {}, record)),
    });
  const attributes = {
    type: "button",
    tabindex: -1,
    class: classes("bj-square", tallies ? `bj-heat-${tally ? heatOf(tally) : "cold"}` : `bj-${best}-square`),
    "data-situation": situation,
    "aria-current": situation === marked ? "true" : null,
    onclick: explain,
  };
  const fallback = !tallies && best !== "split" && best !== "stand" && otherwise === "stand";
  const sign = h(
    "span",
    { "aria-hidden": true },
    letterOf(best),
    fallback && h("sub", {}, letterOf(otherwise).toLowerCase()),
    tally && h("small", {}, Math.round((100 * tally.correct) / tally.decisions)),
  );
  const spoken = h("span", { class: "visually-hidden" }, `${name}: ${advice}`, record && `. ${record}`);
  return h("td", {}, h("button", attributes, sign, spoken));
}

/** Arrow keys move between squares, so that a table is one stop for Tab. @param {KeyboardEvent} event */
function moveFocus(event) {
  const squares = [.../** @type {HTMLElement} */ (event.currentTarget).querySelectorAll("button")];
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -10, ArrowDown: 10 }[event.key];
  if (!step) return;
  event.preventDefault();
  squares[squares.indexOf(/** @type {HTMLButtonElement} */ (event.target)) + step]?.focus();
}

/**
 * @param {string} kind
 * @param {Chart} chart
 * @param {Overlay} overlay
 */
function kindTable(kind, chart, overlay) {
  const rowName = (/** @type {ChartRow} */ { label }) =>
    kind === "pair" ? `${rankLabel(label)}·${rankLabel(label)}` : label;
  const table = h(
    "table",
    { class: "bj-chart", onkeydown: moveFocus },
    h("caption", {}, t(`blackjack.chart.${kind}`)),
    h(
      "thead",
      {},
      h(
        "tr",
        {},
        h("td"),
        chart.upcards.map((upcard) => h("th", { scope: "col" }, rankLabel(upcard))),
      ),
    ),
    h(
      "tbody",
      {},
      chart.rows
        .filter((row) => row.kind === kind)
        .map((row) =>
          h(
            "tr",
            {},
            h("th", { scope: "row" }, rowName(row)),
            row.squares.map((square) => squareCell(square, overlay)),
          ),
        ),
    ),
  );
  (table.querySelector("[aria-current]") ?? table.querySelector("button"))?.setAttribute("tabindex", "0");
  return table;
}

/**
 * @param {Chart} chart
 * @param {Overlay} overlay
 */
function legend(chart, { tallies }) {
  const entry = (/** @type {string} */ swatch, /** @type {string} */ letter, /** @type {string} */ name) =>
    h("li", {}, h("span", { class: `bj-square ${swatch}`, "aria-hidden": true }, letter), name);
  const used = PLAYS.filter((play) =>
    chart.rows.some(({ squares }) => squares.some(({ best }) => best === play)),
  );
  return h(
    "ul",
    { class: "bj-legend" },
    tallies && HEATS.map((heat) => entry(`bj-heat-${heat}`, "", t(`blackjack.heat.${heat}`))),
    used.map((play) => entry(tallies ? "bj-heat-cold" : `bj-${play}-square`, letterOf(play), playName(play))),
  );
}

/** How to read the chart, with no word of a play that these rules lack. @param {Chart} chart */
function footnote({ rules }) {
  const firstCardsOnly = [rules.double && "double", rules.surrender && "surrender"].filter(Boolean).join("_");
  const notes = [firstCardsOnly, rules.insurance && "insurance"].filter(Boolean);
  return [t("blackjack.chart.how"), ...notes.map((note) => t(`blackjack.chart.how.${note}`))].join(" ");
}

/**
 * @param {Chart} chart
 * @param {Overlay} [overlay]
 */
export function chartTables(chart, overlay = {}) {
  const kinds = [...new Set(chart.rows.map(({ kind }) => kind))];
  return h(
    "div",
    { class: "stack" },
    legend(chart, overlay),
    h(
      "div",
      { class: "bj-charts" },
      kinds.map((kind) => kindTable(kind, chart, overlay)),
    ),
    h("small", { class: "muted" }, overlay.tallies ? t("blackjack.heat.how") : footnote(chart)),
  );
}

/**
 * @param {Chart} chart
 * @param {string | undefined} situation
 */
export const markedSquare = (chart, situation) =>
  chart.rows.flatMap(({ squares }) => squares).find((square) => square.situation === situation);
