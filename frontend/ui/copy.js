/** Copying, also at a plain-HTTP address, where browsers withhold the clipboard. */

import { t } from "../base/i18n.js";
import { h } from "./dom.js";
import { toast } from "./toast.js";

/** @param {string} text */
function copyBySelection(text) {
  const focused = document.activeElement;
  const field = h("textarea", { class: "visually-hidden", readonly: true }, text);
  (focused?.closest("dialog") ?? document.body).append(field);
  field.select();
  field.setSelectionRange(0, text.length); // iOS selects nothing without it.
  const copied = document.execCommand("copy");
  field.remove();
  if (focused instanceof HTMLElement) focused.focus();
  return copied;
}

/** Copies, and says whether it worked. @param {string} text */
export async function copyText(text) {
  const copied = navigator.clipboard
    ? await navigator.clipboard.writeText(text).then(
        () => true,
        () => copyBySelection(text),
      )
    : copyBySelection(text);
  toast(t(copied ? "ui.copied" : "ui.copy_failed"), copied ? "good" : "bad");
}
