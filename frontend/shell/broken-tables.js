/** Tables whose stored data the server cannot read: saying so, and leaving them. */

import { api } from "../base/api.js";
import { t } from "../base/i18n.js";
import { button } from "../ui/button.js";
import { confirmDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { notice } from "../ui/states.js";
import { navigate } from "./router.js";

/** Ends in the lobby. @param {string[]} ids */
export function leaveBrokenButton(ids) {
  const label = t("broken.leave", { count: ids.length });
  async function leave() {
    const text = t("broken.leave.text");
    if (!(await confirmDialog({ title: label, text, confirm: label, danger: true }))) return;
    for (const id of ids) await api.delete(`sessions/${encodeURIComponent(id)}/seats/me`);
    await navigate("", { replace: true });
  }
  return button({ label, onClick: leave });
}

/**
 * Stands in for the tables that a list lacks.
 * @param {string[]} ids
 * @param {HTMLElement} [action]
 */
export const brokenNotice = (ids, action) =>
  notice(h("div", { class: "row" }, h("p", {}, t("broken.in_list", { count: ids.length })), action));
