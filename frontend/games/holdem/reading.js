/** Small questions that the page asks of a view. */

/** @import { Scene, SeatView, View } from "./types.js" */

/** A card that a hand history does not tell. */
const UNKNOWN = "??";

/** @param {View} view @param {number | null} seat */
export const seatIn = (view, seat) => view.seats.find((each) => each.seat === seat);

/** @param {SeatView | undefined} seat */
export const isContending = (seat) => seat?.status === "playing" || seat?.status === "all_in";

/** Whether the reader has cards in a hand that is being played. @param {View} view */
export const isInHand = (view) => view.street !== null && isContending(seatIn(view, view.seat));

/** @param {string[]} cards */
export const facesOf = (cards) => cards.map((card) => (card === UNKNOWN ? null : card));

/** @param {string[]} cards */
export const areKnown = (cards) => cards.length > 0 && !cards.includes(UNKNOWN);

/** @param {Scene} scene @param {string} type */
export const offerOf = (scene, type) =>
  [...scene.legal_actions, ...scene.side_actions].find((offer) => offer.type === type);

/** The cards of the hands that took a pot, or null if none was shown. @param {View} view */
export function winningCards(view) {
  const cards = view.awards.flatMap(({ hand, winners }) =>
    hand ? [...hand.cards, ...winners.flatMap((winner) => seatIn(view, winner)?.hand?.cards ?? [])] : [],
  );
  return cards.length > 0 ? new Set(cards) : null;
}

/** @type {Record<string, number>} */
export const BOARD_SIZES = { preflop: 0, flop: 3, turn: 4, river: 5 };
