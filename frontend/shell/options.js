/** The sheet of the reader's preferences. */

import { applyAppearance } from "../base/appearance.js";
import { LANGUAGES, language, setLanguage, t } from "../base/i18n.js";
import { preference, setPreference } from "../base/preferences.js";
/** @import { Language } from "../base/i18n.js" */
import { playingCard } from "../ui/cards.js";
import { segmented, toggle } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { playSound } from "../ui/sound.js";
import { refresh } from "./router.js";

/**
 * @param {string} name
 * @param {unknown} value
 */
function choose(name, value) {
  setPreference(name, value);
  applyAppearance();
  if (name === "sound") playSound("right");
}

/**
 * @param {string} name
 * @param {boolean} fallback
 */
const switchFor = (name, fallback) =>
  toggle({
    label: t(`options.${name}`),
    hint: t(`options.${name}.hint`),
    value: preference(name, fallback),
    onChange: (value) => choose(name, value),
  }).element;

/** @param {{ bare: boolean }} frame A bare frame shows no playing cards. */
export function openOptions({ bare }) {
  const languages = segmented({
    label: t("options.language"),
    value: language(),
    options: Object.entries(LANGUAGES).map(([code, label]) => ({
      value: /** @type {Language} */ (code),
      label,
    })),
    async onChange(chosen) {
      await setLanguage(chosen);
      applyAppearance();
      await refresh();
      [...openOptions({ bare }).querySelectorAll("input")].find((input) => input.checked)?.focus();
    },
  });
  const themes = segmented({
    label: t("options.theme"),
    value: preference("theme", "auto"),
    options: ["auto", "light", "dark"].map((value) => ({ value, label: t(`options.theme.${value}`) })),
    onChange: (value) => choose("theme", value),
  });
  const sample = h("div", { class: "deck-sample felt" }, ["As", "Kh", "Qd", "Jc"].map(playingCard));
  const body = h(
    "div",
    { class: "stack" },
    languages.element,
    themes.element,
    switchFor("sound", true),
    switchFor("shortcuts", true),
    !bare && [switchFor("four_colours", false), sample],
  );
  return openDialog({ title: t("options.title"), body });
}
