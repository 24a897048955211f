/** Where a shared daily result leads: an offer to try today's word. */

import { language as readersLanguage, t } from "../../base/i18n.js";
/** @import { Page } from "../../shell/types.js" */
import { startGame } from "../../shell/games.js";
import { button } from "../../ui/button.js";
import { h } from "../../ui/dom.js";
import { poster } from "./poster.js";
import { languageChoice } from "./words/choices.js";

/** @type {Page} */
export default function dailyPage({ query, signal }) {
  const asked = query.get("language");
  const language = languageChoice(asked === "en" || asked === "es" ? asked : readersLanguage());
  const onClick = () => startGame("hangman", { mode: "daily", language: language.value });
  return h(
    "div",
    { class: "page hm-invitation" },
    poster({ eyebrow: t("hangman.name"), title: t("hangman.daily"), text: t("hangman.how.daily") }, signal),
    h(
      "div",
      { class: "panel stack" },
      language.element,
      button({ label: t("hangman.play"), tone: "primary", key: "enter", onClick }),
    ),
  );
}
