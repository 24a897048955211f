/** Totals, rules, results and the coach's reasons, in words. */

/** @import { Advice, HouseRules, Play, View } from "./types.js" */
import { number, percent, t } from "../../base/i18n.js";
import { rankLabel } from "../../ui/cards.js";

/** @param {Play} play */
export const playName = (play) => t(`blackjack.play.${play}`);

/** A soft hand reads "5 or 15" for as long as it can go either way. */
export const totalText = (/** @type {{ total: number, soft: boolean }} */ { total, soft }) =>
  soft && total < 21 ? t("blackjack.soft_total", { low: total - 10, high: total }) : number(total);

/**
 * A value as a share of the bet: "−54.05%". Grades are kept to just these digits: with fewer they would be
 * rounded twice, and differ from the advice.
 * @param {number} value
 */
export const valueText = (value) =>
  number(value, {
    style: "percent",
    signDisplay: "exceptZero",
    minimumFractionDigits: 2,
    maximumFractionDigits: 2,
  });

/** Chips on average, of which a small cost must not read as nothing. @param {number} cost */
export function costText(cost) {
  const count = Number(cost < 1 ? cost.toPrecision(2) : cost.toFixed(1));
  return t("blackjack.cost", { count });
}

/** @param {number} edge */
export const edgeText = (edge) =>
  t(edge < 0 ? "blackjack.rule.player_edge" : "blackjack.rule.house_edge", {
    edge: percent(Math.abs(edge), 2),
  });

/** @param {HouseRules} rules */
export const payoutText = (rules) => t(`blackjack.rule.pays_${rules.blackjack_pays === 1.5 ? "3_2" : "6_5"}`);

/** @param {HouseRules} rules */
export function dealerText({ dealer_flips_coin, hit_soft_17 }) {
  const rule = hit_soft_17 ? "hits_soft_17" : "stands_on_17";
  return t(`blackjack.rule.${dealer_flips_coin ? `coin_${rule}` : rule}`);
}

/** "Casino · 6 decks". @param {{ preset?: string, rules?: { decks?: number } }} settings */
export const variant = ({ preset = "casino", rules }) =>
  [t(`blackjack.preset.${preset}`), rules?.decks && t("blackjack.rule.decks", { count: rules.decks })]
    .filter(Boolean)
    .join(" · ");

/** The rest of the rules, a few words each. @param {HouseRules} rules */
export function smallPrint(rules) {
  const splits = rules.max_hands > 1;
  return [
    t("blackjack.rule.decks", { count: rules.decks }),
    rules.penetration > 0
      ? t("blackjack.rule.penetration", { share: percent(rules.penetration) })
      : t("blackjack.rule.fresh"),
    splits && t("blackjack.rule.split_to", { count: rules.max_hands }),
    splits && rules.double && t(`blackjack.rule.${rules.double_after_split ? "das" : "no_das"}`),
    !splits && rules.double && t("blackjack.rule.no_splits"),
    rules.surrender && t("blackjack.rule.surrender"),
    rules.insurance && t("blackjack.rule.insurance"),
    !splits && !rules.double && !rules.surrender && t("blackjack.rule.hit_or_stand"),
  ].filter((line) => typeof line === "string");
}

/** All the rules, as the felt prints them where it has room. @param {HouseRules} rules */
export const ruleLines = (rules) => [payoutText(rules), dealerText(rules), ...smallPrint(rules)];

/** "Hard 16 against a 10". @param {string} situation */
export function situationName(situation) {
  const [kind, row = "", upcard = "A"] = situation.split("-");
  const against =
    upcard === "A"
      ? t("blackjack.an_ace")
      : t(`blackjack.an_upcard${upcard === "8" ? "_8" : ""}`, { rank: rankLabel(upcard) });
  return t(`blackjack.situation.${kind}`, { row: rankLabel(row), against });
}

/** @param {Advice} advice */
export function reasonText({ reason, ev, best, total, dealer_busts, hit_busts, dealer_blackjack }) {
  const others = Object.entries(ev).flatMap(([play, value]) => (play === best ? [] : [value]));
  return t(`blackjack.reason.${reason}`, {
    total,
    dealer_busts: percent(dealer_busts ?? 0),
    hit_busts: percent(hit_busts ?? 0),
    blackjack: percent(dealer_blackjack ?? 0, 1),
    best: valueText(ev[best] ?? 0),
    next: valueText(Math.max(...others)),
  });
}

/** @param {View} view A finished round. */
export const netOf = (view) =>
  view.hands.reduce((sum, hand) => sum + (hand.net ?? 0), view.insurance_net ?? 0);

/** @param {number} chips */
export const netText = (chips) =>
  t(`blackjack.net.${chips > 0 ? "won" : chips < 0 ? "lost" : "even"}`, { count: Math.abs(chips) });

/** Why the round went as it did. @param {View} view */
export function resultText(view) {
  const insurance =
    view.insurance_net && t(`blackjack.why.insurance_${view.insurance_net > 0 ? "won" : "lost"}`);
  const why = t(`blackjack.why.${causeOf(view)}`, { total: view.hands[0].total, dealer: view.dealer.total });
  return insurance ? `${why} · ${insurance}` : why;
}

/** @param {View} view */
function causeOf({ hands, dealer }) {
  const [{ outcome }] = hands;
  if (dealer.total === 21 && dealer.cards.length === 2) {
    return outcome === "pushed" ? "both_blackjack" : "dealer_blackjack";
  }
  if (dealer.total > 21) return "dealer_bust";
  if (hands.length === 1) return outcome;
  return hands.every((hand) => hand.outcome === "bust") ? "all_bust" : "dealer_has";
}
