/** The plaque that says who took the pot, and with what. */

/** @import { Award, Scene, View } from "./types.js" */
import { list, t } from "../../base/i18n.js";
import { h } from "../../ui/dom.js";
import { handName, potWon } from "./wording.js";

/** In letters. A longer name would spread the plaque over the seats. */
const LONGEST_NAME = 12;

/** @param {string} name */
function clipped(name) {
  // Older browsers cannot tell letters from their marks.
  const letters = Intl.Segmenter
    ? Array.from(new Intl.Segmenter().segment(name), ({ segment }) => segment)
    : [...name];
  if (letters.length <= LONGEST_NAME) return name;
  const kept = letters.slice(0, LONGEST_NAME - 1).join("");
  return `${kept.trimEnd()}…`;
}

/** @param {Award[]} awards */
const chipsIn = (awards) => awards.reduce((sum, { chips }) => sum + chips, 0);

/** @param {Award[]} sides @param {Scene} scene */
function sidePots(sides, scene) {
  if (sides.length === 1) return potWon({ ...sides[0], side_pot: 1 }, scene);
  const winners = [...new Set(sides.flatMap((pot) => pot.winners))];
  return t("holdem.side_pots_won", { chips: chipsIn(sides), names: list(winners.map(scene.nameOf)) });
}

/** Pots that all go the same way are told as one. @param {Award[]} awards */
function merged(awards) {
  const [main] = awards;
  if (awards.some(({ winners }) => `${winners}` !== `${main.winners}`)) return awards;
  return [{ ...main, chips: chipsIn(awards) }];
}

/** @param {View} view @param {Scene} scene */
export function resultOf(view, scene) {
  const brief = { ...scene, nameOf: (/** @type {number} */ seat) => clipped(scene.nameOf(seat)) };
  const [main, ...sides] = merged(view.awards);
  const won = view.seat !== null && main.winners.includes(view.seat);
  return h(
    "div",
    { class: won ? "plaque won" : "plaque" },
    potWon(main, brief),
    main.hand && h("small", {}, handName(main.hand, view)),
    sides.length > 0 && h("small", { class: "holdem-side-pots" }, sidePots(sides, brief)),
  );
}
