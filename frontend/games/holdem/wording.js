/** Hands, pots and blinds in words. */

/** @import { Award, NamedHand, Scene, View } from "./types.js" */
import { compact, list, t } from "../../base/i18n.js";
import { rankLabel } from "../../ui/cards.js";
import { isContending } from "./reading.js";

const RANKS = "A23456789TJQKA";
/** @type {Record<string, string>} */
const SUIT_SIGNS = { c: "♣", d: "♦", h: "♥", s: "♠" };

/** "10♠ K♦", never as emoji. @param {string[]} cards */
export const cardsInText = (cards) =>
  cards.map(([rank, suit]) => `${rankLabel(rank)}${SUIT_SIGNS[suit]}\ufe0e`).join(" ");

/** @param {string} rank */
const one = (rank) => t(`holdem.rank.${rank}`, { count: 1 });
/** @param {string} rank */
const many = (rank) => t(`holdem.rank.${rank}`, { count: 2 });

/** @param {NamedHand} hand */
const kindOf = ({ category, ranks }) =>
  category === "straight_flush" && ranks[0] === "A" ? "royal_flush" : category;

/** "Two pair". @param {NamedHand} hand */
export const shortName = (hand) => t(`holdem.category.${kindOf(hand)}`);

/**
 * The place among a hand's ranks at which it beats the closest of the hands shown beside it.
 * @param {NamedHand} hand
 * @param {View} view
 */
function decidingPlace({ category, ranks }, view) {
  const shown = view.seats.flatMap((seat) => (seat.hand?.category === category ? [seat.hand.ranks] : []));
  // The log also tells of hands that have left the felt.
  if (!shown.some((other) => `${other}` === `${ranks}`)) return 0;
  const places = shown.map((other) => {
    const place = ranks.findIndex((rank, index) => rank !== other[index]);
    return RANKS.lastIndexOf(ranks[place]) > RANKS.lastIndexOf(other[place]) ? place : 0;
  });
  return Math.max(...places);
}

/**
 * "Two pair, aces and sixes, queen kicker". Where rivals have the first kicker too, it names the one that won.
 * @param {NamedHand} hand
 * @param {View} view
 */
export function handName(hand, view) {
  const [first, second = first] = hand.ranks;
  const place = decidingPlace(hand, view);
  const kicker = hand.ranks[Math.max(place, hand.category === "two_pair" ? 2 : 1)] ?? first;
  const kind = hand.category === "flush" && place > 0 ? "close_flush" : kindOf(hand);
  return t(`holdem.hand.${kind}`, {
    high: one(first),
    low: one(RANKS[Math.max(0, RANKS.lastIndexOf(first) - 4)]),
    firsts: many(first),
    seconds: many(second),
    kicker: one(kicker),
  });
}

/**
 * A sentence about a seat, which speaks to the reader if the seat is theirs.
 * @param {string} key Of a string that has a twin ending in `.you`.
 * @param {number} seat
 * @param {Scene} scene
 * @param {Record<string, string | number>} [values]
 */
export const about = (key, seat, scene, values = {}) =>
  t(seat === scene.seat && scene.mode === "play" ? `${key}.you` : key, {
    name: scene.nameOf(seat),
    ...values,
  });

/**
 * "Ana wins 240", or "Side pot: Ana wins 240".
 * @param {Award} award
 * @param {Scene} scene
 * @param {"main" | "side" | null} [which]
 */
export function potWon({ winners, chips, side_pot }, scene, which = side_pot ? "side" : null) {
  const win =
    winners.length === 1
      ? about(which ? "holdem.pot_wins" : "holdem.wins", winners[0], scene, { chips })
      : t("holdem.split", { names: list(winners.map(scene.nameOf)), chips });
  return which ? t(`holdem.${which}_pot_won`, { win }) : win;
}

/**
 * The hand that took a pot, or that none was needed. A hand history may name no hand and yet have a showdown.
 * @param {Award} award
 * @param {View} view
 * @param {Scene} scene
 */
export function wonWith({ hand, side_pot }, view, { mode }) {
  if (hand) return handName(hand, view);
  const contested = mode === "replay" && view.seats.filter(isContending).length > 1;
  return side_pot || contested ? null : t("holdem.unshown.won");
}

/** "10/20", or "20" with no small blind. @param {{ small_blind: number, big_blind: number }} stakes */
export const blindsOf = ({ small_blind, big_blind }) =>
  small_blind ? `${compact(small_blind)}/${compact(big_blind)}` : compact(big_blind);

/** "Blinds 10/20, ante 2". @param {{ small_blind: number, big_blind: number, ante: number }} stakes */
export function stakesOf({ small_blind, big_blind, ante }) {
  const key = small_blind ? "holdem.stakes" : `holdem.stakes.${big_blind ? "one_blind" : "no_blinds"}`;
  const stakes = t(key, { blinds: blindsOf({ small_blind, big_blind }) });
  return ante ? t("holdem.stakes_with_ante", { stakes, ante: compact(ante) }) : stakes;
}
