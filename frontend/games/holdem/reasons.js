/** The coach's reason in words, for the table, reviews and drills. */

/** @import { Reason, SuggestedMove } from "./types.js" */
import { percent, signed, t } from "../../base/i18n.js";
import { barChart } from "../../ui/charts.js";
import { h } from "../../ui/dom.js";

/** "Raise to 60". @param {SuggestedMove} move @param {number} toCall */
export const moveName = ({ type, amount }, toCall) => t(`holdem.coach.${type}`, { chips: amount ?? toCall });

/** With as many decimals as it takes to tell the two apart. @param {Reason} reason */
function figuresOf({ measure, figure, mark }) {
  const [write, tried] = measure === "big_blinds" ? [signed, [2, 4]] : [percent, [0, 1, 2]];
  const digits = tried.find((each) => write(figure, each) !== write(mark, each)) ?? tried[0];
  return { figure: write(figure, digits), mark: write(mark, digits) };
}

/** @param {Reason} reason */
const kindOf = ({ code, measure }) => (code === "behind" || code === "no_bet" ? code : measure);

/** @param {Reason} reason */
export const briefly = (reason) => t(`holdem.brief.${kindOf(reason)}`, figuresOf(reason));

/** @param {Reason} reason @param {string} move */
export const sentenceOf = (reason, move) =>
  t(`holdem.reason.${reason.code}`, { ...figuresOf(reason), move: move.toLowerCase() });

/** What a term means, to set under the figure that uses it. @param {string} term */
export const meaningOf = (term) => h("small", { class: "muted" }, t(`holdem.term.${term}`));

/** The two figures that the sentence compares. @param {Reason} reason */
export function comparisonOf(reason) {
  if (reason.measure === "big_blinds" || reason.code === "no_bet") return null;
  const texts = figuresOf(reason);
  const bars = /** @type {const} */ (["figure", "mark"]).map((name) => ({
    label: t(`holdem.bar.${kindOf(reason)}.${name}`),
    value: reason[name],
    text: texts[name],
    best: name === "figure",
  }));
  return barChart({ label: t("holdem.coach.title"), bars, max: 1 });
}
