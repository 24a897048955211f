/** The controls that choose among word lists. */

/** @import { WordLanguage } from "../types.js" */
import { api } from "../../../base/api.js";
import { language, t } from "../../../base/i18n.js";
import { segmented } from "../../../ui/controls.js";
import { fill, h } from "../../../ui/dom.js";

/** @type {WordLanguage[]} */
const LANGUAGES = ["en", "es"];

/** @param {WordLanguage} value */
export const languageChoice = (value) =>
  segmented({
    label: t("hangman.language"),
    value,
    options: LANGUAGES.map((each) => ({ value: each, label: t(`hangman.language.${each}`) })),
  });

/** This server's categories, in the reader's alphabetical order. */
export async function categoryOptions() {
  /** @type {{ items: { id: string }[] }} */
  const { items } = await api.get("hangman/categories");
  return items
    .map(({ id }) => ({ value: id, label: t(`hangman.category.${id}`) }))
    .sort((one, other) => one.label.localeCompare(other.label, language()));
}

/** It holds its first value until the categories arrive. @param {string | null} value */
export function categoryChoice(value) {
  const choice = { element: h("div", { class: "hm-categories" }), value };
  categoryOptions().then((options) => {
    const control = segmented({
      label: t("hangman.category"),
      value,
      options: [{ value: null, label: t("hangman.category.any") }, ...options],
      onChange(chosen) {
        choice.value = chosen;
      },
    });
    fill(choice.element, control.element);
  });
  return choice;
}
