/** A challenge's results: the totals, a row for each entrant, and the hardest words. */

/** @import { Entrant, Results } from "../types.js" */
import { language, number, t } from "../../../base/i18n.js";
import { figureGrid } from "../../../ui/charts.js";
import { h } from "../../../ui/dom.js";
import { icon } from "../../../ui/icons.js";
import { missesText } from "../describe.js";
import { average } from "../figures.js";
import { MAX_MISSES } from "../types.js";

const HARDEST = 8;
const MOST_MARKED = 30; // With more words, the marks are left to the CSV file.

/** @param {Results} results */
export function totals({ words, entrants }) {
  const attempts = entrants.flatMap((entrant) => entrant.attempts);
  const misses = attempts.reduce((sum, attempt) => sum + attempt.misses, 0);
  return figureGrid([
    { label: t("hangman.results.words"), value: number(words.length) },
    { label: t("hangman.results.entrants"), value: number(entrants.length) },
    {
      label: t("hangman.results.finished"),
      value: number(entrants.filter(({ finished }) => finished).length),
    },
    {
      label: t("hangman.figure.average_misses"),
      value: average(attempts.length ? misses / attempts.length : null),
    },
  ]);
}

/** @param {string} word @param {Entrant["attempts"][number] | undefined} attempt */
function mark(word, attempt) {
  if (!attempt) return h("i", { title: word });
  const { solved, misses } = attempt;
  const label = `${word}: ${solved ? missesText(misses) : t("hangman.challenge.unsolved")}`;
  const attributes = { class: solved ? "won" : "lost", role: "img", title: label, "aria-label": label };
  return h("i", attributes, solved ? misses : icon("close"));
}

/** @param {Entrant} entrant @param {string[]} words */
function row({ name, finished, solved, misses, attempts }, words) {
  const progress = t("hangman.results.part", { part: attempts.length, total: words.length });
  const marks = words.length <= MOST_MARKED ? words.map((word, place) => mark(word, attempts[place])) : [];
  return h(
    "tr",
    {},
    h("th", { scope: "row" }, name),
    h(
      "td",
      {},
      h(
        "span",
        { class: finished ? "badge good" : "badge" },
        finished ? t("hangman.results.done") : progress,
      ),
    ),
    h("td", { class: "numeric" }, solved),
    h("td", { class: "numeric" }, misses),
    h("td", { class: "hm-by-word" }, h("div", { class: "hm-marks" }, marks)),
  );
}

/** In alphabetical order, as a class list is. @param {Results} results */
export function entrantsTable({ words, entrants }) {
  const column = (/** @type {string} */ name, /** @type {string | null} */ kind = null) =>
    h("th", { scope: "col", class: kind }, t(`hangman.results.${name}`));
  const columns = [
    column("name"),
    column("progress"),
    column("solved", "numeric"),
    column("misses", "numeric"),
    column("by_word", "hm-by-word"),
  ];
  const sorted = entrants.toSorted((one, other) => one.name.localeCompare(other.name, language()));
  return h(
    "table",
    { class: "data-table hm-entrants" },
    h("thead", {}, h("tr", {}, columns)),
    h(
      "tbody",
      {},
      sorted.map((entrant) => row(entrant, words)),
    ),
  );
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
