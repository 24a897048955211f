/** The hands of a file, a page at a time. */

/** @import { HandList, ListedHand } from "./types.js" */
import { number, t } from "../../../base/i18n.js";
import { button } from "../../../ui/button.js";
import { playingCard } from "../../../ui/cards.js";
import { stepper } from "../../../ui/controls.js";
import { fill, h } from "../../../ui/dom.js";
import { refusalOf } from "./refusals.js";

export const PAGE = 50;

/** @param {number} amount @param {number} decimals @param {boolean} [signed] */
const money = (amount, decimals, signed = false) =>
  number(amount, {
    minimumFractionDigits: Number.isInteger(amount) ? 0 : decimals,
    maximumFractionDigits: decimals,
    signDisplay: signed ? "exceptZero" : "auto",
  });

/** @param {string[]} cards */
const cardRow = (cards) => h("span", { class: "hh-cards" }, cards.map(playingCard));

/** PHH does not say whose file it is: that is the one player whose cards every hand tells. @param {HandList} page */
export function ownerOf({ items }) {
  const known = items
    .filter(({ refusal }) => !refusal)
    .map(({ players, cards }) => players.filter((_, seat) => cards[seat].length > 0));
  const always = known[0]?.filter((name) => known.every((names) => names.includes(name)));
  return always?.length === 1 ? always[0] : "";
}

/**
 * The result of the file's owner, or else of the biggest winner.
 * @param {ListedHand} hand
 * @param {string} owner
 */
function summaryOf({ players, cards, board, pot, net, decimals, hero, notes }, owner) {
  const own = hero ?? players.indexOf(owner);
  const seat = own >= 0 ? own : net ? net.indexOf(Math.max(...net)) : null;
  const gain = net && seat !== null ? net[seat] : null;
  const about = t("holdem.history.row", { count: players.length, pot: money(pot, decimals) });
  const doubt = notes.includes("payouts_differ") && t("holdem.history.differs");
  return [
    h(
      "span",
      { class: "hh-who" },
      h("b", {}, seat === null ? t("holdem.history.no_winner") : players[seat]),
      h("small", { class: "muted" }, [about, doubt].filter(Boolean).join(" · ")),
    ),
    h("span", { class: "hh-dealt" }, cardRow(seat === null ? [] : cards[seat]), cardRow(board)),
    h(
      "b",
      { class: "hh-net", "data-sign": Math.sign(gain ?? 0) },
      gain === null ? "–" : money(gain, decimals, true),
    ),
  ];
}

/** @param {ListedHand} hand @param {string} owner @param {() => unknown} choose */
function rowOf(hand, owner, choose) {
  const { refusal } = hand;
  const why = refusal && refusalOf({ code: refusal.code, message: refusal.detail, facts: refusal });
  return h(
    "li",
    {},
    h(
      "button",
      { type: "button", "data-hand": hand.number, title: hand.label && `#${hand.label}`, onclick: choose },
      h("span", { class: "hh-number" }, number(hand.number)),
      why ? h("small", { class: "hh-why muted" }, why) : summaryOf(hand, owner),
    ),
  );
}

/**
 * @param {HandList} opening The first page.
 * @param {(first: number) => Promise<HandList | null>} fetchFrom
 * @param {(hand: number) => unknown} choose
 */
export function createList(opening, fetchFrom, choose) {
  const { hands } = opening;
  const owner = ownerOf(opening);
  const rows = h("ol", { class: "hh-rows" });
  const range = h("span", { class: "muted", role: "status" });
  /** @param {"back" | "forward"} icon @param {number} by */
  const turner = (icon, by) =>
    button({ label: t(`holdem.history.${icon}`), icon, iconOnly: true, onClick: () => turnTo(first + by) });
  const [back, forward] = [turner("back", -PAGE), turner("forward", PAGE)];
  const label = t("holdem.history.which", { count: hands });
  const jump = stepper({ label, min: 1, max: hands, value: 1, onChange: choose });
  let [first, wanted, current] = [1, 1, 0];

  /** @param {HandList} page */
  function draw({ items }) {
    first = items[0].number;
    const last = first + items.length - 1;
    fill(
      rows,
      items.map((hand) => rowOf(hand, owner, () => choose(hand.number))),
    );
    rows.scrollTop = 0;
    fill(range, t("holdem.history.range", { first, last, count: hands }));
    back.toggleAttribute("disabled", first === 1);
    forward.toggleAttribute("disabled", last === hands);
    markCurrent();
  }

  function markCurrent() {
    for (const row of rows.querySelectorAll("button")) {
      row.ariaCurrent = row.dataset.hand === `${current}` ? "true" : null;
    }
  }

  /** @param {number} start */
  async function turnTo(start) {
    wanted = start;
    const page = await fetchFrom(start);
    if (page && wanted === start) draw(page);
  }

  draw(opening);
  return {
    element: h(
      "section",
      { class: "panel stack hh-list" },
      h("h2", { class: "eyebrow" }, t("holdem.history.hands")),
      rows,
      hands > PAGE && h("div", { class: "hh-pages" }, back, range, forward),
    ),
    jump: jump.element,
    /** @param {number} hand */
    mark(hand) {
      current = hand;
      jump.value = hand;
      markCurrent();
      if (hand < first || hand >= first + PAGE) turnTo(hand - ((hand - 1) % PAGE));
    },
  };
}
