/** Playing cards, `--card-width` wide. Below 56 px a card shows a compact face by itself. */

import { t } from "../base/i18n.js";
import { DRAWINGS, SUIT_PATHS } from "./card-art.js";
import { fill, h, svg } from "./dom.js";
import { animate } from "./motion.js";
import { playSound } from "./sound.js";

/** @typedef {string | null} Card Such as `As` or `Td`; null lies face down. */

/** The heights of the pips in the two side columns and in the middle one. @type {Record<string, number[][]>} */
const PIPS = {
  2: [[], [32, 108]],
  3: [[], [32, 70, 108]],
  4: [[32, 108], []],
  5: [[32, 108], [70]],
  6: [[32, 70, 108], []],
  7: [[32, 70, 108], [51]],
  8: [
    [32, 70, 108],
    [51, 89],
  ],
  9: [[30, 57, 83, 110], [70]],
  T: [
    [30, 57, 83, 110],
    [43.5, 96.5],
  ],
};

/** @param {string} rank */
export const rankLabel = (rank) => (rank === "T" ? "10" : rank);

/** "ace of spades". @param {Card} card */
export const cardName = (card) =>
  card
    ? t("card.name", { rank: t(`card.rank.${card[0]}`), suit: t(`card.suit.${card[1]}`) })
    : t("card.hidden");

/** A suit's sign, to set in text. @param {string} suit */
export const suitSign = (suit) =>
  svg(
    "svg",
    { class: "suit-sign", "data-suit": suit, viewBox: "-11 -11 22 22", "aria-hidden": true },
    pip(suit, 0, 0, 1),
  );

/**
 * @param {string} suit
 * @param {number} x
 * @param {number} y
 * @param {number} scale Negative turns it upside down.
 */
const pip = (suit, x, y, scale) =>
  svg("path", { d: SUIT_PATHS[suit], transform: `translate(${x} ${y}) scale(${scale})` });

/** @param {string} name */
function drawing(name) {
  const group = svg("g", { class: "drawing" });
  group.innerHTML = DRAWINGS[name];
  return group;
}

/**
 * @param {string} rank
 * @param {string} suit
 */
function middleOf(rank, suit) {
  if (rank === "A") return [svg("circle", { class: "halo", cx: 50, cy: 70, r: 29 }), pip(suit, 50, 70, 2.1)];
  if (rank in DRAWINGS) return [drawing(rank), pip(suit, 29.5, 22, 0.5), pip(suit, 70.5, 118, -0.5)];
  const [sides, middle] = PIPS[rank];
  const column = (/** @type {number} */ x, /** @type {number[]} */ heights) =>
    heights.map((y) => pip(suit, x, y, y > 70 ? -0.95 : 0.95));
  return [...column(34, sides), ...column(50, middle), ...column(66, sides)];
}

/** @param {string} card */
function facesOf([rank, suit]) {
  const label = rankLabel(rank);
  const squeeze = (/** @type {number} */ textLength) =>
    rank === "T" ? { textLength, lengthAdjust: "spacingAndGlyphs" } : {};
  const index = () => [svg("text", { x: 12, y: 23, ...squeeze(19) }, label), pip(suit, 12, 34, 0.68)];
  return [
    svg(
      "g",
      { class: "full" },
      middleOf(rank, suit),
      index(),
      svg("g", { transform: "rotate(180 50 70)" }, index()),
    ),
    svg(
      "g",
      { class: "compact" },
      svg("text", { x: 27, y: 50, ...squeeze(46) }, label),
      pip(suit, 24, 73, 1.4),
      pip(suit, 65, 105, 2.6),
    ),
  ];
}

/**
 * Changes what a card shows, at once.
 * @param {HTMLElement} element
 * @param {Card} card
 */
export function showCard(element, card) {
  if (element.dataset.card === (card ?? "back")) return element;
  element.dataset.card = card ?? "back";
  element.dataset.suit = card?.[1] ?? "";
  element.setAttribute("aria-label", cardName(card));
  fill(
    element,
    svg("svg", { viewBox: "0 0 100 140", "aria-hidden": true }, card ? facesOf(card) : drawing("back")),
  );
  return element;
}

/** It takes the classes `lifted` and `dimmed`. @param {Card} card */
export const playingCard = (card) => showCard(h("span", { class: "card", role: "img" }), card);

/** The outline of a card that is yet to come. */
export const cardSlot = () => h("span", { class: "card-slot" });

/**
 * Turns a card over.
 * @param {HTMLElement} element
 * @param {Card} card
 */
export async function flipCard(element, card) {
  playSound("flip");
  await animate(element, { scale: ["1 1", "0 1.06"] }, { duration: 120, easing: "ease-in" });
  showCard(element, card);
  await animate(element, { scale: ["0 1.06", "1 1"] }, { duration: 160, easing: "ease-out" });
}
