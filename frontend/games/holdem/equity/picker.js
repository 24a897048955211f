/** The deck to pick from. A narrow screen shows one suit at a time, and cards can be typed: A, then S. */

import { t } from "../../../base/i18n.js";
import { onKey } from "../../../base/keys.js";
import { playingCard, suitSign } from "../../../ui/cards.js";
import { h } from "../../../ui/dom.js";
import { RANKS, SUITS } from "./deal.js";

/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -RANKS.length, ArrowDown: RANKS.length };

/**
 * @param {(card: string) => void} onPick
 * @param {AbortSignal} signal
 */
export function cardPicker(onPick, signal) {
  const cards = SUITS.flatMap((suit) => RANKS.map((rank) => rank + suit));
  const buttons = cards.map((card) =>
    h("button", { type: "button", "data-pick": card, onclick: () => onPick(card) }, playingCard(card)),
  );
  const tabs = SUITS.map((suit, row) =>
    h(
      "button",
      {
        type: "button",
        class: "button",
        "aria-label": t(`card.suit.${suit}`),
        onclick: () => moveTo(row * RANKS.length),
      },
      suitSign(suit),
    ),
  );
  const deck = h("div", { class: "eq-deck", onkeydown: onArrow, onfocusin: onFocus }, buttons);
  let current = 0;

  /** The deck is one stop for Tab, and the arrows move within it. @param {number} index */
  function moveTo(index) {
    current = index;
    const suit = cards[index][1];
    for (const [at, button] of buttons.entries()) {
      button.tabIndex = at === index ? 0 : -1;
      button.classList.toggle("other-suit", cards[at][1] !== suit);
    }
    for (const [row, tab] of tabs.entries()) tab.ariaPressed = `${SUITS[row] === suit}`;
  }

  /** @param {FocusEvent} event */
  function onFocus(event) {
    moveTo(buttons.indexOf(/** @type {HTMLButtonElement} */ (event.target)));
  }

  /** @param {KeyboardEvent} event */
  function onArrow(event) {
    if (!(event.key in STEPS)) return;
    event.preventDefault();
    moveTo((current + STEPS[event.key] + cards.length) % cards.length);
    buttons[current].focus();
  }

  let typedRank = "";

  /** @param {string} key */
  function onTyped(key) {
    const rank = "10".includes(key) ? "T" : key.toUpperCase();
    const card = typedRank + key.toLowerCase();
    typedRank = RANKS.includes(rank) ? rank : "";
    for (const [at, button] of buttons.entries())
      button.classList.toggle("typed", cards[at][0] === typedRank);
    if (cards.includes(card)) onPick(card);
    return cards.includes(card) || typedRank !== "";
  }

  moveTo(0);
  onKey(onTyped, signal);
  return {
    element: h(
      "div",
      { class: "eq-picker", role: "group", "aria-label": t("equity.deck") },
      h("div", { class: "eq-suits" }, tabs),
      deck,
    ),
    /** @param {string[]} dealt */
    show(dealt) {
      for (const [at, button] of buttons.entries()) button.ariaPressed = `${dealt.includes(cards[at])}`;
    },
  };
}
