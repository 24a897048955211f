/** The show: how each event moves across the felt, and how long it is left to sink in. */

/** @import { Felt } from "./felt.js" */
/** @import { Scene, View } from "./types.js" */
import { flipCard, showCard } from "../../ui/cards.js";
import { flyChips } from "../../ui/chips.js";
import { confetti } from "../../ui/confetti.js";
import { animate, boxOf, centreOf, pause, pop, slide } from "../../ui/motion.js";
import { playSound } from "../../ui/sound.js";
import { isAllIn } from "./odds.js";
import { facesOf, isContending, isInHand, seatIn } from "./reading.js";

/**
 * @typedef {object} Moment
 * @property {Felt} felt
 * @property {Scene} scene
 * @property {View} before
 * @property {View} after
 * @property {(view: View) => void} put Draws a view at once. `after` is drawn anyway when the show ends.
 */

/** In milliseconds. With its chips' flight, a bot's move takes less than the second that clocks allow it. */
const THINKING = 420;
const THINKING_UNWATCHED = 120;
const SUSPENSE = 1150;

/** @param {Element} row */
const cardsIn = (row) => /** @type {HTMLElement[]} */ ([...row.children]);

/**
 * Turns over cards that have already been drawn face up.
 * @param {HTMLElement[]} elements
 * @param {string[]} cards
 */
const turnOver = (elements, cards) =>
  Promise.all(
    elements.map(async (element, place) => {
      showCard(element, null);
      await pause(place * 110);
      await flipCard(element, facesOf(cards)[place]);
    }),
  );

/** @param {Element} cards @param {Element} muck */
function discard(cards, muck) {
  const [from, to] = [centreOf(cards), centreOf(muck)];
  playSound("card");
  return animate(cards, [{ translate: `${(to.x - from.x) / 2}px ${(to.y - from.y) / 2}px`, opacity: 0 }]);
}

/** @type {Record<string, (event: any, moment: Moment) => Promise<unknown>>} */
export const SHOWS = {
  async hand_started({ order }, { felt, after, put }) {
    put(after);
    playSound("shuffle");
    const hands = order.map((/** @type {number} */ seat) => cardsIn(felt.seats()[seat].cards));
    const dealt = [0, 1].flatMap((round) =>
      hands.flatMap((/** @type {Element[]} */ cards) => cards[round] ?? []),
    );
    await Promise.all(dealt.map((card, place) => slide(card, felt.board, { delay: place * 30 })));
  },

  async posted({ seat, kind }, { felt, after, put }) {
    put(after);
    if (kind === "ante") return;
    playSound("chip");
    await pop(felt.seats()[seat].bet);
  },

  async hole_cards_dealt({ seat, cards }, { felt, after, put }) {
    put(after);
    if (seat === after.seat) await turnOver(cardsIn(felt.seats()[seat].cards), cards);
  },

  async acted({ seat, kind, paid }, { felt, scene, before, after, put }) {
    const drawing = felt.seats()[seat];
    const hurried = !scene.session?.shared && scene.mode === "play" && !isInHand(before);
    if (
      scene.mode !== "replay" &&
      scene.seats.some((taken) => taken.seat === seat && taken.kind === "house")
    ) {
      put({ ...before, to_act: seat });
      await pause(hurried ? THINKING_UNWATCHED : THINKING);
    }
    if (kind === "fold" && seat !== after.seat && !hurried) await discard(drawing.cards, felt.board);
    put(after);
    playSound(paid ? "chip" : "tap");
    if (paid) await Promise.all([slide(drawing.bet, drawing.plate), pop(drawing.remark)]);
    else if (kind === "check") await pop(drawing.remark);
  },

  async bets_gathered(_, { felt, before, after, put }) {
    const bettors = before.seats.filter(({ bet }) => bet > 0);
    await pause(bettors.length > 0 ? 220 : 0);
    const flights = bettors.map(({ seat, bet }) => ({ bet, from: boxOf(felt.seats()[seat].bet) }));
    put({ ...after, pots: before.pots });
    await Promise.all(flights.map(({ from, bet }) => flyChips(from, felt.pot, bet)));
  },

  async board_dealt({ cards }, { felt, scene, before, after }) {
    await pause(isAllIn(before) ? SUSPENSE : 120);
    // Only the felt: the odds and the hands' names must wait for the cards.
    felt.draw({ ...before, board: after.board, street: after.street }, scene);
    await turnOver(cardsIn(felt.board).slice(-cards.length), cards);
  },

  async cards_shown({ seat, cards }, { felt, scene, before, after }) {
    felt.draw(after, scene);
    const seen = seat === after.seat || `${seatIn(before, seat)?.cards}` === `${cards}`;
    if (!seen) await turnOver(cardsIn(felt.seats()[seat].cards), cards);
  },

  async pot_awarded({ winners, shares, side_pot, hand }, { felt, scene, after, put }) {
    await pause(hand ? 500 : 0);
    put(after);
    const reader = scene.mode === "play" ? after.seat : null;
    if (winners.includes(reader)) {
      playSound("win");
      if (hand && !side_pot) confetti(felt.result);
    } else if (!side_pot && isContending(seatIn(after, reader)) && !seatIn(after, reader)?.won)
      playSound("lose");
    const paying = winners.map((/** @type {number} */ seat, /** @type {number} */ place) =>
      flyChips(felt.pot, felt.seats()[seat].plate, shares[place]),
    );
    await Promise.all([pop(felt.result), ...paying]);
    await pause(side_pot ? 900 : 0);
  },

  async placed({ seat, place }, { felt, scene }) {
    if (place === 1 && seat === scene.seat && scene.mode === "play") confetti(felt.seats()[seat].plate);
  },
};
