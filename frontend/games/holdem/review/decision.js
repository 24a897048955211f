/** One graded decision: the verdict at a glance, and what it rests on folded away. */

/** @import { AllIn, Decision, HandReview } from "./types.js" */
import { percent, signed, t } from "../../../base/i18n.js";
import { linkButton } from "../../../ui/button.js";
import { h } from "../../../ui/dom.js";
import { icon } from "../../../ui/icons.js";
import { cardsWritten } from "../equity/deal.js";
import { equityAddress } from "../equity/request.js";
import { meaningOf, moveName, sentenceOf } from "../reasons.js";
import { handGrid } from "../solver/ranges/grid.js";
import { handsOfKind, KINDS } from "../solver/ranges/hands.js";
import { solverAddress } from "../solver/spot.js";
import { bigBlinds, cardsOf, MISTAKE, optionsOf, placeOf, stakesOf } from "./parts.js";

/** @param {string} label @param {Record<string, number>} hands */
function rangeOf(label, hands) {
  const caption = h("figcaption", { "aria-live": "polite" }, label);
  /** @param {string} kind */
  const told = (kind) => `${kind} ${percent(hands[kind] ?? 0)}`;
  /** @param {string} [chosen] */
  function show(chosen) {
    if (chosen) caption.textContent = `${label}: ${told(chosen)}`;
    const parts = [{ tone: "in", share: 1 }];
    grid.show((kind) => ({ height: hands[kind] ?? 0, parts, label: told(kind), pressed: kind === chosen }));
  }
  const grid = handGrid({ label, onPress: show, onMove: show });
  show();
  return h("figure", {}, caption, grid.element);
}

/** @param {Decision} decision */
function solverLink({ spot, situation: { moves, street, seat, hole_cards } }) {
  if (!spot) return null;
  const played = moves.filter((move) => move.street === street);
  const gone = played.filter(({ kind }) => kind === "fold").map((move) => move.seat);
  const line = played
    .filter((move) => move.seat === seat || !gone.includes(move.seat))
    .map(({ kind, bet }) => (kind === "check" ? kind : `${kind} ${Math.min(bet, spot.stack)}`));
  const sizes = spot.bet_sizes.map((size) => Number((100 * size).toFixed(4)));
  const address = solverAddress({ ...spot, board: cardsWritten(spot.board), sizes }, line);
  const hand = KINDS.find((kind) =>
    handsOfKind(kind).some((each) => hole_cards.every((card) => each.includes(card))),
  );
  return linkButton({ label: t("review.solver"), icon: "grid", href: `${address}&hand=${hand}` });
}

/** @param {Decision} decision @param {HandReview["names"]} names */
function groundsOf({ basis, options, action, situation, ranges }, names) {
  /** @param {number} seat */
  const whose = (seat) =>
    seat === situation.seat
      ? t("review.range.yours")
      : t("review.range.of", { name: names[seat] ?? placeOf(situation, seat) });
  return [
    optionsOf(
      options,
      (one) => moveName(one, situation.to_call),
      (one) => one.type === action.type && one.amount === action.amount,
    ),
    h("p", {}, t(`review.basis.${basis}.about`)),
    h(
      "div",
      { class: "rv-ranges" },
      ranges.map(({ seat, hands }) => rangeOf(whose(seat), hands)),
    ),
    h("small", { class: "muted" }, t("review.range.about")),
  ];
}

/** What the solver's move has to do with the hand's equity. @param {Decision} decision */
function solvedSentence({ action, best, equity, situation: { pot, to_call, stack, street, moves } }) {
  const price = to_call / (pot + to_call);
  const digits = percent(equity) === percent(price) ? 1 : 0;
  /** @param {string} kind */
  const told = (kind) =>
    t(`review.solved.${kind}`, { equity: percent(equity, digits), price: percent(price, digits) });
  if (best.amount) return told(equity >= 0.5 ? "value" : "bluff");
  if (!to_call) return told("check");
  if (action.amount && best.type === "call" && equity >= price) return told("no_raise");
  if (equity >= price === (best.type === "call")) return told("price");
  const bettingGoesOn = street === "turn" && to_call < stack && !moves.at(-1)?.all_in;
  return told(bettingGoesOn ? "later" : "close");
}

/** Why the equity that a call needs is not the one that the pot odds give. @param {Decision} decision */
function priceNote({ reason, situation: { pot, to_call } }) {
  if (reason?.measure !== "equity" || !to_call) return null;
  const share = percent(to_call / (pot + to_call));
  return share !== percent(reason.mark) && h("small", { class: "muted" }, t("review.price", { share }));
}

/** @param {Decision} decision @param {HandReview["names"]} names @param {HTMLElement} [heading] */
export function decisionCard(decision, names, heading) {
  const { action, best, cost, basis, situation, reason } = decision;
  const [did, advised] = [action, best].map((move) => moveName(move, situation.to_call));
  const grade = cost >= MISTAKE ? "mistake" : cost > 0 ? "slip" : did === advised ? "best" : "fine";
  const grounds = h("div", { class: "stack" });
  const details = h("details", {}, h("summary", {}, t("review.grounds")), grounds);
  details.addEventListener("toggle", () => grounds.append(...groundsOf(decision, names)), { once: true });
  const href = equityAddress(situation.hole_cards, situation.board, Math.min(8, situation.rivals));
  return h(
    "article",
    { class: "panel rv-decision", "data-grade": grade },
    h(
      "header",
      {},
      heading,
      h("span", {}, stakesOf(situation)),
      h("b", { class: "rv-basis" }, t(`review.basis.${basis}`)),
    ),
    cardsOf(situation),
    h(
      "p",
      { class: "rv-verdict" },
      icon(cost >= MISTAKE ? "warning" : cost > 0 ? "minus" : "check"),
      h(
        "span",
        {},
        h("b", {}, did),
        " ",
        t(`review.grade.${grade}`, { best: advised.toLowerCase(), cost: bigBlinds(cost) }),
      ),
    ),
    h("p", {}, reason ? sentenceOf(reason, advised) : solvedSentence(decision)),
    priceNote(decision),
    meaningOf(reason?.measure ?? "equity"),
    details,
    h(
      "div",
      { class: "row" },
      solverLink(decision),
      linkButton({ label: t("holdem.review.calculator"), icon: "calculator", href }),
    ),
  );
}

/** @param {AllIn} allIn @param {HTMLElement} [heading] */
export const allInCard = (allIn, heading) =>
  h(
    "article",
    { class: "panel rv-decision" },
    h("header", {}, heading, h("span", {}, t("review.luck.one", { luck: signed(allIn.luck, 1) }))),
    cardsOf(allIn),
    h(
      "p",
      {},
      t("review.luck.told", {
        equity: percent(allIn.equity),
        expected: Math.round(allIn.expected),
        won: allIn.won,
      }),
    ),
  );

/** @param {HandReview} review */
export function handReview({ decisions, names, cost, all_in }) {
  const summary = decisions.length === 0 ? "none" : cost ? "cost" : "clean";
  return h(
    "div",
    { class: "stack rv-hand" },
    h("p", { class: "rv-summary" }, t(`review.summary.${summary}`, { cost: bigBlinds(cost) })),
    decisions.map((decision) => decisionCard(decision, names)),
    all_in && allInCard(all_in),
    h("small", { class: "muted" }, t("review.unit")),
  );
}
