/** The table itself: seats round an oval, the board, the pot and the result. It draws any view from cold. */

/** @import { TableHost } from "../../shell/types.js" */
/** @import { SeatDrawing } from "./seat.js" */
/** @import { Scene, View } from "./types.js" */
import { compact, t } from "../../base/i18n.js";
import { button } from "../../ui/button.js";
import { cardSlot, playingCard } from "../../ui/cards.js";
import { chipStack } from "../../ui/chips.js";
import { fill, h } from "../../ui/dom.js";
import { openHandRanks } from "./hand-ranks.js";
import { isContending, seatIn, winningCards } from "./reading.js";
import { resultOf } from "./result.js";
import { createSeat, layCards } from "./seat.js";
import { blindsOf, shortName, stakesOf } from "./wording.js";

/** @typedef {ReturnType<typeof createFelt>} Felt */

/**
 * By the size of the table, the spots on the reader's left, from the nearest. The right mirrors them.
 * @type {Record<number, string[]>}
 */
const LEFT_SPOTS = {
  2: [],
  3: ["far"],
  4: ["middle"],
  5: ["near", "far"],
  6: ["near", "far"],
  7: ["near", "middle", "top"],
  8: ["near", "middle", "far"],
  9: ["near", "middle", "far", "top"],
  10: ["near", "middle", "far", "top"], // Only in hand histories. Two seats share the foot of the table.
};

/** Clockwise from the reader. @param {number} capacity */
function spotsFor(capacity) {
  const left = LEFT_SPOTS[capacity];
  const right = left.map((spot) => `right ${spot}`).reverse();
  const side = left.map((spot) => `left ${spot}`);
  if (capacity === 10) return ["left foot", ...side, ...right, "right foot"];
  return ["bottom", ...side, ...(capacity % 2 ? [] : ["opposite"]), ...right];
}

/** @param {View} view */
function potOf({ pot, pots }) {
  const gathered = pots.reduce((sum, { chips }) => sum + chips, 0);
  const parts = pots.length > 1 && h("small", {}, pots.map(({ chips }) => compact(chips)).join(" · "));
  return [
    chipStack(gathered, { label: false }),
    h("span", {}, t("holdem.pot", { chips: compact(pot) }), parts),
  ];
}

/** @param {View} view */
function stakesNote(view) {
  const { rise } = view;
  const soon = rise && t("holdem.rise", { blinds: blindsOf(rise), count: rise.in_hands });
  return [h("span", {}, stakesOf(view)), soon && h("span", {}, soon)];
}

/** @param {string[]} cards @param {number} at */
const earlierBoard = (cards, at) =>
  h("div", { role: "group", "aria-label": `${t("holdem.board")} ${at + 1}` }, cards.map(playingCard));

/** @param {TableHost} host */
export function createFelt(host) {
  const ring = h("ul", { class: "holdem-seats", "aria-label": t("holdem.seats") });
  const board = h("div", { class: "holdem-board", role: "group", "aria-label": t("holdem.board") });
  const slots = h("div", { class: "holdem-board" }, Array.from({ length: 5 }, cardSlot));
  const earlier = h("div", { class: "holdem-earlier-boards" });
  const pot = h("div", { class: "holdem-pot" });
  const result = h("div", { class: "holdem-result" });
  const stakes = h("p", { class: "holdem-stakes" });
  /** @type {string | undefined} */
  let ownCategory;
  const ranks = button({
    label: t("holdem.ranks"),
    icon: "cards",
    tone: "quiet",
    key: "h",
    class: "holdem-ranks-button",
    onClick: () => openHandRanks(ownCategory),
  });
  const ownHand = h("small");
  ranks.querySelector(".label")?.append(" ", ownHand);
  const oval = h("div", { class: "holdem-oval felt" });
  const element = h(
    "div",
    { class: "holdem-table" },
    oval,
    slots,
    board,
    earlier,
    pot,
    ring,
    result,
    stakes,
    ranks,
  );

  /** @type {SeatDrawing[]} */
  let seats = [];
  let arrangement = "";

  /** The reader sits at the bottom. @param {Scene} scene */
  function arrange({ capacity, seat }) {
    if (arrangement === `${capacity} ${seat}`) return;
    arrangement = `${capacity} ${seat}`;
    const spots = spotsFor(capacity);
    seats = spots.map((_, number) =>
      createSeat(number, spots[(number + capacity - (seat ?? 0)) % capacity], host.clock(number)),
    );
    element.classList.toggle("crowded", capacity > 6);
    fill(
      ring,
      seats.map((each) => each.element),
    );
  }

  /** @param {View} view @param {Scene} scene Only its names are read: its view may be later. */
  function draw(view, scene) {
    arrange(scene);
    for (const seat of seats) seat.draw(view, scene);
    layCards(board, view.board, winningCards(view));
    fill(earlier, view.earlier_boards?.map(earlierBoard));
    const paid = view.awards.length > 0;
    fill(pot, view.pot > 0 && !paid && potOf(view));
    fill(result, paid && resultOf(view, scene));
    fill(stakes, stakesNote(view));
    const own = isContending(seatIn(view, view.seat)) ? view.hand : null;
    ownCategory = own?.category;
    ownHand.textContent = own && shortName(own);
  }

  return { element, board, pot, result, draw, seats: () => seats };
}
