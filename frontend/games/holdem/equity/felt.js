/** The board and the hands as they lie on the felt, each hand with its equity. */

/** @import { Deal, Place } from "./deal.js" */
/** @import { HandEquity } from "./request.js" */
import { percent, t } from "../../../base/i18n.js";
import { button } from "../../../ui/button.js";
import { cardSlot, playingCard } from "../../../ui/cards.js";
import { classes, h } from "../../../ui/dom.js";
import { editRange, rangeName } from "../solver/ranges/editor.js";
import { cardsIn, MAX_HANDS, MIN_HANDS, UNKNOWN } from "./deal.js";

/** @typedef {{ boards: number, byHand: Map<Place[], HandEquity> }} Outcome */
/** @typedef {(edit: () => void) => void} Change Makes an edit to the deal, and shows what comes of it. */

/** A share that is merely small never reads as none, nor a large one as certain. @param {number} share */
export function odds(share) {
  if (share > 0 && share < 0.001) return `<${percent(0.001, 1)}`;
  if (share > 0.999 && share < 1) return `>${percent(0.999, 1)}`;
  return percent(share, Number.isInteger(share) ? 0 : 1);
}

/**
 * @param {Deal} deal
 * @param {Place} place
 * @param {string} name
 * @param {Change} change
 */
function placeButton(deal, place, name, change) {
  const { card } = place;
  return h(
    "button",
    {
      type: "button",
      class: "eq-place",
      "aria-current": place === deal.next ? "true" : null,
      onclick: () => change(() => deal.choose(place)),
    },
    h("span", { class: "visually-hidden" }, `${name}:`),
    card ? playingCard(card) : cardSlot(),
    h("span", { class: "visually-hidden" }, t(card ? "equity.take_back" : "equity.empty")),
  );
}

/**
 * @param {Deal} deal
 * @param {Change} change
 */
export function boardOf(deal, change) {
  const streets = Object.entries({ flop: [0, 3], turn: [3, 4], river: [4, 5] });
  return streets.map(([street, [from, to]]) => {
    const name = t(`equity.${street}`);
    const places = deal.board.slice(from, to).map((place) => placeButton(deal, place, name, change));
    return h("div", {}, h("div", { class: "eq-cards" }, places), h("p", { class: "felt-print" }, name));
  });
}

/**
 * @param {Place[]} hand
 * @param {Outcome | null} outcome
 */
function figuresOf(hand, outcome) {
  const result = outcome?.byHand.get(hand);
  const [win, tie] = outcome && result ? [result.win / outcome.boards, result.tie / outcome.boards] : [0, 0];
  return [
    h("strong", { class: "eq-equity" }, result ? odds(result.equity) : "–"),
    h("div", { class: "eq-bar", style: { "--win": win, "--tie": tie } }),
    h(
      "p",
      { class: "eq-split" },
      result && [
        h("span", {}, t("equity.wins", { share: odds(win) })),
        " ",
        h("span", {}, t("equity.ties", { share: odds(tie) })),
      ],
    ),
  ];
}

/**
 * @param {Deal} deal
 * @param {Outcome | null} outcome
 * @param {Change} change
 */
export function handsOf(deal, outcome, change) {
  const best = Math.max(...[...(outcome?.byHand.values() ?? [])].map(({ equity }) => equity));
  const hands = deal.hands.map((hand, index) => {
    const name = t("equity.hand", { number: index + 1 });
    const remove = button({
      label: t("equity.remove", { number: index + 1 }),
      icon: "close",
      iconOnly: true,
      tone: "quiet",
      onClick: () => change(() => deal.removeHand(hand)),
    });
    const range = deal.ranges.get(hand);
    async function chooseRange() {
      const chosen = await editRange(name, range ?? UNKNOWN);
      change(() => deal.setRange(hand, chosen));
    }
    const faceDown = h(
      "button",
      {
        type: "button",
        class: "eq-place eq-cards eq-range",
        "aria-label": t("equity.edit_range", { number: index + 1 }),
        onclick: chooseRange,
      },
      hand.map(() => playingCard(null)),
    );
    const swap = h(
      "button",
      {
        type: "button",
        class: "eq-swap",
        onclick: range ? () => change(() => deal.setRange(hand, "")) : chooseRange,
      },
      t(range ? "equity.use_cards" : "equity.use_range"),
    );
    const stands = range ?? (cardsIn(hand).length === 0 && deal.playing.get(hand));
    return h(
      "li",
      { class: classes("eq-hand", outcome?.byHand.get(hand)?.equity === best && "ahead") },
      range
        ? faceDown
        : h(
            "div",
            { class: "eq-cards" },
            hand.map((place) => placeButton(deal, place, name, change)),
          ),
      h(
        "div",
        { class: "eq-figures" },
        h("h2", { class: "eyebrow" }, name),
        stands && h("p", { class: "eq-held" }, rangeName(stands)),
        figuresOf(hand, outcome),
        (range || cardsIn(hand).length === 0) && swap,
      ),
      deal.hands.length > MIN_HANDS && remove,
    );
  });
  if (deal.hands.length === MAX_HANDS) return hands;
  const add = button({
    label: t("equity.add"),
    icon: "plus",
    key: "n",
    tone: "quiet",
    onClick: () => change(() => deal.addHand()),
  });
  return [...hands, h("li", { class: "eq-add" }, add)];
}
