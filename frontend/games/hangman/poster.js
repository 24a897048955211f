/** The head of a page that invites someone to play. */

import { h } from "../../ui/dom.js";
import { easel } from "./picture.js";

/**
 * @param {{ eyebrow: string, title: string, text: string }} wording
 * @param {AbortSignal} signal
 */
export function poster({ eyebrow, title, text }, signal) {
  const art = easel(signal, () => art.picture.show(0, "won"));
  art.picture.show(0, "won");
  return h(
    "header",
    { class: "felt hm-poster" },
    art.element,
    h("p", { class: "felt-print" }, eyebrow),
    h("h1", {}, title),
    h("p", { class: "muted" }, text),
  );
}
