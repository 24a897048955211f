/** A link or a token to take away. */

import { t } from "../base/i18n.js";
import { button } from "./button.js";
import { copyText } from "./copy.js";
import { h } from "./dom.js";

/**
 * Selects itself, for those who copy by hand.
 * @param {string} label
 * @param {string} value
 */
export function readOnlyField(label, value) {
  const field = h("input", { type: "text", readonly: true, value, "aria-label": label });
  field.addEventListener("focus", () => field.select());
  return field;
}

/** @param {string} value */
export const copyButton = (value) =>
  button({ label: t("ui.copy"), icon: "copy", tone: "primary", onClick: () => copyText(value) });

/**
 * @param {string} label
 * @param {string} value
 */
export const copyField = (label, value) =>
  h("div", { class: "row copy-field" }, readOnlyField(label, value), copyButton(value));
