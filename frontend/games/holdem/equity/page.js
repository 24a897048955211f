/** The equity calculator. The address holds its cards, so a spot can be shared or reloaded. */

/** @import { Outcome } from "./felt.js" */
import { announce } from "../../../base/announce.js";
import { isProblem } from "../../../base/api.js";
import { loadAssets } from "../../../base/assets.js";
import { percent, t } from "../../../base/i18n.js";
import { setAddress } from "../../../shell/router.js";
import { button } from "../../../ui/button.js";
import { cardName } from "../../../ui/cards.js";
import { copyText } from "../../../ui/copy.js";
import { fill, h } from "../../../ui/dom.js";
import { playSound } from "../../../ui/sound.js";
import { toast } from "../../../ui/toast.js";
import { RANGE_ASSETS } from "../solver/ranges/editor.js";
import { cardsIn, Deal } from "./deal.js";
import { boardOf, handsOf, odds } from "./felt.js";
import { cardPicker } from "./picker.js";
import { fetchEquity } from "./request.js";

const EXAMPLES = {
  aces: "hands=AsAh,KdKc",
  flip: "hands=AhKh,QsQd",
  draw: "hands=9s8s,AhAd&board=7s6s2d",
  three: "hands=QcQd,AsKs,7h6h",
  unknown: "hands=AhKd,any",
  range: "hands=JhJd,TT%2B+AQs%2B+AKo",
};

/** What the deal lacks before it can be worked out, if anything. @param {Deal} deal */
function missingFrom(deal) {
  const sizes = deal.hands.map((hand) => cardsIn(hand).length);
  if (!sizes.includes(2) && deal.ranges.size === 0) return t("equity.need_hands");
  if (sizes.includes(1)) return t("equity.need_card", { number: sizes.indexOf(1) + 1 });
  return [1, 2].includes(cardsIn(deal.board).length) ? t("equity.need_flop") : null;
}

/**
 * Draws again, and leaves the focus on the button that has taken the focused one's place.
 * @param {HTMLElement} parent
 * @param {() => void} draw
 */
function keepingFocus(parent, draw) {
  const buttons = () => [...parent.querySelectorAll("button")];
  const focused = buttons().findIndex((candidate) => candidate.matches(":focus"));
  draw();
  if (focused >= 0) (buttons()[focused] ?? buttons().at(-1))?.focus({ preventScroll: true });
}

/** @type {import("../../../shell/types.js").Page} */
export default async function equityPage({ query, signal }) {
  await Promise.all(["games/holdem/equity", RANGE_ASSETS].map(loadAssets));
  let deal = new Deal(query);
  /** @type {Outcome | null} */
  let outcome = null;
  let asking = new AbortController();
  signal.addEventListener("abort", () => asking.abort());

  const board = h("div", { class: "eq-board" });
  const hands = h("ol", { class: "eq-hands" });
  const status = h("p", { class: "eq-status" });
  const felt = h("section", { class: "eq-felt felt", "aria-label": t("equity.table") }, board, status, hands);
  const picker = cardPicker((card) => {
    if (!deal.next && !deal.placeOf(card)) return toast(t("equity.full"));
    change(() => deal.pick(card));
    announce(deal.placeOf(card) ? cardName(card) : t("equity.taken_back", { card: cardName(card) }));
  }, signal);

  function draw() {
    keepingFocus(felt, () => {
      fill(board, boardOf(deal, change));
      fill(hands, handsOf(deal, outcome, change));
    });
    picker.show(cardsIn(deal.places));
  }

  /** @param {() => void} edit */
  function change(edit) {
    edit();
    picker.element.classList.remove("resting");
    playSound("card");
    setAddress(`holdem/equity${deal.query}`);
    calculate();
    // Where the picker floats over the felt, bring the hand being filled out from under it.
    if (getComputedStyle(picker.element).position === "sticky")
      hands.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
  }

  async function calculate() {
    asking.abort();
    asking = new AbortController();
    const { signal: superseded } = asking;
    const missing = missingFrom(deal);
    outcome = null;
    felt.ariaBusy = `${!missing}`;
    fill(status, missing ?? t("equity.counting"));
    draw();
    if (missing) return;
    const playing = [...deal.playing];
    try {
      const answer = await fetchEquity(
        playing.map(([, text]) => [text]),
        cardsIn(deal.board),
        superseded,
      );
      const byHand = new Map(playing.map(([hand], index) => [hand, answer.hands[index]]));
      outcome = { boards: answer.boards, byHand };
      const known = playing.every(([hand]) => cardsIn(hand).length === 2);
      const basis = answer.exact ? (known ? "exact" : "exact_deals") : "sampled";
      fill(
        status,
        t(`equity.${basis}`, {
          count: answer.boards,
          margin: percent(Math.max(0.001, answer.margin ?? 0), 1),
        }),
      );
      draw();
      for (const [hand, { equity }] of byHand)
        announce(t("equity.told", { number: deal.hands.indexOf(hand) + 1, share: odds(equity) }));
    } catch (error) {
      if (superseded.aborted) return;
      if (!isProblem(error)) throw error;
      fill(
        status,
        error.message,
        " ",
        button({ label: t("equity.retry"), icon: "again", onClick: calculate }),
      );
      announce(error.message);
    }
    felt.ariaBusy = "false";
  }

  /** @param {string} search */
  const startFrom = (search) =>
    change(() => {
      deal = new Deal(new URLSearchParams(search));
    });
  const dealAtRandom = () => (deal.next ? change(() => deal.dealAtRandom()) : toast(t("equity.full")));
  const takeBack = () => change(() => deal.takeBack());

  const tools = h(
    "div",
    { class: "eq-tools row" },
    button({ label: t("equity.deal"), icon: "cards", key: "r", tone: "primary", onClick: dealAtRandom }),
    button({ label: t("equity.take_back"), icon: "back", key: "backspace", onClick: takeBack }),
    button({ label: t("equity.clear"), icon: "trash", key: "x", onClick: () => startFrom("") }),
    button({ label: t("equity.copy"), icon: "link", onClick: () => copyText(location.href) }),
  );
  const notes = h(
    "section",
    { class: "eq-notes panel stack" },
    h("h2", {}, t("equity.examples")),
    h(
      "div",
      { class: "eq-examples" },
      Object.entries(EXAMPLES).map(([name, search]) =>
        button({
          label: t(`equity.example.${name}`),
          onClick() {
            startFrom(search);
            felt.scrollIntoView({ block: "nearest" });
          },
        }),
      ),
    ),
    h("p", { class: "muted" }, t("equity.meaning")),
    h("p", { class: "muted eq-typing" }, t("equity.typing")),
  );

  // Someone who comes by a link wants its answer, which the picker would cover on a phone.
  picker.element.classList.toggle("resting", !missingFrom(deal));
  calculate();
  return h(
    "div",
    { class: "page" },
    h(
      "header",
      { class: "page-head" },
      h("h1", {}, t("equity.title")),
      h("p", { class: "eq-lead" }, t("equity.lead")),
    ),
    h("div", { class: "eq-layout" }, h("div", { class: "eq-table" }, felt, picker.element), tools, notes),
  );
}
