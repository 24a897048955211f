/** Keyboard shortcuts. A control with `data-key` is clicked by that key, so its hint is never out of date. */

import { preference } from "./preferences.js";

const TYPED_INTO = "input:not([type=range], [type=checkbox], [type=radio]), textarea, select";
const PRESSED_BY_KEY = "button, a[href], summary, [type=checkbox], [type=radio]";

/** @type {Set<(key: string) => boolean>} */
const listeners = new Set();

/** A button that has the focus only because it was clicked does not keep Enter. @type {Element | null} */
let clicked = null;

addEventListener("pointerdown", ({ target }) => {
  clicked = target instanceof Element ? target.closest(PRESSED_BY_KEY) : null;
});

/** Whether the key is the focused control's own, or is a letter while shortcuts are switched off. */
function isTaken(/** @type {KeyboardEvent} */ event) {
  const target = event.target instanceof Element ? event.target : document.body;
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey || event.isComposing)
    return true;
  if (target.matches(TYPED_INTO)) return true;
  if (event.key === "Enter" || event.key === " ")
    return event.repeat || (target !== clicked && target.matches(PRESSED_BY_KEY));
  if (event.key.length > 1) return target.matches("input");
  return event.repeat || !preference("shortcuts", true);
}

/**
 * Hears keys that no control has claimed, under the same conditions as shortcuts.
 * @param {(key: string) => boolean} listener Says whether it used the key.
 * @param {AbortSignal} signal
 */
export function onKey(listener, signal) {
  listeners.add(listener);
  signal.addEventListener("abort", () => listeners.delete(listener));
}

/** @param {KeyboardEvent} event */
export function pressShortcut(event) {
  if (event.key === "Tab") clicked = null;
  if (!event.key || isTaken(event)) return;
  const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
  const key = event.key === " " ? "space" : event.key.toLowerCase();
  /** @type {NodeListOf<HTMLElement>} */
  const controls = (dialog ?? document).querySelectorAll(`[data-key~="${CSS.escape(key)}"]:not(:disabled)`);
  const control = [...controls].find((candidate) => candidate.getClientRects().length > 0);
  control?.click();
  if (control || (!dialog && [...listeners].some((listener) => listener(event.key)))) event.preventDefault();
}
