/** A strategy drawn on the grid, with the figures of the chosen hand beside it. */

import { announce } from "../../../base/announce.js";
import { number, percent, t } from "../../../base/i18n.js";
import { cardName, rankLabel, suitSign } from "../../../ui/cards.js";
import { fill, h } from "../../../ui/dom.js";
import { handGrid } from "./ranges/grid.js";
import { handsOfKind, KINDS, sum } from "./ranges/hands.js";

/** @typedef {{ label: string, tone: string }} Option */
/**
 * @typedef {object} Holding Two cards, or a whole kind.
 * @property {string} name
 * @property {number} weight How much of it is here, from 0 to 1.
 * @property {number[]} chances For each option.
 * @property {(number | null)[]} values
 */

/** @param {string} tone */
export const swatch = (tone) => h("i", { class: "sv-swatch", "data-tone": tone });

/** @param {string} card */
export const cardInText = (card) =>
  h(
    "span",
    { class: "sv-card", "data-suit": card[1], role: "img", "aria-label": cardName(card) },
    rankLabel(card[0]),
    suitSign(card[1]),
  );

/** @param {string} kind */
const kindName = ([high, low, suits]) =>
  t(`solver.kind.${suits ?? "pair"}`, { high: rankLabel(high), low: rankLabel(low) });

/**
 * @param {string} unit What the values count, as a sentence.
 * @param {string} [chosen] The kind of hand whose figures show at first.
 */
export function strategyView(unit, chosen = "") {
  /** @type {string[]} */
  let board = [];
  /** @type {Option[]} */
  let options = [];
  /** @type {(kind: string) => Holding[]} */
  let holdingsOf = () => [];
  const detail = h("div", { class: "sv-detail" });
  const grid = handGrid({
    label: t("solver.grid"),
    onMove: choose,
    onPress(kind) {
      choose(kind);
      announce(sentence(kind));
      detail.firstElementChild?.scrollIntoView({ block: "nearest" });
    },
  });

  /** @param {string} kind */
  function mixOf(kind) {
    const holdings = holdingsOf(kind);
    const weight = sum(holdings.map((each) => each.weight));
    const chances = options.map(
      (_, at) => sum(holdings.map((each) => each.weight * each.chances[at])) / weight,
    );
    const possible = handsOfKind(kind).filter((hand) => !board.some((card) => hand.includes(card)));
    const height = weight / (holdings[0]?.name === kind ? 1 : possible.length || 1);
    return height < 0.002 ? { height: 0, chances: [] } : { height, chances };
  }

  /** @param {string} kind */
  function sentence(kind) {
    const plays = mixOf(kind).chances.flatMap((chance, at) =>
      chance < 0.005 ? [] : `${options[at].label} (${percent(chance)})`,
    );
    return `${kindName(kind)}: ${plays.join(" · ") || t("solver.absent")}`;
  }

  /** @param {Holding} holding */
  function row({ name, chances, values }) {
    const best = Math.max(...values.map((value) => value ?? Number.NEGATIVE_INFINITY));
    const digits = Math.abs(best) < 20 ? 2 : Math.abs(best) < 200 ? 1 : 0;
    const cells = values.map((value, at) =>
      h(
        "td",
        { class: chances[at] < 0.005 ? "muted" : null },
        h("b", {}, percent(chances[at])),
        " ",
        h("small", {}, value === null ? "–" : number(value || 0, { maximumFractionDigits: digits })),
      ),
    );
    const cards = name.length === 4 ? [name.slice(0, 2), name.slice(2)].map(cardInText) : name;
    return h("tr", {}, h("th", { scope: "row" }, cards), cells);
  }

  /** @param {string} kind */
  function choose(kind) {
    chosen = kind;
    grid.show((each) => {
      const { height, chances } = mixOf(each);
      const parts = chances.map((share, at) => ({ tone: options[at].tone, share }));
      return { height, parts, label: `${each}. ${sentence(each)}`, pressed: each === chosen };
    });
    if (!KINDS.includes(kind)) return fill(detail, h("p", { class: "muted" }, t("solver.tap_a_hand")));
    const heads = options.map(({ label, tone }) => h("th", { scope: "col" }, swatch(tone), label));
    const table = h(
      "table",
      {},
      h("thead", {}, h("tr", {}, h("th", { scope: "col" }, t("solver.hand")), heads)),
      h("tbody", {}, holdingsOf(kind).map(row)),
    );
    fill(
      detail,
      h("p", { class: "sv-sentence" }, sentence(kind)),
      mixOf(kind).height > 0 && [
        h("div", { class: "scroll-x", tabindex: 0, role: "group", "aria-label": kindName(kind) }, table),
        h("p", { class: "muted" }, unit),
      ],
    );
  }

  return {
    element: h("div", { class: "sv-strategy" }, grid.element, detail),
    /**
     * @param {Option[]} offered
     * @param {(kind: string) => Holding[]} holdings
     * @param {string[]} [dealt]
     */
    show(offered, holdings, dealt = []) {
      [options, holdingsOf, board] = [offered, holdings, dealt];
      choose(chosen);
    },
  };
}
