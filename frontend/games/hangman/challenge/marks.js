/** How one word went, as a small square or as a line. */

import { t } from "../../../base/i18n.js";
import { h } from "../../../ui/dom.js";
import { icon } from "../../../ui/icons.js";
import { missesText } from "../describe.js";
import { MAX_MISSES } from "../types.js";

/** @param {number | null} misses Null for a word that is not played. */
const kindOf = (misses) => (misses === null ? "unplayed" : misses < MAX_MISSES ? "won" : "lost");

/** @param {number | null} misses */
function wording(misses) {
  if (misses === null) return t("hangman.challenge.unplayed");
  return misses < MAX_MISSES ? missesText(misses) : t("hangman.challenge.unsolved");
}

/** The misses that a character of an entrant's `marks` stands for. @param {string} mark */
export const missesOf = (mark) => (mark === "-" ? null : Number(mark));

/** @param {string} word @param {number | null} misses */
export function markSquare(word, misses) {
  const [kind, label] = [kindOf(misses), `${word}: ${wording(misses)}`];
  const attributes = { class: kind, role: "img", title: label, "aria-label": label };
  return h("i", attributes, kind === "lost" ? icon("close") : misses);
}

/** @param {string} word @param {number | null} misses @param {string | null} [clue] */
export const wordLine = (word, misses, clue) =>
  h(
    "li",
    { class: kindOf(misses) },
    icon({ won: "check", lost: "close", unplayed: "minus" }[kindOf(misses)]),
    h("b", {}, word),
    h("small", {}, wording(misses)),
    clue && h("span", {}, clue),
  );
