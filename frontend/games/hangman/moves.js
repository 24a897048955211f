/** The buttons under the keys. */

/** @import { Scene, TableHost } from "../../shell/types.js" */
/** @import { Move } from "../../ui/action-bar.js" */
/** @import { View } from "./types.js" */
import { t } from "../../base/i18n.js";
import { button } from "../../ui/button.js";
import { textField } from "../../ui/controls.js";
import { confirmDialog, openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { toast } from "../../ui/toast.js";
import { shareDaily } from "./daily.js";

/**
 * @param {Scene<View>} scene
 * @param {TableHost} host
 * @returns {Move[]}
 */
export function movesOf({ view, legal_actions, mode, session, settings }, host) {
  const offer = (/** @type {string} */ wanted) => legal_actions.find(({ type }) => type === wanted);
  const guess = offer("guess_word");
  if (guess) {
    const cost = session?.ranked ? "hangman.hint.cost_ranked" : "hangman.hint.cost";
    return [
      {
        id: "hint",
        label: t("hangman.hint"),
        detail: t(settings.hints === false ? "hangman.hint.off" : cost),
        key: "+",
        disabled: !offer("hint"),
        onClick: () => host.act({ type: "hint" }),
      },
      {
        id: "guess_word",
        label: t("hangman.solve"),
        key: "=",
        onClick: () => askWord(view, guess.word.max_length, host),
      },
      { id: "give_up", label: t("hangman.give_up"), key: "-", onClick: () => giveUp(host) },
    ];
  }
  if (offer("next")) {
    const onClick = () => host.act({ type: "next" });
    return [{ id: "next", label: t("hangman.next"), key: "enter space", tone: "primary", onClick }];
  }
  if (view.daily && view.outcome && mode === "play") {
    const onClick = () => shareDaily(view);
    return [{ id: "share", label: t("hangman.share"), icon: "share", key: "=", onClick }];
  }
  return [];
}

/** @param {TableHost} host */
async function giveUp(host) {
  const title = t("hangman.give_up.title");
  if (await confirmDialog({ title, text: t("hangman.give_up.text"), confirm: t("hangman.give_up") }))
    await host.act({ type: "give_up" });
}

/**
 * @param {View} view
 * @param {number} maxlength
 * @param {TableHost} host
 */
function askWord(view, maxlength, host) {
  const field = textField({
    label: t("hangman.solve.label"),
    hint: t("hangman.solve.hint"),
    value: "",
    attributes: {
      maxlength,
      required: true,
      autocomplete: "off",
      autocapitalize: "characters",
      spellcheck: "false",
      lang: view.language,
    },
  });
  /** @param {SubmitEvent} event */
  function submit(event) {
    event.preventDefault();
    const word = field.value.trim().toUpperCase();
    if (view.wrong_words.includes(word)) return toast(t("hangman.solve.tried", { word }));
    if (!/\p{L}/u.test(word) || /[\p{N}\p{S}]/u.test(word.replaceAll("+", "")))
      return toast(t("hangman.solve.letters"), "bad");
    dialog.close();
    host.act({ type: "guess_word", word });
  }
  const dialog = openDialog({
    title: t("hangman.solve.title"),
    body: h(
      "form",
      { class: "stack", onsubmit: submit },
      h(
        "p",
        { class: "hm-reminder", "aria-hidden": true },
        view.pattern.map((shown) => shown ?? "_").join(""),
      ),
      field.element,
      button({ label: t("hangman.solve"), tone: "primary", submit: true }),
    ),
  });
  field.element.querySelector("input")?.focus();
}
