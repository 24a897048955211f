/** Follows a hand between two views from the server, by copying what each event says. It holds no rule. */

/** @import { HoldemEvent, SeatView, View } from "./types.js" */
import { seatIn } from "./reading.js";

/**
 * @param {View} view
 * @param {number} seat
 * @param {Partial<SeatView>} change
 * @returns {View}
 */
const withSeat = (view, seat, change) => ({
  ...view,
  seats: view.seats.map((each) => (each.seat === seat ? { ...each, ...change } : each)),
});

/** @type {Record<string, (view: View, event: any, next: View) => View>} */
const CHANGES = {
  hand_started: (_, { order, stacks, button, small_blind, big_blind, ante }, next) => ({
    ...next,
    ...{ order, button, small_blind, big_blind, ante },
    ...{ street: "preflop", pot: 0, to_act: null, hand: null },
    ...{ hole_cards: [], board: [], pots: [], moves: [], awards: [] },
    seats: next.seats.map((seat) => {
      const stack = stacks[order.indexOf(seat.seat)];
      const cleared = { ...seat, bet: 0, won: 0, cards: [], hand: null };
      return stack
        ? { ...cleared, status: "playing", stack, place: null }
        : { ...cleared, status: "waiting" };
    }),
  }),
  posted: (view, { seat, bet, stack, pot }) =>
    withSeat({ ...view, pot }, seat, { bet, stack, status: stack ? "playing" : "all_in" }),
  hole_cards_dealt: (view, { seat, cards }) =>
    seat === view.seat ? { ...view, hole_cards: cards } : withSeat(view, seat, { cards }),
  acted(view, { seat, kind, bet, stack, pot, all_in }) {
    const moves = [...view.moves, { seat, kind, street: view.street }];
    const status = kind === "fold" ? "folded" : all_in ? "all_in" : "playing";
    return withSeat({ ...view, pot, moves, to_act: null }, seat, { bet, stack, status });
  },
  bet_returned: (view, { seat, bet, stack, pot }) =>
    withSeat({ ...view, pot }, seat, {
      bet,
      stack,
      ...(seatIn(view, seat)?.status === "all_in" && { status: "playing" }),
    }),
  bets_gathered: (view, { pots }) => ({
    ...view,
    pots,
    seats: view.seats.map((seat) => ({ ...seat, bet: 0 })),
  }),
  board_dealt(view, { street, cards }, next) {
    const board = [...view.board, ...cards];
    // Only the server names hands, so they go unnamed on a street that has already passed.
    const named = `${board}` === `${next.board}` ? next : null;
    const seats = view.seats.map((seat) => ({
      ...seat,
      hand: (seat.cards.length > 0 && named && seatIn(named, seat.seat)?.hand) || null,
    }));
    return { ...view, street, board, seats, hand: named?.hand ?? null };
  },
  cards_shown: (view, { seat, cards, hand }) => withSeat(view, seat, { cards, hand }),
  mucked: (view, { seat }) => withSeat(view, seat, { status: "folded" }),
  pot_awarded(view, event) {
    let paid = {
      ...view,
      pot: view.pot - event.chips,
      awards: [event, ...view.awards],
      pots: view.pots.slice(0, -1),
    };
    for (const [place, seat] of event.winners.entries()) {
      const won = (seatIn(view, seat)?.won ?? 0) + event.shares[place];
      paid = withSeat(paid, seat, { won, stack: event.stacks[place] });
    }
    return paid;
  },
  hand_ended: (view) => ({ ...view, street: null }),
  rebought: (view, { seat, chips }) => withSeat(view, seat, { stack: chips }),
  topped_up: (view, { seat, stack }) => withSeat(view, seat, { stack }),
  placed: (view, { seat, place }) => withSeat(view, seat, { place }),
};

/**
 * The view once an event has happened, or null if the event changes nothing on the felt.
 * @param {View} view
 * @param {HoldemEvent} event
 * @param {View} next The server's view after all the events.
 */
export const follow = (view, event, next) => CHANGES[event.type]?.(view, event, next) ?? null;
