/** Your own words: play them, save them, or make a challenge of them. */

/** @import { Page } from "../../../shell/types.js" */
/** @import { SavedList, WordLanguage } from "../types.js" */
import { api } from "../../../base/api.js";
import { list, language as readersLanguage, t } from "../../../base/i18n.js";
import { backToClub, homeOf } from "../../../shell/clubs.js";
import { startGame } from "../../../shell/games.js";
import { ensurePlayer, MAX_NAME_LENGTH, setPlayer } from "../../../shell/player.js";
import { navigate } from "../../../shell/router.js";
import { button } from "../../../ui/button.js";
import { textField } from "../../../ui/controls.js";
import { confirmDialog, openDialog } from "../../../ui/dialog.js";
import { fill, h } from "../../../ui/dom.js";
import { refusalSlot } from "../../../ui/refusal.js";
import { toast } from "../../../ui/toast.js";
import { myChallenges } from "../challenge/mine.js";
import { challengeOptions } from "../challenge/options.js";
import { classChoice, clubOrNone, inClub } from "../club.js";
import { openRace } from "../race/open.js";
import { categoryOptions, languageChoice } from "./choices.js";
import { draftOf, keepDraft } from "./draft.js";
import { listEditor } from "./editor.js";
import { myLists } from "./saved.js";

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

/** @param {SavedList} list @param {string} ending Of the next address. */
async function remove({ id, title }, ending) {
  const wording = { title: t("hangman.saved.delete.title", { title }), text: t("hangman.saved.delete.text") };
  if (!(await confirmDialog({ ...wording, confirm: t("hangman.results.delete"), danger: true }))) return;
  await api.delete(`hangman/lists/${id}`);
  keepDraft(undefined, id);
  await navigate(`hangman/words${ending}`, { replace: true });
}

