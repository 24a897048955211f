/** The shoe, and how much is left in it. */

/** @import { View } from "./types.js" */
import { t } from "../../base/i18n.js";
import { playingCard } from "../../ui/cards.js";
import { h } from "../../ui/dom.js";

export function createShoe() {
  const box = h("div", { class: "bj-shoe-box", "aria-hidden": true }, playingCard(null));
  const count = h("small");
  return {
    element: h("div", { class: "bj-shoe" }, box, count),
    box,
    /** @param {View} view */
    draw({ shoe: { cards, cut }, rules }) {
      const lastRound = rules.penetration > 0 && cards <= cut;
      box.style.setProperty("--left", `${cards / (52 * rules.decks)}`);
      count.textContent = lastRound ? t("blackjack.shoe.cut") : t("blackjack.shoe.cards", { count: cards });
    },
  };
}
