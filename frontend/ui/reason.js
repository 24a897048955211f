/** A question that takes a reason with its answer: a report, or an operator's action. */

import { t } from "../base/i18n.js";
import { button } from "./button.js";
import { textField } from "./controls.js";
import { openDialog } from "./dialog.js";
import { h } from "./dom.js";
import { refusalSlot } from "./refusal.js";

const MAX_REASON_LENGTH = 300;

/**
 * A refusal shows within the dialog, and what was typed stays.
 * @param {{ title: string, text: string, quote?: string | null, label: string, confirm: string, danger?: boolean,
 *   act: (reason: string | null) => Promise<unknown> }} options `quote` is the name or the words in question.
 * @returns {Promise<boolean>} Whether it was done.
 */
export function askReason({ title, text, quote, label, confirm, danger, act }) {
  const reason = textField({
    label,
    value: "",
    attributes: { maxlength: MAX_REASON_LENGTH, autocomplete: "off" },
  });
  const refusal = refusalSlot();
  let acting = Promise.resolve();
  let done = false;
  const yes = button({
    label: confirm,
    tone: danger ? "danger" : "primary",
    onClick() {
      acting = refusal.attempt(async () => {
        await act(reason.value.trim() || null);
        done = true;
        dialog.close();
      });
      return acting;
    },
  });

  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    yes.click();
  }

  const body = h(
    "form",
    { class: "stack", onsubmit },
    quote && h("blockquote", { class: "quote", dir: "auto" }, quote),
    h("p", {}, text),
    reason.element,
    refusal.element,
  );
  const no = button({ label: t("ui.cancel"), onClick: () => dialog.close() });
  /** @type {HTMLDialogElement} */
  const dialog = openDialog({ title, body, actions: [no, yes] });
  reason.input.focus();
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(acting.then(() => done))));
}
