/** A short message that goes away by itself. */

import { announce } from "../base/announce.js";
import { classes, h } from "./dom.js";
import { icon } from "./icons.js";

/**
 * @param {string} text
 * @param {"info" | "good" | "bad"} [tone]
 */
export function toast(text, tone = "info") {
  document.querySelector(".toast")?.remove();
  const picture = icon({ info: "info", good: "check", bad: "warning" }[tone]);
  const element = h("div", { class: classes("toast", tone), popover: "manual" }, picture, text);
  // An open dialog makes the rest of the page inert, the live region included.
  const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
  if (dialog) element.setAttribute("role", "alert");
  else announce(text);
  (dialog ?? document.body).append(element);
  element.showPopover?.();
  setTimeout(() => element.remove(), 2500 + text.length * 45);
}
