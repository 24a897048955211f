/** A countdown ring with the seconds left in it. */

import { t } from "../base/i18n.js";
import { h } from "./dom.js";

const URGENT_SECONDS = 6;

/** @param {number} seconds */
function brief(seconds) {
  if (seconds < 100) return `${seconds}`;
  return seconds < 6000 ? `${Math.round(seconds / 60)}m` : `${Math.round(seconds / 3600)}h`;
}

export function countdown() {
  const element = h("span", { class: "clock", role: "timer", hidden: true });
  return {
    element,
    /**
     * @param {number | null} left Milliseconds; null hides the ring.
     * @param {number} whole Seconds in a full turn.
     */
    show(left, whole) {
      element.hidden = left === null;
      if (left === null) return;
      const seconds = Math.max(0, Math.ceil(left / 1000));
      element.style.setProperty("--left", `${Math.min(1, Math.max(0, left / 1000 / whole))}`);
      if (element.dataset.seconds === brief(seconds)) return;
      element.dataset.seconds = brief(seconds);
      element.classList.toggle("urgent", seconds < URGENT_SECONDS);
      element.setAttribute("aria-label", t("ui.seconds_left", { count: seconds }));
    },
  };
}
