/** A player's token: their initial on a colour made from their name, or a robot for a program. */

import { h } from "./dom.js";
import { icon } from "./icons.js";

/** `--avatar-size` wide. @param {{ name: string, kind?: string }} player */
export function avatar({ name, kind = "person" }) {
  const letters = [...name];
  const hue = letters.reduce((sum, letter) => (sum * 31 + (letter.codePointAt(0) ?? 0)) % 360, 7);
  const initial = letters.find((letter) => /[\p{L}\p{N}]/u.test(letter))?.toUpperCase();
  return h(
    "span",
    {
      class: "avatar",
      "aria-hidden": true,
      style: { "--hue": hue },
      "data-initial": kind === "person" && initial,
    },
    kind === "person" ? !initial && icon("user") : icon("bot"),
  );
}
