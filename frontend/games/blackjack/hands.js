/** One player's hands, side by side. */

/** @import { Spot } from "./spot.js" */
/** @import { Hand } from "./types.js" */
import { fill, h } from "../../ui/dom.js";
import { createSpot } from "./spot.js";

export const NO_CARDS = { cards: [], total: 0, soft: false };

/** @param {string} className */
export function createHands(className) {
  const hands = {
    element: h("div", { class: className }),
    /** @type {Spot[]} */
    spots: [],
    /** @param {Spot[]} spots */
    lay(spots) {
      hands.spots = spots;
      hands.element.dataset.count = `${spots.length}`;
      fill(
        hands.element,
        spots.map(({ element }) => element),
      );
    },
    /** @param {number | null} active */
    point(active) {
      for (const [index, { element }] of hands.spots.entries()) {
        element.setAttribute("aria-current", `${index === active && hands.spots.length > 1}`);
      }
    },
    clear() {
      hands.lay([createSpot("hand")]);
      hands.spots[0].show(NO_CARDS, false);
    },
    /**
     * @param {Hand[]} held
     * @param {number | null} active
     */
    show(held, active) {
      if (held.length === 0) return hands.clear();
      hands.lay(held.map((_, index) => hands.spots[index] ?? createSpot("hand")));
      for (const [index, hand] of held.entries()) hands.spots[index].show(hand, index === active);
      hands.point(active);
    },
  };
  return hands;
}
