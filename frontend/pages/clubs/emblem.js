/** A club's initial on a chip of its own colour. */

import { avatar } from "../../ui/avatar.js";

/** @param {{ name: string }} club */
export function emblem({ name }) {
  const chip = avatar({ name });
  chip.classList.add("club-emblem");
  return chip;
}
