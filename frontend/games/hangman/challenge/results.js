/** A challenge's results: the totals, a row for each try, and the hardest words. */

/** @import { Entrant, Results } from "../types.js" */
import { language, number, t } from "../../../base/i18n.js";
import { button } from "../../../ui/button.js";
import { figureGrid } from "../../../ui/charts.js";
import { textField } from "../../../ui/controls.js";
import { classes, fill, h } from "../../../ui/dom.js";
import { average } from "../figures.js";
import { MAX_MISSES } from "../types.js";
import { markSquare, missesOf } from "./marks.js";

const HARDEST = 8;
const ROWS_AT_A_TIME = 50;
export const MOST_MARKED = 60; // With more words, a row's marks are one tap away.

/** @param {Entrant} entrant */
export const nameOf = ({ name }) => name || t("hangman.results.nameless");

/** @param {Entrant} entrant */
const playedBy = ({ marks }) => marks.replaceAll("-", "").length;

/** @param {Results} results */
export function totals({ words, entrants }) {
  const counted = entrants.filter((entrant) => entrant.counted);
  const played = counted.reduce((sum, entrant) => sum + playedBy(entrant), 0);
  const misses = counted.reduce((sum, entrant) => sum + entrant.misses, 0);
  return figureGrid([
    { label: t("hangman.results.words"), value: number(words.length) },
    { label: t("hangman.results.entrants"), value: number(counted.length) },
    {
      label: t("hangman.results.finished"),
      value: number(counted.filter(({ finished }) => finished).length),
    },
    { label: t("hangman.figure.average_misses"), value: average(played ? misses / played : null) },
  ]);
}

/** @param {Entrant} entrant @param {string[]} words @param {(entrant: Entrant) => void} open */
function row(entrant, words, open) {
  const { id, finished, solved, misses, marks, by_maker, struck, another_try } = entrant;
  const progress = t("hangman.results.part", { part: playedBy(entrant), total: words.length });
  const notes = [
    by_maker && t("hangman.results.maker"),
    entrant.number > 1 && t("hangman.results.try", { number: entrant.number }),
    struck && t("hangman.results.struck"),
    another_try && t("hangman.results.granted"),
  ].filter(Boolean);
  const name = h("button", { type: "button", "data-try": id, onclick: () => open(entrant) }, nameOf(entrant));
  const badge = h(
    "span",
    { class: classes("badge", finished && "good") },
    finished ? t("hangman.results.done") : progress,
  );
  const squares = () => words.map((word, place) => markSquare(word, missesOf(marks[place])));
  return h(
    "tr",
    { class: classes(struck && "struck") },
    h("th", { scope: "row" }, name, notes.length > 0 && h("small", {}, notes.join(" · "))),
    h("td", {}, badge),
    h("td", { class: "numeric" }, solved),
    h("td", { class: "numeric" }, misses),
    words.length <= MOST_MARKED &&
      h("td", { class: "hm-by-word" }, h("div", { class: "hm-marks" }, squares())),
  );
}

/**
 * In alphabetical order, as a class list is. A long one shows in parts, and whole on paper.
 * @param {(entrant: Entrant, words: string[]) => void} open
 * @param {AbortSignal} signal
 */
export function entrantsTable(open, signal) {
  /** @type {Pick<Results, "words" | "entrants">} */
  let results = { words: [], entrants: [] };
  let shown = ROWS_AT_A_TIME;
  const table = h("table", { class: "data-table hm-entrants" });
  const search = textField({ label: t("hangman.results.find"), value: "", attributes: { type: "search" } });
  const more = button({
    label: t("hangman.results.more"),
    tone: "quiet",
    onClick() {
      shown += ROWS_AT_A_TIME;
      draw();
    },
  });
  const column = (/** @type {string} */ name, /** @type {string | null} */ kind = null) =>
    h("th", { scope: "col", class: kind }, t(`hangman.results.${name}`));
  const plain = (/** @type {string} */ text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

  function draw(whole = false) {
    const { words, entrants } = results;
    const { compare } = new Intl.Collator(language(), { numeric: true });
    const wanted = entrants
      .filter((entrant) => whole || plain(nameOf(entrant)).includes(plain(search.value.trim())))
      .sort(
        (one, other) =>
          +one.struck - +other.struck || +one.by_maker - +other.by_maker || compare(one.name, other.name),
      );
    const focused = table.querySelector(":focus")?.getAttribute("data-try");
    const heads = [
      column("name"),
      column("progress"),
      column("solved", "numeric"),
      column("misses", "numeric"),
    ];
    const rows = (whole ? wanted : wanted.slice(0, shown)).map((each) =>
      row(each, words, () => open(each, words)),
    );
    fill(
      table,
      h("thead", {}, h("tr", {}, heads, words.length <= MOST_MARKED && column("by_word", "hm-by-word"))),
      h("tbody", {}, rows),
    );
    search.element.hidden = entrants.length <= ROWS_AT_A_TIME;
    more.hidden = wanted.length <= shown;
    if (focused) [...table.querySelectorAll("button")].find((each) => each.dataset.try === focused)?.focus();
  }

  search.input.addEventListener("input", () => draw());
  addEventListener("beforeprint", () => draw(true), { signal });
  addEventListener("afterprint", () => draw(), { signal });
  const help = h("small", { class: "muted hm-screen" }, t("hangman.results.help"));
  search.element.classList.add("hm-screen");
  return {
    element: h("div", { class: "stack" }, search.element, help, table, more),
    /** @param {Pick<Results, "words" | "entrants">} news */
    show(news) {
      results = news;
      draw();
    },
  };
}

/** @param {Results} results */
export const hardestWords = ({ hardest }) =>
  h(
    "ol",
    { class: "hm-hardest" },
    hardest
      .slice(0, HARDEST)
      .map(({ word, played, solved, average_misses }) =>
        h(
          "li",
          { style: { "--share": average_misses / MAX_MISSES } },
          h("b", {}, word),
          h("small", {}, t("hangman.results.word", { solved, played, misses: average(average_misses) })),
        ),
      ),
  );
