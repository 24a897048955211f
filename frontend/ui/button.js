/** Buttons, and links that look like them. */

import { t } from "../base/i18n.js";
import { classes, h } from "./dom.js";
import { icon } from "./icons.js";

/**
 * @typedef {object} ButtonOptions
 * @property {string} label
 * @property {string} [detail] A second, smaller line: an amount.
 * @property {string} [icon]
 * @property {boolean} [iconOnly] The label is then for screen readers and the tooltip.
 * @property {string} [key] Its shortcuts, apart by spaces; the first is shown: "h", "enter n", "space".
 * @property {"plain" | "primary" | "quiet" | "danger"} [tone]
 * @property {string} [class]
 * @property {boolean} [disabled]
 * @property {boolean} [submit]
 * @property {(event: MouseEvent) => unknown} [onClick] While a promise it returns is pending, clicks wait.
 */

/** @type {Record<string, [hint: string, name: string]>} */
const NAMED_KEYS = {
  enter: ["↵", "Enter"],
  escape: ["Esc", "Escape"],
  backspace: ["⌫", "Backspace"],
  arrowleft: ["←", "ArrowLeft"],
  arrowright: ["→", "ArrowRight"],
  arrowup: ["↑", "ArrowUp"],
  arrowdown: ["↓", "ArrowDown"],
  home: ["⇤", "Home"],
  end: ["⇥", "End"],
};

/** @param {string} key */
const namesOf = (key) =>
  key === "space" ? [t("key.space"), "Space"] : (NAMED_KEYS[key] ?? [key.toUpperCase(), key.toUpperCase()]);

/** The hint is drawn by CSS, so it is no part of a control's text. @param {string} key */
export const keyHint = (key) => h("kbd", { "aria-hidden": true, "data-hint": namesOf(key)[0] });

/** @param {ButtonOptions} options */
function attributesOf({ label, iconOnly, key, tone = "plain", class: extra }) {
  return {
    class: classes("button", tone, iconOnly && "icon-only", extra),
    "aria-label": iconOnly ? label : null,
    title: iconOnly ? label : null,
    "data-key": key,
    "aria-keyshortcuts": key?.replace(/\S+/g, (each) => namesOf(each)[1]),
  };
}

/** @param {ButtonOptions} options */
function contentOf({ label, detail, icon: name, iconOnly, key }) {
  return [
    name && icon(name),
    !iconOnly && h("span", { class: "label" }, label, detail && [" ", h("small", {}, detail)]),
    !iconOnly && key && keyHint(key.split(" ")[0]),
  ];
}

/** @param {ButtonOptions} options */
export function button(options) {
  const { disabled, submit, onClick } = options;
  const attributes = { ...attributesOf(options), type: submit ? "submit" : "button", disabled };
  const element = h("button", attributes, contentOf(options));
  element.addEventListener("click", async (event) => {
    if (element.hasAttribute("data-working")) return;
    const work = onClick?.(event);
    if (!(work instanceof Promise)) return;
    element.toggleAttribute("data-working", true);
    await work.finally(() => element.removeAttribute("data-working"));
  });
  return element;
}

/** @param {ButtonOptions & { href: string, download?: string }} options */
export const linkButton = (options) =>
  h("a", { ...attributesOf(options), href: options.href, download: options.download }, contentOf(options));
