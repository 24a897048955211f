/** One try in full, with its maker's corrections. */

import { api } from "../../../base/api.js";
/** @import { Entrant } from "../types.js" */
import { t } from "../../../base/i18n.js";
import { MAX_NAME_LENGTH } from "../../../shell/player.js";
import { button } from "../../../ui/button.js";
import { textField } from "../../../ui/controls.js";
import { openDialog } from "../../../ui/dialog.js";
import { h } from "../../../ui/dom.js";
import { refusalSlot } from "../../../ui/refusal.js";
import { toast } from "../../../ui/toast.js";
import { missesOf, wordLine } from "./marks.js";
import { nameOf } from "./results.js";

/**
 * @param {string} challengeId
 * @param {Entrant} entrant
 * @param {string[]} words
 * @param {() => Promise<unknown>} changed
 */
export function openEntrant(challengeId, entrant, words, changed) {
  const { id, given_name, struck, another_try, marks, solved, misses, hints } = entrant;
  const path = `challenges/${challengeId}/tries/${id}`;
  const refusal = refusalSlot();
  /** @param {() => Promise<unknown>} request @param {string} [news] */
  const send = (request, news) =>
    refusal.attempt(async () => {
      await request();
      dialog.close();
      await changed();
      if (news) toast(news, "good");
    });
  const name = textField({
    label: t("hangman.results.name"),
    value: given_name,
    attributes: { required: true, maxlength: MAX_NAME_LENGTH, autocomplete: "off" },
  });
  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    send(() => api.patch(path, { name: name.value }));
  }
  const correct = button({ label: t("hangman.entrant.correct"), submit: true });
  const strike = button({
    label: t(struck ? "hangman.entrant.restore" : "hangman.entrant.strike"),
    icon: struck ? "check" : "close",
    onClick: () => send(() => api.patch(path, { struck: !struck })),
  });
  const grant = button({
    label: t("hangman.entrant.grant"),
    icon: "again",
    disabled: another_try,
    onClick: () =>
      send(() => api.post(`${path}/another`), t("hangman.entrant.granted", { name: given_name })),
  });
  const dialog = openDialog({
    title: nameOf(entrant),
    body: h(
      "div",
      { class: "stack" },
      h(
        "details",
        { class: "hm-fold" },
        h("summary", {}, t("hangman.entrant.change")),
        h(
          "div",
          { class: "stack" },
          given_name && h("form", { class: "hm-rename", onsubmit }, name.element, correct),
          h("div", { class: "row" }, strike, given_name && grant),
          h("small", { class: "muted" }, t("hangman.entrant.note")),
          refusal.element,
        ),
      ),
      h(
        "p",
        { class: "muted" },
        t("hangman.entrant.summary", { solved, misses, hints, total: words.length }),
      ),
      h(
        "ol",
        { class: "hm-rounds" },
        words.map((word, place) => wordLine(word, missesOf(marks[place]))),
      ),
    ),
  });
}
