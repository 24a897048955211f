/** The small print of the table: what kind of word this is, the misses, and how it ended. */

/** @import { Scene } from "../../shell/types.js" */
/** @import { View } from "./types.js" */
import { t } from "../../base/i18n.js";
import { h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { dayText, nextWordText } from "./daily.js";
import { missesLeftText, missesText } from "./describe.js";
import { MAX_MISSES } from "./types.js";

/** @param {Scene<View>} scene */
export function heading({ view, settings }) {
  const { daily, number, total } = view;
  if (daily) {
    const streak = [" · ", icon("flame"), t("hangman.streak", { count: daily.streak })];
    return [`${t("hangman.daily")} · ${dayText(daily.date)}`, ...(daily.streak > 0 ? streak : [])];
  }
  if (total) return t("hangman.progress", { number, total });
  if (settings.category) return t(`hangman.category.${settings.category}`);
  return t(settings.words ? "hangman.own" : `hangman.word_in.${view.language}`);
}

/** Six places, which fill with what each miss was spent on. @param {View} view */
export function missRack({ marks, misses_left, wrong_letters, wrong_words }) {
  const hints = marks.filter((mark) => mark === "hint");
  const spent = [...wrong_letters, ...wrong_words.map(() => icon("edit")), ...hints.map(() => icon("eye"))];
  const places = Array.from({ length: MAX_MISSES }, (_, place) =>
    place < MAX_MISSES - misses_left ? h("i", { class: "spent" }, spent[place] ?? icon("flag")) : h("i"),
  );
  return [
    h("div", { class: "hm-rack", "aria-hidden": true }, places),
    h("p", { class: "hm-left" }, missesLeftText(misses_left)),
    wrong_words.length > 0 && h("p", { class: "hm-tried" }, h("s", {}, wrong_words.at(-1))),
  ];
}

/** The solver plays on past the last miss, which no player can. @param {number} misses */
const coachResult = (misses) =>
  misses >= MAX_MISSES
    ? t("hangman.result.solver_lost")
    : t("hangman.result.solver", { misses: missesText(misses).toLowerCase() });

/** @param {Scene<View>} scene */
export function plaque({ view, mode }) {
  const { outcome, solver_misses, daily, number, total, solved } = view;
  if (!outcome) return null;
  const misses = MAX_MISSES - view.misses_left;
  const title =
    outcome === "lost" ? "lost" : misses === 0 ? "flawless" : view.misses_left === 1 ? "close" : "won";
  const record = [
    outcome === "won" && missesText(misses),
    solver_misses !== null && coachResult(solver_misses),
  ].filter(Boolean);
  return h(
    "div",
    { class: `plaque ${outcome}` },
    t(`hangman.result.${title}`),
    record.length > 0 && h("small", {}, record.join(" · ")),
    daily && mode === "play" && h("small", {}, nextWordText(daily.date)),
    !daily && number === total && h("small", {}, t("hangman.result.challenge", { solved, total })),
  );
}
