/** A finished solo round, rebuilt from its events as far as the log needs it to say why it went as it did. */

/** @import { BlackjackEvent, View } from "./types.js" */

/**
 * @param {BlackjackEvent[]} events From the bet to the settlement.
 * @param {View} now
 * @returns {View}
 */
export function pastView(events, now) {
  const played = (/** @type {string} */ name) => events.some(({ play }) => play === name);
  /** A turned hole card has no `hand`. @param {number | null} whose */
  const holding = (whose) => {
    const dealt = events.filter(({ card, hand = null }) => card && hand === whose);
    return { cards: dealt.map(({ card }) => card), total: dealt.at(-1)?.total ?? 0, soft: false };
  };
  const natural = (/** @type {View["dealer"]} */ { cards, total }) => total === 21 && cards.length === 2;
  const dealer = holding(null);
  const count = 1 + events.filter(({ play }) => play === "split").length;

  /** @param {View["dealer"]} hand */
  function outcomeOf(hand) {
    if (played("surrender")) return "surrendered";
    if (hand.total > 21) return "bust";
    if (count === 1 && natural(hand)) return natural(dealer) ? "pushed" : "blackjack";
    if (natural(dealer)) return "lost";
    if (dealer.total > 21 || hand.total > dealer.total) return "won";
    return hand.total === dealer.total ? "pushed" : "lost";
  }

  const hands = Array.from({ length: count }, (_, index) => {
    const hand = holding(index);
    return { ...hand, bet: 0, doubled: false, net: null, outcome: outcomeOf(hand) };
  });
  const insured = events.find(({ play }) => play === "insure")?.staked ?? 0;
  return { ...now, phase: "betting", dealer, hands, insurance_net: insured * (natural(dealer) ? 2 : -1) };
}
