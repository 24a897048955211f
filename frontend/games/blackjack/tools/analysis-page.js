/** The calculator: build a hand and an up-card, and see the exact value of every play. */

/** @import { Page } from "../../../shell/types.js" */
/** @import { Child } from "../../../ui/dom.js" */
/** @import { Advice } from "../types.js" */
import { api, isProblem } from "../../../base/api.js";
import { percent, t } from "../../../base/i18n.js";
import { setAddress } from "../../../shell/router.js";
import { button } from "../../../ui/button.js";
import { rankLabel } from "../../../ui/cards.js";
import { figureGrid } from "../../../ui/charts.js";
import { segmented } from "../../../ui/controls.js";
import { fill, h } from "../../../ui/dom.js";
import { notice } from "../../../ui/states.js";
import { choiceIn, fetchChart, toolAddress } from "../choice.js";
import { explanation } from "../explain.js";
import { createSpot } from "../spot.js";
import { payoutText, playName, valueText } from "../wording.js";
import { toolPage } from "./frame.js";
import { RANKS, shoeEditor } from "./shoe-editor.js";

const MOST_CARDS = 21;
const UNCOUNTED = { total: 0, soft: false };

/** @param {Advice} advice */
const findings = (advice) => [
  explanation(advice),
  figureGrid([
    { label: t("blackjack.analysis.dealer_busts"), value: percent(advice.dealer_busts ?? 0, 1) },
    { label: t("blackjack.analysis.hit_busts"), value: percent(advice.hit_busts ?? 0, 1) },
  ]),
  h("small", { class: "muted" }, t("blackjack.analysis.given")),
];

/** @param {Advice} advice */
const bestPlay = ({ best, ev }) => h("p", { class: "plaque" }, playName(best), " ", valueText(ev[best] ?? 0));

/** @type {Page} */
export default async function analysisPage({ query, signal }) {
  const choice = choiceIn(query);
  const chart = await fetchChart(choice, signal);
  const [dealer, held] = [createSpot("dealer"), createSpot("hand")];
  const answer = h("div", { class: "stack bj-answer", "aria-live": "polite" });
  // On a phone the answer lies below the pickers, so its gist goes on the felt.
  const gist = h("div", { class: "bj-drill-note bj-gist", "aria-hidden": "true" });
  const shoe = shoeEditor(chart.rules.decks, query.get("shoe"), analyse);
  const upcard = segmented({
    label: t("blackjack.analysis.upcard"),
    value: RANKS.find((rank) => rank === query.get("upcard")) ?? "T",
    options: RANKS.map((value) => ({ value, label: rankLabel(value) })),
    onChange: analyse,
  });
  let hand = [...(query.get("hand") ?? "T6")].filter((rank) => RANKS.includes(rank)).slice(0, MOST_CARDS);
  let asked = 0;

  /** @param {Child} inBrief @param {Child} inFull */
  function tell(inBrief, inFull) {
    fill(gist, inBrief);
    fill(answer, inFull);
  }

  async function analyse() {
    const mine = ++asked;
    const request = { ...choice, hand, upcard: upcard.value, shoe: shoe.counts() };
    dealer.show({ cards: [`${upcard.value}s`, null], ...UNCOUNTED }, false);
    held.show({ cards: hand.map((rank, place) => rank + "hcds"[place % 4]), ...UNCOUNTED }, true);
    setAddress(
      toolAddress("analysis", choice, {
        hand: hand.join(""),
        upcard: upcard.value,
        shoe: request.shoe?.join(),
      }),
    );
    if (hand.length < 2) {
      const prompt = t("blackjack.analysis.two_cards");
      return tell(prompt, h("p", { class: "muted" }, prompt));
    }
    try {
      /** @type {Advice} */
      const advice = await api.post("blackjack/analysis", request, { signal });
      if (mine !== asked) return;
      held.showTotal(advice, true);
      if (advice.total < 21) return tell(bestPlay(advice), findings(advice));
      const verdict =
        hand.length === 2
          ? t("blackjack.analysis.natural", { pays: payoutText(chart.rules) })
          : t("blackjack.analysis.twenty_one", { value: valueText(advice.ev.stand ?? 0) });
      tell(verdict, h("p", {}, verdict));
    } catch (error) {
      if (!isProblem(error)) throw error;
      if (mine === asked) tell(error.message, notice(error.message, "bad"));
    }
  }

  /** @param {string[]} cards */
  function hold(cards) {
    hand = cards.slice(0, MOST_CARDS);
    analyse();
  }

  const keypad = h(
    "fieldset",
    { class: "field" },
    h("legend", {}, t("blackjack.analysis.add")),
    h(
      "div",
      { class: "bj-keypad" },
      RANKS.map((rank) => {
        const key = { A: "a 1", T: "t 0" }[rank] ?? rank;
        return button({ label: rankLabel(rank), key, onClick: () => hold([...hand, rank]) });
      }),
    ),
    h(
      "div",
      { class: "row" },
      button({
        label: t("blackjack.analysis.undo"),
        icon: "back",
        tone: "quiet",
        key: "backspace",
        onClick: () => hold(hand.slice(0, -1)),
      }),
      button({
        label: t("blackjack.analysis.clear"),
        icon: "trash",
        tone: "quiet",
        key: "x",
        onClick: () => hold([]),
      }),
    ),
  );

  await analyse();
  const mat = h(
    "div",
    { class: "bj-mat felt" },
    h("div", { class: "bj-drill-cards" }, dealer.element, held.element),
    gist,
  );
  const bench = h(
    "div",
    { class: "bj-bench" },
    h("div", { class: "stack bj-pickers" }, mat, keypad, upcard.element),
    h("div", { class: "panel stack" }, answer, shoe.element),
  );
  return toolPage("analysis", choice, chart, bench);
}
