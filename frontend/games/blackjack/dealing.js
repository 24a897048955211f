/** The round played out on the felt, one event at a time. */

/** @import { Felt } from "./felt.js" */
/** @import { BlackjackEvent, Hand, View } from "./types.js" */
import { t } from "../../base/i18n.js";
import { flipCard, playingCard } from "../../ui/cards.js";
import { flyChips } from "../../ui/chips.js";
import { confetti } from "../../ui/confetti.js";
import { fill, h } from "../../ui/dom.js";
import { animate, boxOf, pause, pop, shake, slide } from "../../ui/motion.js";
import { playSound } from "../../ui/sound.js";
import { createSpot } from "./spot.js";

/** @typedef {Omit<Felt, "element" | "clear" | "showRound" | "draw">} Place One player and the dealer. */

/**
 * Rearranges the table, and has every card glide from where it lay.
 * @param {Place} felt
 * @param {() => void} change
 */
function rearrange(felt, change) {
  const cards = [felt.dealer, ...felt.hands.spots].flatMap((spot) => spot.cards());
  const before = cards.map(boxOf);
  change();
  return Promise.all(cards.map((card, index) => slide(card, before[index], { duration: felt.pace })));
}

/**
 * @param {Place} felt
 * @param {Element} place
 * @param {number} amount
 */
async function stake(felt, place, amount) {
  felt.showChips(felt.chips - amount);
  await flyChips(felt.bank, place, amount);
}

/** @type {Record<string, (felt: Place, event: any, next: View) => Promise<unknown>>} */
const SHOWS = {
  async shoe_shuffled(felt, _, next) {
    if (next.rules.penetration === 0) return;
    playSound("shuffle");
    fill(felt.banner, h("p", { class: "plaque" }, t("blackjack.shoe.shuffling")));
    await Promise.all([shake(felt.shoe), pause(700)]);
    fill(felt.banner);
  },

  async card_dealt(felt, { hand, card, total, soft }) {
    const spot = hand === null ? felt.dealer : felt.hands.spots[hand];
    if (!spot) return;
    if (hand === null && spot.cards().length >= 2) await pause(280);
    const dealt = playingCard(card);
    felt.hands.point(hand);
    playSound("card");
    await Promise.all([
      rearrange(felt, () => spot.add(dealt)),
      slide(dealt, felt.shoe, { duration: felt.pace }),
    ]);
    spot.showTotal({ total, soft }, hand !== null);
    if (total > 21) await shake(spot.element);
  },

  async play_made(felt, { hand, play, staked }) {
    const spot = felt.hands.spots[hand];
    fill(felt.banner);
    if (!spot || staked === 0) return;
    if (play === "split") return split(felt, hand, staked);
    await stake(felt, play === "insure" ? felt.insurance : spot.stake, staked);
    if (play === "insure") felt.showInsurance(staked);
    else spot.showStake(2 * staked);
  },

  async dealer_peeked(felt) {
    const hole = felt.dealer.cards()[1];
    if (hole)
      await animate(
        hole,
        { rotate: ["0deg", "7deg", "0deg"], translate: ["0", "8% -6%", "0"] },
        { duration: 420 },
      );
  },

  async hole_card_turned(felt, { card, total, soft }) {
    const hole = felt.dealer.cards()[1];
    felt.hands.point(null);
    if (hole) await flipCard(hole, card);
    felt.dealer.showTotal({ total, soft }, false);
  },

  async coin_flipped(felt, { hits }) {
    const coin = h("span", { class: "bj-coin" });
    fill(felt.banner, coin);
    await animate(
      coin,
      { transform: ["none", "translateY(-70%) rotateX(540deg)", "rotateX(1080deg)"] },
      { duration: 700, easing: "linear" },
    );
    playSound("chip");
    fill(felt.banner, h("p", { class: "plaque" }, t(hits ? "blackjack.coin.hits" : "blackjack.coin.stands")));
    await pause(650);
    fill(felt.banner);
  },

  rebought: (felt, { chips }) => flyChips(felt.dealer.element, felt.bank, chips),
};

/**
 * @param {Place} felt
 * @param {number} hand
 * @param {number} bet
 */
async function split(felt, hand, bet) {
  const [kept, parted] = [felt.hands.spots[hand], createSpot("hand")];
  const moved = rearrange(felt, () => {
    parted.add(kept.cards()[1]);
    for (const spot of [kept, parted]) spot.showTotal({ total: 0, soft: false }, false);
    felt.hands.lay([...felt.hands.spots.slice(0, hand + 1), parted, ...felt.hands.spots.slice(hand + 1)]);
  });
  await Promise.all([moved, stake(felt, parted.stake, bet)]);
  parted.showStake(bet);
}

/**
 * @param {Place} felt
 * @param {Hand[]} hands
 */
export function payOut(felt, hands) {
  return hands.flatMap(({ bet, net }, index) => {
    const [place, won] = [felt.hands.spots[index].stake, net ?? 0];
    return [
      won < 0 && flyChips(place, felt.dealer.element, -won),
      bet + won > 0 && flyChips(place, felt.bank, bet + won),
    ];
  });
}

/**
 * @param {Place} felt
 * @param {BlackjackEvent} event
 * @param {View} next
 */
export async function showPlay(felt, event, next) {
  await SHOWS[event.type]?.(felt, event, next);
}

/**
 * @param {HTMLElement} banner
 * @param {number} chips
 * @param {Hand[]} hands
 */
export function celebrate(banner, chips, hands) {
  playSound(chips > 0 ? "win" : chips < 0 ? "lose" : "draw");
  if (chips > 0) confetti(banner, hands[0].outcome === "blackjack" ? 90 : 30);
}

/**
 * At a solo table.
 * @param {Felt} felt
 * @param {BlackjackEvent} event
 * @param {View} next
 */
export async function showEvent(felt, event, next) {
  if (event.type === "bet_placed") {
    felt.clear();
    await stake(felt, felt.hands.spots[0].stake, event.amount);
    felt.hands.spots[0].showStake(event.amount);
  } else if (event.type === "bets_settled" && next.phase === "betting") {
    await pause(220);
    felt.showRound(next);
    celebrate(felt.banner, event.chips, next.hands);
    await Promise.all([pop(felt.banner), ...payOut(felt, next.hands)]);
  } else await showPlay(felt, event, next);
}
