/** Everything that lies on the table. `dealing.js` moves it; this draws it. */

/** @import { Spot } from "./spot.js" */
/** @import { View } from "./types.js" */
import { number, t } from "../../base/i18n.js";
import { playingCard } from "../../ui/cards.js";
import { chipStack } from "../../ui/chips.js";
import { classes, fill, h } from "../../ui/dom.js";
import { feltPrint } from "./print.js";
import { createSpot } from "./spot.js";
import { netOf, netText, resultText } from "./wording.js";

/** @typedef {ReturnType<typeof createFelt>} Felt */

const NO_CARDS = { cards: [], total: 0, soft: false };

/** @param {HTMLElement} counsel The coach's card, which may cover the printed rules. */
export function createFelt(counsel) {
  const dealer = createSpot("dealer");
  const hands = h("div", { class: "bj-hands" });
  const print = h("div", { class: "bj-print" });
  const banner = h("div", { class: "bj-banner" });
  const bank = h("div", { class: "bj-bank" });
  const insurance = h("div", { class: "bj-insurance" });
  const shoeBox = h("div", { class: "bj-shoe-box", "aria-hidden": true }, playingCard(null));
  const shoeCount = h("small");
  const shoe = h("div", { class: "bj-shoe" }, shoeBox, shoeCount);

  const felt = {
    element: h(
      "div",
      { class: "bj-table" },
      h("div", { class: "bj-corner" }, bank, insurance),
      dealer.element,
      shoe,
      h("div", { class: "bj-middle" }, print, counsel, banner),
      hands,
    ),
    dealer,
    /** @type {Spot[]} */
    spots: [],
    /** What is on show, which runs behind the game while events are being played. */
    chips: 0,
    bank,
    banner,
    insurance,
    shoe: shoeBox,

    /** @param {Spot[]} spots */
    seat(spots) {
      felt.spots = spots;
      hands.dataset.count = `${spots.length}`;
      fill(
        hands,
        spots.map(({ element }) => element),
      );
    },
    /** @param {number | null} active */
    point(active) {
      for (const [index, { element }] of felt.spots.entries()) {
        element.setAttribute("aria-current", `${index === active && felt.spots.length > 1}`);
      }
    },
    /** @param {number} chips */
    showChips(chips) {
      felt.chips = chips;
      fill(
        bank,
        chipStack(chips, { label: false }),
        h("b", {}, number(chips)),
        h("small", {}, t("blackjack.chips")),
      );
    },
    /** @param {number} amount */
    showInsurance(amount) {
      fill(insurance, amount > 0 && [chipStack(amount), h("small", {}, t("blackjack.play.insure"))]);
    },
    clear() {
      dealer.show(NO_CARDS, false);
      felt.seat([createSpot("hand")]);
      felt.spots[0].show(NO_CARDS, false);
      felt.showInsurance(0);
      fill(banner);
    },
    /** @param {View} view */
    showRound(view) {
      if (view.hands.length === 0) return felt.clear();
      dealer.show(view.dealer, false);
      felt.seat(view.hands.map((_, index) => felt.spots[index] ?? createSpot("hand")));
      for (const [index, hand] of view.hands.entries())
        felt.spots[index].show(hand, index === view.active_hand);
      felt.point(view.active_hand);
      felt.showInsurance(view.phase === "betting" ? 0 : view.insurance);
      fill(banner, bannerOf(view));
    },
    /**
     * @param {View} view
     * @param {number} chips
     */
    draw(view, chips) {
      if (!print.hasChildNodes()) fill(print, feltPrint(view.rules, view.house_edge));
      felt.showRound(view);
      felt.showChips(chips);
      const { cards, cut } = view.shoe;
      const lastRound = view.rules.penetration > 0 && cards <= cut;
      shoeBox.style.setProperty("--left", `${cards / (52 * view.rules.decks)}`);
      shoeCount.textContent = lastRound
        ? t("blackjack.shoe.cut")
        : t("blackjack.shoe.cards", { count: cards });
    },
  };
  return felt;
}

/** @param {View} view */
function bannerOf(view) {
  if (view.phase === "insurance") {
    return h(
      "p",
      { class: "plaque" },
      t("blackjack.insurance.ask"),
      h("small", {}, t("blackjack.insurance.terms")),
    );
  }
  if (view.phase !== "betting") return null;
  const net = netOf(view);
  const tone = classes("plaque bj-result", net > 0 && "won", net < 0 && "lost");
  return h("p", { class: tone }, netText(net), h("small", {}, resultText(view)));
}
