/** Your own words: play them, or make a challenge of them. */

/** @import { Page } from "../../../shell/types.js" */
/** @import { WordLanguage } from "../types.js" */
import { api } from "../../../base/api.js";
import { language as readersLanguage, t } from "../../../base/i18n.js";
import { preference, setPreference } from "../../../base/preferences.js";
import { startGame } from "../../../shell/games.js";
import { ensurePlayer, MAX_NAME_LENGTH, setPlayer } from "../../../shell/player.js";
import { navigate } from "../../../shell/router.js";
import { button } from "../../../ui/button.js";
import { textField } from "../../../ui/controls.js";
import { openDialog } from "../../../ui/dialog.js";
import { h } from "../../../ui/dom.js";
import { refusalSlot } from "../../../ui/refusal.js";
import { myChallenges } from "../challenge/mine.js";
import { categoryOptions, languageChoice } from "./choices.js";
import { listEditor } from "./editor.js";

const DRAFT = "hangman.draft";
const BORROWED = 10;

/**
 * Lends a few words of a built-in category.
 * @param {WordLanguage} language
 * @param {(words: string[]) => unknown} take
 */
async function borrowWords(language, take) {
  /** @param {string} category */
  async function borrow(category) {
    /** @type {{ words: string[] }} */
    const { words } = await api.get(`hangman/categories/${category}`, { query: { language } });
    dialog.close();
    take(
      Array.from({ length: BORROWED }, () => words.splice(Math.floor(Math.random() * words.length), 1)[0]),
    );
  }
  const categories = (await categoryOptions()).filter(({ value }) => value !== "local");
  const buttons = categories.map(({ value, label }) => button({ label, onClick: () => borrow(value) }));
  const dialog = openDialog({
    title: t("hangman.list.borrow.title", { count: BORROWED }),
    body: h("div", { class: "choice-tiles" }, buttons),
  });
}

/** @type {Page} */
export default async function wordsPage({ player, signal }) {
  const language = languageChoice(readersLanguage());
  const borrow = button({
    label: t("hangman.list.borrow"),
    icon: "book",
    onClick: () => borrowWords(language.value, editor.add),
  });
  const editor = listEditor(preference(DRAFT, ""), {
    tools: [borrow],
    onChange: (text) => setPreference(DRAFT, text),
  });
  const maker = textField({
    label: t("hangman.challenge.name"),
    value: player?.name ?? "",
    attributes: { maxlength: MAX_NAME_LENGTH },
  });
  const title = textField({
    label: t("hangman.challenge.title"),
    value: "",
    attributes: { maxlength: 80, placeholder: t("hangman.challenge.title.example") },
  });

  /**
   * A button that does something with the list, and the place for its refusal.
   * @param {{ label: string, icon: string, tone?: "primary" }} looks
   * @param {(settings: { language: WordLanguage, words: string }) => Promise<unknown>} use
   */
  function withList(looks, use) {
    const refusal = refusalSlot();
    const work = async () => use({ language: language.value, words: await editor.playableText() });
    return [button({ ...looks, onClick: () => refusal.attempt(work) }), refusal.element];
  }

  /** @param {object} settings */
  async function makeChallenge(settings) {
    const name = maker.value.trim();
    const known = await ensurePlayer(name);
    if (name && name !== known.name) setPlayer(await api.patch("me", { name }));
    const { id } = await api.post("challenges", { game: "hangman", settings, title: title.value });
    setPreference(DRAFT, ""); // The next person at this browser may be an entrant.
    await navigate(`hangman/challenges/${id}`);
  }

  return h(
    "div",
    { class: "page" },
    h("header", { class: "page-head" }, h("h1", {}, t("hangman.own")), h("p", {}, t("hangman.own.intro"))),
    h(
      "div",
      { class: "hm-columns" },
      h("section", { class: "panel stack" }, language.element, editor.element),
      h(
        "div",
        { class: "stack" },
        h(
          "section",
          { class: "felt hm-offer stack" },
          h("h2", {}, t("hangman.challenge.make.title")),
          h("p", { class: "muted" }, t("hangman.challenge.make.text")),
          maker.element,
          title.element,
          withList({ label: t("hangman.challenge.make"), icon: "link", tone: "primary" }, makeChallenge),
          withList({ label: t("hangman.own.play"), icon: "play" }, (settings) =>
            startGame("hangman", settings),
          ),
        ),
        player && (await myChallenges(signal)),
      ),
    ),
  );
}
