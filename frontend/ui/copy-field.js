/** A link or a token to take away. */

import { button } from "./button.js";
import { copyText } from "./copy.js";
import { h } from "./dom.js";

/**
 * @param {string} label
 * @param {string} value
 * @param {string} copyLabel
 */
export function copyField(label, value, copyLabel) {
  const field = h("input", {
    type: "text",
    readonly: true,
    value,
    "aria-label": label,
    style: { flex: "1 1 0" },
  });
  field.addEventListener("focus", () => field.select());
  const copy = button({ label: copyLabel, icon: "copy", tone: "primary", onClick: () => copyText(value) });
  return h("div", { class: "row" }, field, copy);
}
