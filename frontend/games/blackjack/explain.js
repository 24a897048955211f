/** The coach's workings: bars for each play, the reason, and the review of a decision. */

/** @import { Advice, Grade, Play, Values } from "./types.js" */
import { t } from "../../base/i18n.js";
import { playingCard } from "../../ui/cards.js";
import { barChart } from "../../ui/charts.js";
import { h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { costText, playName, reasonText, situationName, valueText } from "./wording.js";

/** Best first. @param {{ ev: Values, best: Play }} values */
export function valueBars({ ev, best }) {
  const bars = /** @type {[Play, number][]} */ (Object.entries(ev))
    .sort(([, one], [, other]) => other - one)
    .map(([play, value]) => ({
      label: playName(play),
      value,
      text: valueText(value),
      best: play === best,
    }));
  const label = t("blackjack.coach.values");
  return h(
    "div",
    { class: "bj-bars" },
    barChart({ label, bars, min: -0.25, max: 0.25 }),
    h("small", { class: "muted" }, label),
  );
}

/** @param {Advice} advice */
export const explanation = (advice) =>
  h(
    "div",
    { class: "bj-explanation" },
    h("p", {}, h("b", {}, `${playName(advice.best)}.`), " ", reasonText(advice)),
    valueBars(advice),
  );

/**
 * @param {Grade} grade
 * @param {boolean} open
 */
function gradeItem({ cards, upcard, played, correct, cost, advice }, open) {
  const verdict = correct
    ? t("blackjack.review.right", { played: playName(played) })
    : t("blackjack.review.wrong", { played: playName(played), cost: costText(cost) });
  return h(
    "details",
    { class: "bj-grade", "data-correct": `${correct}`, open },
    h(
      "summary",
      { class: "bj-grade-head" },
      h("span", { class: "bj-mark" }, icon(correct ? "check" : "close")),
      h("span", {}, h("b", {}, situationName(advice.situation)), h("small", {}, verdict)),
      icon("down"),
    ),
    h(
      "div",
      { class: "bj-position" },
      cards.map(playingCard),
      h("small", { class: "muted" }, t("blackjack.review.against")),
      playingCard(upcard),
    ),
    explanation(advice),
  );
}

/** Every decision of a round, with the costliest mistake unfolded. @param {Grade[]} grades */
export function gradeList(grades) {
  const costliest = grades.reduce((worst, grade) => (grade.cost > worst.cost ? grade : worst));
  return h(
    "div",
    {},
    grades.map((grade) => gradeItem(grade, grade === costliest && !grade.correct)),
  );
}

/** @param {Grade[]} grades */
export function reviewSummary(grades) {
  const wrong = grades.filter(({ correct }) => !correct);
  if (wrong.length === 0) return t("blackjack.review.all_right", { count: grades.length });
  const cost = costText(wrong.reduce((sum, grade) => sum + grade.cost, 0));
  return t("blackjack.review.mistakes", { count: wrong.length, cost, best: playName(wrong[0].advice.best) });
}
