/** The picture that counts the misses, and the player's choice of it. */

import { t } from "../../base/i18n.js";
import { preference, setPreference } from "../../base/preferences.js";
import { segmented } from "../../ui/controls.js";
import { fill, svg } from "../../ui/dom.js";
import { flower } from "./flower.js";
import { gallows } from "./gallows.js";

const PREFERENCE = "hangman.picture";
const CHANGED = "hangman-picture";

export const FLOWER_ICON =
  "M12 7a2 2 0 1 0 0 4 2 2 0 0 0 0-4zM9.3 5.5a2.7 2.7 0 1 1 5.4 0 2.8 2.8 0 1 1 1.5 5 2.7 2.7 0 1 1-4.2 3.2 2.7 2.7 0 1 1-4.2-3.2 2.8 2.8 0 1 1 1.5-5zM12 14v7.5";
const GALLOWS_ICON = "M3 21h12M7 21V3h11v4M7 8l5-5M18 7a2.2 2.2 0 1 0 0 4.4A2.2 2.2 0 0 0 18 7z";

export const isGentle = () => preference(PREFERENCE, /** @type {string} */ ("gallows")) === "flower";

/** @param {boolean} gentle */
export function setGentle(gentle) {
  setPreference(PREFERENCE, gentle ? "flower" : "gallows");
  document.dispatchEvent(new Event(CHANGED));
}

export const pictureChoice = () =>
  segmented({
    label: t("hangman.picture"),
    value: isGentle(),
    onChange: setGentle,
    options: [
      { value: false, label: t("hangman.picture.gallows"), icon: GALLOWS_ICON },
      { value: true, label: t("hangman.picture.flower"), icon: FLOWER_ICON },
    ],
  }).element;

/**
 * Holds whichever picture is chosen, and follows the choice.
 * @param {AbortSignal} signal
 * @param {() => void} onSwap The new picture is to be shown.
 */
export function easel(signal, onSwap) {
  const element = svg("svg", { class: "hm-picture", viewBox: "0 0 200 200", "aria-hidden": true });
  const chosen = () => {
    const picture = isGentle() ? flower() : gallows();
    fill(element, picture.element);
    return picture;
  };
  const held = { element, picture: chosen() };
  const swap = () => {
    held.picture = chosen();
    onSwap();
  };
  document.addEventListener(CHANGED, swap, { signal });
  return held;
}
