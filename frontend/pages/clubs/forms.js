/** The small forms and questions of a club's pages. */

/** @import { Club } from "../../base/api-types.js" */
/** @import { Child } from "../../ui/dom.js" */
import { isProblem, Problem } from "../../base/api.js";
import { t } from "../../base/i18n.js";
import { ensurePlayer, MAX_NAME_LENGTH } from "../../shell/player.js";
import { refresh } from "../../shell/router.js";
import { button } from "../../ui/button.js";
import { confirmDialog, openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { toast } from "../../ui/toast.js";
import { form, requiredField } from "../account/form.js";
import { say } from "./wording.js";

export const MAX_CLUB_NAME_LENGTH = 80;

/**
 * @param {string} label
 * @param {string} value
 * @param {string} [hint]
 */
export const memberNameField = (label, value, hint) =>
  requiredField(label, { maxlength: MAX_NAME_LENGTH, autocomplete: "off" }, { value, hint });

/** A name within a club may be one that an account has reserved, which no new guest can have. @param {string} name */
export const ensureMember = (name) =>
  ensurePlayer(name).catch((error) =>
    isProblem(error, "name_taken") ? ensurePlayer() : Promise.reject(error),
  );

/**
 * For a `catch`. The room's words for these codes speak of a table.
 * @param {Record<string, string>} codes The code whose words replace each.
 */
export const rewording = (codes) => (/** @type {unknown} */ error) => {
  throw isProblem(error) && error.code in codes
    ? new Problem(error.status, { code: codes[error.code] })
    : error;
};

/** Shows the page as it is now, and says what has changed. @param {string} message */
export async function saved(message) {
  await refresh();
  toast(message, "good");
}

/**
 * @param {{ title: string, fields: Child, submit?: string, danger?: boolean, onSubmit: () => Promise<unknown> }} options
 */
export function openForm({ title, submit = t("club.save"), ...rest }) {
  const dialog = openDialog({ title, body: form({ ...rest, submit, primary: true }) });
  dialog.querySelector("input")?.select();
  /** @type {HTMLElement | null} */ (dialog.querySelector("input, select"))?.focus();
}

/**
 * @param {Club} club
 * @param {string} name Of the strings `title`, `text` and the button's.
 * @param {Record<string, string>} values
 * @param {{ danger?: boolean }} [options]
 */
export const confirmed = (club, name, values, { danger } = {}) =>
  confirmDialog({
    title: say(club, `${name}.title`, values),
    text: say(club, `${name}.text`, values),
    confirm: say(club, name, values),
    danger,
  });

/**
 * @param {string} title
 * @param {({ label: string, icon: string, onClick: () => unknown } | false)[]} items
 */
export function openMenu(title, items) {
  const buttons = items.map(
    (item) =>
      item &&
      button({
        ...item,
        tone: "quiet",
        onClick() {
          dialog.close();
          return item.onClick();
        },
      }),
  );
  /** @type {HTMLDialogElement} */
  const dialog = openDialog({ title, body: h("div", { class: "menu" }, buttons) });
}
