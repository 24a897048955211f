/** The plaque that says who took the pot, and with what. */

/** @import { Award, Scene, View } from "./types.js" */
import { asPlayed } from "../../shell/holders.js";
import { h } from "../../ui/dom.js";
import { potWon, shortName, wonWith } from "./wording.js";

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

/** Pots that go the same way are told as one. @param {Award[]} awards */
function merged(awards) {
  /** @type {Map<string, Award>} */
  const pots = new Map();
  for (const award of awards) {
    const alike = pots.get(`${award.winners}`);
    pots.set(`${award.winners}`, alike ? { ...alike, chips: alike.chips + award.chips } : award);
  }
  return [...pots.values()];
}

/** @param {View} view @param {Scene} present */
export function resultOf(view, present) {
  const scene = asPlayed(present);
  const brief = { ...scene, nameOf: (/** @type {number} */ seat) => clipped(scene.nameOf(seat)) };
  const pots = merged(view.awards);
  const [main] = pots;
  const won = scene.seat !== null && main.winners.includes(scene.seat);
  const plaque = { class: won ? "plaque won" : "plaque" };
  if (pots.length === 1) {
    const reason = wonWith(main, view, scene);
    return h("div", plaque, potWon(main, brief), reason && h("small", {}, reason));
  }
  // A line each, or the plaque would cover the far seats of a phone. The log names the kickers.
  const lines = pots.map((pot) => {
    const which = pot === main && !pot.side_pot ? "main" : "side";
    const told = [potWon(pot, brief, which), pot.hand && ` · ${shortName(pot.hand)}`];
    return h("small", { class: pot === main ? null : "holdem-side-pots" }, told);
  });
  const further = lines.length > 2 && h("div", { class: "holdem-further-pots" }, lines.slice(2));
  return h("div", plaque, lines.slice(0, 2), further);
}
