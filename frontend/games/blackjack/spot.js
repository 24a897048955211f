/** A place on the felt: the dealer's cards, or one of the player's hands with its bet. */

/** @import { Hand, Holding } from "./types.js" */
import { number, signed, t } from "../../base/i18n.js";
import { cardSlot, playingCard, showCard } from "../../ui/cards.js";
import { chipStack } from "../../ui/chips.js";
import { fill, h } from "../../ui/dom.js";
import { totalText } from "./wording.js";

/** @typedef {ReturnType<typeof createSpot>} Spot */

/** @param {"dealer" | "hand"} kind */
export function createSpot(kind) {
  const fan = h("div", { class: "bj-fan" });
  const total = h("span", { class: "bj-total" });
  const stake = h("span", { class: "bj-stake" });
  const element = h(
    "div",
    { class: `bj-spot bj-${kind}`, role: "group", "aria-label": t(`blackjack.${kind}`) },
    fan,
    h("div", { class: "bj-tags" }, total, kind === "hand" && stake),
  );
  const cards = () => [...fan.querySelectorAll(/** @type {"span"} */ (".card"))];

  /**
   * @param {{ total: number, soft: boolean }} count
   * @param {boolean} open Whether the hand can still go either way.
   */
  function showTotal(count, open) {
    total.hidden = count.total === 0;
    total.textContent = open ? totalText(count) : number(count.total);
    element.toggleAttribute("data-bust", count.total > 21);
  }

  /** @param {number} amount */
  const showStake = (amount) => fill(stake, chipStack(amount));

  return {
    element,
    stake,
    cards,
    showTotal,
    showStake,
    /** @param {HTMLElement} card */
    add(card) {
      fill(fan, cards(), card);
    },
    /**
     * @param {Holding & Partial<Hand>} holding
     * @param {boolean} open
     */
    show(holding, open) {
      const lying = cards();
      const faces = holding.cards.map((card, place) =>
        lying[place] ? showCard(lying[place], card) : playingCard(card),
      );
      fill(fan, faces.length > 0 ? faces : cardSlot());
      showTotal(holding, open);
      showStake(holding.bet ?? 0);
      const { outcome, net } = holding;
      element.dataset.outcome = outcome ?? "";
      if (outcome) fill(stake, outcomeTag(outcome, net ?? 0));
    },
  };
}

/**
 * @param {string} outcome
 * @param {number} net
 */
const outcomeTag = (outcome, net) =>
  h(
    "span",
    { class: "bj-outcome" },
    h("span", { class: net === 0 ? null : "bj-verdict" }, t(`blackjack.outcome.${outcome}`)),
    net !== 0 && [" ", h("b", {}, signed(net))],
  );
