/** A shared table's log. Events of the dealer's are worded as at a solo table. */

/** @import { Scene } from "../../../shell/types.js" */
/** @import { BlackjackEvent, View } from "../types.js" */
import { t } from "../../../base/i18n.js";
import { cardName } from "../../../ui/cards.js";
import { netText, playName, totalText } from "../wording.js";

/** @type {Record<string, (event: any) => string>} */
const DEEDS = {
  bet_placed: ({ amount }) => t("blackjack.log.bet", { count: amount }),
  card_dealt: ({ hand, card, total, soft }) =>
    t(hand > 0 ? "blackjack.log.split_card" : "blackjack.log.seat_card", {
      card: cardName(card),
      total: totalText({ total, soft }),
      hand: hand + 1,
    }),
  play_made: ({ play }) => `${playName(play)}.`,
  bets_settled: ({ chips }) => `${netText(chips)}.`,
  rebought: ({ chips }) => t("blackjack.log.rebought", { count: chips }),
  top_up_ordered: ({ chips }) => t("blackjack.log.top_up_ordered", { chips }),
  topped_up: ({ chips }) => t("blackjack.log.topped_up", { chips }),
  sat_out: () => t("blackjack.log.sat_out"),
  came_back: () => t("blackjack.log.came_back"),
};

/**
 * @param {BlackjackEvent} event One with a `seat`.
 * @param {Scene<View>} scene
 */
export function describeSeat(event, { seat, nameOf }) {
  const deed = DEEDS[event.type]?.(event);
  return deed ? `${event.seat === seat ? t("blackjack.shared.you") : nameOf(event.seat)} · ${deed}` : null;
}
