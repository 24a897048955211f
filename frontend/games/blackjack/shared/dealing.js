/** A shared round on the felt. Each seat's cards and plays move as a solo table's do. */

/** @import { Scene } from "../../../shell/types.js" */
/** @import { BlackjackEvent, View } from "../types.js" */
/** @import { SharedFelt } from "./felt.js" */
import { fill } from "../../../ui/dom.js";
import { pause } from "../../../ui/motion.js";
import { playSound } from "../../../ui/sound.js";
import { celebrate, payOut, showPlay } from "../dealing.js";
import { NO_CARDS } from "../hands.js";

/**
 * @param {SharedFelt} felt
 * @param {BlackjackEvent} event
 * @param {Scene<View>} next
 */
export async function showSharedEvent(felt, event, next) {
  const seat = felt.seats[event.seat ?? 0];
  if (!seat) return;
  const place = felt.placeOf(seat);
  switch (event.type) {
    // Bets come at any moment, so none holds up the reader's own.
    case "bet_placed":
      if (felt.dealer.cards().length > 0) felt.clear();
      playSound("chip");
      seat.hands.spots[0].show({ ...NO_CARDS, bet: event.amount }, false);
      seat.showChips(seat.chips - event.amount);
      return seat.showTurn(false);
    case "bets_settled":
      return settle(felt, event, next);
    case "card_dealt":
      fill(felt.banner);
      return showPlay(place, event, next.view);
    case "play_made":
      await showPlay(place, event, next.view);
      return event.play === "stand" && event.seat !== next.seat ? pause(200) : undefined;
    case "hole_card_turned":
      for (const each of felt.seats) {
        each.showTurn(false);
        each.hands.point(null);
      }
      return showPlay(place, event, next.view);
    default:
      return showPlay(place, event, next.view);
  }
}

/**
 * All are paid together, at the first seat's event.
 * @param {SharedFelt} felt
 * @param {BlackjackEvent} event
 * @param {Scene<View>} next
 */
async function settle(felt, event, next) {
  const paid = next.view.seats.filter(({ net }) => net !== null);
  if (event.seat !== paid[0]?.seat) return;
  await pause(220);
  felt.draw(next);
  const own = paid.find(({ seat }) => seat === next.seat);
  if (own) celebrate(felt.banner, own.net ?? 0, own.hands);
  await Promise.all(paid.flatMap(({ seat, hands }) => payOut(felt.placeOf(felt.seats[seat]), hands)));
}
