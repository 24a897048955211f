/** Everything that lies on the table. `dealing.js` moves it; this draws it. */

/** @import { View } from "./types.js" */
import { number, t } from "../../base/i18n.js";
import { chipStack } from "../../ui/chips.js";
import { classes, fill, h } from "../../ui/dom.js";
import { createHands, NO_CARDS } from "./hands.js";
import { feltPrint } from "./print.js";
import { createShoe } from "./shoe.js";
import { createSpot } from "./spot.js";
import { netOf, netText, resultText } from "./wording.js";

/** @typedef {ReturnType<typeof createFelt>} Felt */

const CARD_MILLISECONDS = 240;

/** @param {HTMLElement} counsel The coach's card, which may cover the printed rules. */
export function createFelt(counsel) {
  const dealer = createSpot("dealer");
  const hands = createHands("bj-hands");
  const print = h("div", { class: "bj-print" });
  const banner = h("div", { class: "bj-banner" });
  const bank = h("div", { class: "bj-bank" });
  const insurance = h("div", { class: "bj-insurance" });
  const shoe = createShoe();

  const felt = {
    element: h(
      "div",
      { class: "bj-table" },
      h("div", { class: "bj-corner" }, bank, insurance),
      dealer.element,
      shoe.element,
      h("div", { class: "bj-middle" }, print, counsel, banner),
      hands.element,
    ),
    dealer,
    hands,
    pace: CARD_MILLISECONDS,
    /** What is on show, which runs behind the game while events are being played. */
    chips: 0,
    bank,
    banner,
    insurance,
    shoe: shoe.box,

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
      hands.clear();
      felt.showInsurance(0);
      fill(banner);
    },
    /** @param {View} view */
    showRound(view) {
      if (view.hands.length === 0) return felt.clear();
      dealer.show(view.dealer, false);
      hands.show(view.hands, view.active_hand);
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
      shoe.draw(view);
    },
  };
  return felt;
}

/** @param {View} view */
export function bannerOf(view) {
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
