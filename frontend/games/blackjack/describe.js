/** The game told in sentences: for the log, the history and the how-to-play. */

/** @import { Settings } from "../../base/api-types.js" */
/** @import { Scene } from "../../shell/types.js" */
/** @import { BlackjackEvent, View } from "./types.js" */
import { list, number, t } from "../../base/i18n.js";
import { cardName } from "../../ui/cards.js";
import { h } from "../../ui/dom.js";
import { pastView } from "./past-view.js";
import { describeSeat } from "./shared/describe.js";
import { isShared } from "./shared/reading.js";
import { netText, playName, resultText, totalText } from "./wording.js";

/**
 * @param {BlackjackEvent} event
 * @param {Scene<View>} scene
 */
export function describe(event, scene) {
  const { view, settings } = scene;
  if (isShared(settings) && typeof event.seat === "number") return describeSeat(event, scene);
  switch (event.type) {
    case "bet_placed":
      return t("blackjack.log.bet", { count: event.amount });
    case "shoe_shuffled":
      return view.rules.penetration > 0 ? t("blackjack.log.shuffled") : null;
    case "card_dealt":
    case "hole_card_turned":
      return event.card && cardSentence(event, view);
    case "play_made":
      return `${playName(event.play)}.`;
    case "dealer_peeked":
      return event.blackjack ? null : t("blackjack.log.peeked");
    case "coin_flipped":
      return `${t(event.hits ? "blackjack.coin.hits" : "blackjack.coin.stands")}.`;
    case "bets_settled":
      return `${view.phase === "betting" ? `${resultText(view)}. ` : ""}${netText(event.chips)}.`;
    case "rebought":
      return t("blackjack.log.rebought", { count: event.chips });
    default:
      return null;
  }
}

/**
 * Each earlier round is told with its own view. One whose bet is not among the events is left out.
 * @param {BlackjackEvent[]} events
 * @param {View} view
 */
export function recap(events, view) {
  if (view.seats.length > 0) return events.map(() => view);
  const starts = events.flatMap(({ type }, index) => (type === "bet_placed" ? [index] : []));
  const views = starts.map((start, round) =>
    start === starts.at(-1) ? view : pastView(events.slice(start, starts[round + 1]), view),
  );
  return events.map((_, index) => views[starts.findLastIndex((start) => start <= index)] ?? null);
}

/**
 * @param {BlackjackEvent} event
 * @param {View} view
 */
function cardSentence({ hand = null, card, total, soft }, view) {
  const whose = hand === null ? "dealer_card" : view.hands.length > 1 ? "split_card" : "card";
  const shown = hand === null ? number(total) : totalText({ total, soft });
  return t(`blackjack.log.${whose}`, { card: cardName(card), total: shown, hand: hand + 1 });
}

/** @param {{ totals: number[], dealer_total: number, mistakes: number }} detail */
export function summarize({ totals, dealer_total, mistakes }) {
  const hands = t("blackjack.summary", {
    totals: list(totals.map((total) => number(total))),
    dealer: dealer_total,
  });
  return mistakes > 0 ? `${hands} · ${t("blackjack.mistakes", { count: mistakes })}` : hands;
}

/** @param {Settings} settings */
export function howToPlay({ preset = "casino", rules = {}, seats = 1 }) {
  const casino = preset === "casino";
  const plays = [
    "hit",
    "stand",
    casino && "double",
    (rules.max_hands ? rules.max_hands > 1 : casino) && "split",
    (rules.surrender ?? casino) && "surrender",
    casino && "insure",
  ].filter(Boolean);
  const dealer = preset === "maverick" ? "coin" : rules.hit_soft_17 ? "soft_17" : "17";
  return h(
    "div",
    { class: "prose" },
    h("p", {}, t("blackjack.how.aim")),
    h(
      "ul",
      {},
      plays.map((play) =>
        h("li", {}, h("b", {}, t(`blackjack.play.${play}`)), ": ", t(`blackjack.how.${play}`)),
      ),
    ),
    h("p", {}, t(`blackjack.how.dealer_${dealer}`)),
    h("p", {}, t("blackjack.how.payouts", { pays: rules.blackjack_pays === 1.2 ? "6:5" : "3:2" })),
    h("p", {}, t("blackjack.how.grading")),
    seats > 1 && h("p", {}, t("blackjack.how.shared")),
  );
}
