/** The choices of a new game. */

/** @import { Settings } from "../../base/api-types.js" */
/** @import { SetUp } from "../../shell/types.js" */
import { language as readersLanguage, t } from "../../base/i18n.js";
import { segmented, toggle } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { pictureChoice } from "./picture.js";
import { categoryChoice, languageChoice } from "./words/choices.js";
import { listEditor } from "./words/editor.js";

/**
 * @param {Settings} settings
 * @returns {SetUp}
 */
export function setUp(settings) {
  const language = languageChoice(settings.language ?? readersLanguage());
  const source = segmented({
    label: t("hangman.source"),
    value: settings.words ? "own" : settings.mode === "daily" ? "daily" : "lists",
    options: ["lists", "daily", "own"].map((value) => ({ value, label: t(`hangman.source.${value}`) })),
  });
  const category = categoryChoice(settings.category ?? null);
  const difficulty = segmented({
    label: t("hangman.difficulty"),
    hint: t("hangman.difficulty.hint"),
    value: /** @type {string | null} */ (settings.difficulty ?? null),
    options: [null, "easy", "medium", "hard"].map((value) => ({
      value,
      label: t(`hangman.difficulty.${value ?? "any"}`),
    })),
  });
  const practice = toggle({ label: t("hangman.practice"), value: Boolean(settings.practice) });
  const editor = listEditor(settings.words ?? "");
  const challenge = h("p", {}, h("a", { href: "hangman/words" }, t("hangman.source.challenge")));
  const note = h("p", { class: "muted" });
  const element = h(
    "div",
    { class: "stack", onchange: arrange },
    [language, source, category, difficulty, editor].map((part) => part.element),
    challenge,
    practice.element,
    pictureChoice(),
    note,
  );

  function arrange() {
    category.element.hidden = difficulty.element.hidden = source.value !== "lists";
    editor.element.hidden = challenge.hidden = source.value !== "own";
    practice.element.hidden = source.value === "daily";
    const ranked = source.value === "lists" && !category.value && !difficulty.value && !practice.value;
    fill(
      note,
      t(source.value === "daily" ? "hangman.how.daily" : ranked ? "hangman.ranked" : "hangman.unranked"),
    );
  }

  arrange();
  return {
    element,
    async settings() {
      if (source.value === "daily") return { language: language.value, mode: "daily" };
      const chosen = { language: language.value, practice: practice.value };
      if (source.value === "own") return { ...chosen, words: await editor.playableText() };
      return { ...chosen, category: category.value, difficulty: difficulty.value };
    },
  };
}
