/** A switch in a corner of the table. */

import { button } from "../../ui/button.js";

/** @param {{ label: string, icon: string, place: string, key?: string, onClick: () => unknown }} options */
export function cornerSwitch({ place, ...options }) {
  const element = button({ ...options, iconOnly: true, tone: "quiet", class: `hm-corner ${place}` });
  // A click leaves the focus alone, so that Enter still deals the next word.
  element.addEventListener("mousedown", (event) => event.preventDefault());
  return element;
}