/** A new list or, with an `id` in the address, a saved one. @type {Page} */
export default async function wordsPage({ params, query, player, signal }) {
  const club = await clubOrNone(query.get("club"), signal);
  const clubs = player ? (await api.get("clubs", { query: { limit: 200 }, signal })).items : [];
  const [ending, classes] = [inClub(club), classChoice(club, clubs)];
  /** @type {SavedList | null} */
  const saved = params.id
    ? await api.get(`hangman/lists/${encodeURIComponent(params.id)}`, { signal })
    : null;
  const draft = { text: saved?.words, language: saved?.language, title: saved?.title, ...draftOf(saved?.id) };
  const language = languageChoice(draft.language ?? readersLanguage());
  const borrow = button({
    label: t("hangman.list.borrow"),
    icon: "book",
    onClick: () => borrowWords(language.value, editor.add),
  });
  const editor = listEditor(draft.text ?? "", {
    tools: [borrow],
    choices: draft.choices,
    onChange: remember,
  });
  const options = challengeOptions({ shuffle: false, hints: true }, null);
  const unsaved = h("small", { class: "muted", hidden: true }, t("hangman.saved.changed"));
  const maker = textField({
    label: t("hangman.challenge.name"),
    value: player?.name ?? "",
    attributes: { maxlength: MAX_NAME_LENGTH },
  });
  const title = textField({
    label: t("hangman.challenge.title"),
    value: draft.title ?? "",
    attributes: { maxlength: 80, placeholder: t("hangman.challenge.title.example") },
  });

  function remember() {
    if (signal.aborted) return;
    const now = { ...editor.draft(), language: language.value, title: title.value };
    const same =
      now.text === saved?.words.replace(/\r\n?/g, "\n") &&
      now.language === saved.language &&
      now.title === saved.title &&
      Object.keys(now.choices).length === 0;
    unsaved.hidden = !saved || same;
    keepDraft(same ? undefined : now, saved?.id);
  }
  language.element.addEventListener("change", remember);
  title.input.addEventListener("input", remember);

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
    if (!options.valid()) return;
    const chosen = classes.chosen();
    const name = chosen.length > 0 ? "" : maker.value.trim();
    const known = await ensurePlayer(name);
    if (name && name !== known.name && !known.has_password) setPlayer(await api.patch("me", { name }));
    const terms = {
      game: "hangman",
      settings: { ...settings, ...options.settings() },
      title: title.value,
      ...options.closing(),
    };
    const made = await (chosen.length > 1
      ? api.post("classes/challenges", { ...terms, classes: chosen.map(({ id }) => id) })
      : api.post("challenges", { ...terms, club: chosen[0]?.id }));
    if (!saved) keepDraft(undefined); // The next person at this browser may be an entrant.
    if (chosen.length <= 1) return navigate(`hangman/challenges/${made.id}`);
    await navigate(homeOf(chosen.find(({ id }) => id === club?.id) ?? chosen[0]));
    toast(t("hangman.classes.done", { names: list(chosen.map((each) => each.name)) }), "good");
  }

  /** @param {object} settings */
  async function race(settings) {
    const chosen = classes.chosen();
    if (chosen.length > 1) return toast(t("hangman.classes.one_race"));
    await openRace({ ...settings, ...options.settings() }, { title: title.value, club: chosen[0]?.id });
  }

  const [offer, about] = [h("h2"), h("p", { class: "muted" })];
  const making = withList(
    { label: t("hangman.challenge.make"), icon: "link", tone: "primary" },
    makeChallenge,
  );
  function wordOffer() {
    const chosen = classes.chosen();
    const key = chosen.length > 0 ? `hangman.for_${chosen[0].kind}` : "hangman.challenge.make";
    fill(offer, t(`${key}.title`));
    fill(about, t(`${key}.text`));
    making[0].querySelector(".label")?.replaceChildren(t(key, { count: chosen.length }));
    maker.element.hidden = chosen.length > 0;
  }
  classes.element?.addEventListener("change", wordOffer);
  wordOffer();

  async function save() {
    const kept = { title: title.value, language: language.value, words: await editor.textToSave() };
    if (!kept.title.trim()) {
      title.input.focus();
      return toast(t("hangman.saved.needs_title"));
    }
    await ensurePlayer(maker.value.trim());
    const { id } = await (saved
      ? api.put(`hangman/lists/${saved.id}`, kept)
      : api.post("hangman/lists", kept));
    keepDraft(undefined, saved?.id);
    await navigate(`hangman/lists/${id}${ending}`, { replace: true });
    toast(t("hangman.saved.done"), "good");
  }
  const saving = refusalSlot();
  const shelves = player
    ? await Promise.all([myLists(saved?.id, ending, signal), myChallenges(clubs, signal)])
    : [];
  // On a phone they are far below.
  const jumps = shelves.flatMap((shelf) =>
    shelf
      ? button({
          label: shelf.querySelector("h2")?.textContent ?? "",
          icon: "down",
          onClick: () => shelf.scrollIntoView(),
        })
      : [],
  );

  return h(
    "div",
    { class: "page" },
    h(
      "header",
      { class: "page-head" },
      club && backToClub(club),
      h("h1", {}, saved?.title ?? t("hangman.own")),
      h("p", {}, t(saved ? "hangman.saved.intro" : "hangman.own.intro")),
    ),
    jumps.length > 0 && h("div", { class: "row hm-jumps" }, jumps),
    h(
      "div",
      { class: "hm-columns" },
      h(
        "section",
        { class: "panel stack" },
        title.element,
        language.element,
        editor.element,
        h(
          "div",
          { class: "row" },
          button({ label: t("hangman.saved.save"), icon: "book", onClick: () => saving.attempt(save) }),
          saved &&
            button({
              label: t("hangman.results.delete"),
              icon: "trash",
              tone: "quiet",
              onClick: () => remove(saved, ending),
            }),
          unsaved,
        ),
        saving.element,
      ),
      h(
        "div",
        { class: "stack" },
        h(
          "section",
          { class: "felt hm-offer stack" },
          offer,
          about,
          classes.element,
          !player?.has_password && maker.element,
          h(
            "details",
            { class: "hm-fold" },
            h("summary", {}, t("hangman.options")),
            h("div", { class: "stack" }, options.elements),
          ),
          making,
          withList({ label: t("hangman.own.race"), icon: "flag" }, race),
          withList({ label: t("hangman.own.play"), icon: "play" }, (settings) =>
            startGame("hangman", settings),
          ),
        ),
        shelves,
      ),
    ),
  );
}
