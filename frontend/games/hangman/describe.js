/** Hangman in words. */

/** @import { Settings } from "../../base/api-types.js" */
/** @import { Scene } from "../../shell/types.js" */
/** @import { HangmanEvent, View } from "./types.js" */
import { t } from "../../base/i18n.js";
import { h } from "../../ui/dom.js";

/** "P, blank, blank, O, N". @param {(string | null)[]} pattern */
export const spell = (pattern) =>
  pattern.map((shown) => (shown === " " ? t("hangman.space") : (shown ?? t("hangman.blank")))).join(", ");

/**
 * @param {HangmanEvent} event
 * @param {Scene<View>} scene
 */
export function describe(event, { view }) {
  const left = missesLeftText(view.misses_left);
  switch (event.type) {
    case "word_dealt": {
      const dealt = t("hangman.said.dealt", { count: view.pattern.filter((shown) => !shown).length });
      return view.clue ? `${dealt} ${t("hangman.said.clue", { clue: view.clue })}` : dealt;
    }
    case "word_replaced":
      return t("hangman.said.replaced");
    case "letter_guessed":
    case "hint_given": {
      const { letter, positions } = event;
      if (positions.length === 0) return t("hangman.said.miss", { letter, left });
      const pattern = view.pattern.map((shown) => (shown === " " ? "/" : (shown ?? "_"))).join(" ");
      const key = event.type === "hint_given" ? "hangman.said.hint" : "hangman.said.hit";
      return t(key, { letter, count: positions.length, pattern, left });
    }
    case "word_guessed":
      return event.right ? null : t("hangman.said.wrong_word", { word: event.guess, left });
    case "word_revealed":
      return t(`hangman.said.${event.outcome}`, { word: event.word });
    default:
      return null;
  }
}

/** @param {number} count */
export const missesText = (count) => t(count ? "hangman.misses" : "hangman.no_misses", { count });

/** @param {number} count */
export const missesLeftText = (count) =>
  t(count ? "hangman.misses_left" : "hangman.no_misses_left", { count });

/** @param {{ word: string, misses: number, gave_up: boolean }} detail */
export const summarize = ({ word, misses, gave_up }) =>
  `${word} · ${gave_up ? t("hangman.gave_up") : missesText(misses)}`;

/** @param {Settings} settings */
export const variant = ({ language = "en", category, difficulty, mode, words, seats }) =>
  [
    seats > 1 && t("hangman.race"),
    t(`hangman.language.${language}`),
    mode === "daily" && t("hangman.daily"),
    words && t("hangman.own"),
    category && t(`hangman.category.${category}`),
    difficulty && t(`hangman.difficulty.${difficulty}`),
  ]
    .filter(Boolean)
    .join(" · ");

/** @param {Settings} settings */
export function howToPlay({ language, mode }) {
  const points = ["letters", language === "es" ? "keys_es" : "keys_en", "word", "hint", "picture"];
  return h(
    "div",
    { class: "prose" },
    h("p", {}, t("hangman.how.aim")),
    h(
      "ul",
      {},
      points.map((point) => h("li", {}, t(`hangman.how.${point}`))),
    ),
    h("p", {}, t(mode === "daily" ? "hangman.how.daily" : "hangman.how.leaving")),
  );
}
