/** A shared table's felt: the dealer, and the seats around the rim with the reader's in the middle. */

/** @import { Scene, TableHost } from "../../../shell/types.js" */
/** @import { Place } from "../dealing.js" */
/** @import { View } from "../types.js" */
/** @import { Seat } from "./seat.js" */
import { t } from "../../../base/i18n.js";
import { fill, h } from "../../../ui/dom.js";
import { bannerOf } from "../felt.js";
import { NO_CARDS } from "../hands.js";
import { feltPrint } from "../print.js";
import { createShoe } from "../shoe.js";
import { createSpot } from "../spot.js";
import { isCleared, ownSeat } from "./reading.js";
import { createSeat } from "./seat.js";

/** @typedef {ReturnType<typeof createSharedFelt>} SharedFelt */

/** Sixteen cards at a solo table's pace would eat into the first player's clock. */
const CARD_MILLISECONDS = 140;

/** @param {TableHost} host */
export function createSharedFelt(host) {
  const [dealer, shoe] = [createSpot("dealer"), createShoe()];
  const [print, banner] = [h("div", { class: "bj-print" }), h("div", { class: "bj-banner" })];
  const rim = h("div", { class: "bj-seats" });
  /** @type {Seat[]} */
  const seats = [];

  /** @param {Scene<View>} scene */
  function arrange(scene) {
    const { capacity } = scene;
    while (seats.length < capacity) seats.push(createSeat(host, seats.length));
    if (!rim.hasChildNodes()) rim.append(...seats.map(({ element }) => element));
    const own = ownSeat(scene);
    const middle = Math.floor((capacity - 1) / 2);
    for (const [number, { element }] of seats.entries()) {
      const place = own ? (number - own.seat + middle + capacity) % capacity : number;
      element.style.setProperty("--place", `${place}`);
      element.style.setProperty("--along", `${(2 * place) / (capacity - 1) - 1}`);
    }
    rim.toggleAttribute("data-seated", Boolean(own));
    const others = scene.view.seats.length - (own ? 1 : 0);
    rim.style.setProperty("--rows", `${Math.max(1, Math.ceil(others / 2))}`);
  }

  return {
    element: h(
      "div",
      { class: "bj-table bj-shared" },
      dealer.element,
      shoe.element,
      h("div", { class: "bj-middle" }, print, banner),
      rim,
    ),
    dealer,
    banner,
    seats,
    /** A seat and the dealer, which is all that a solo table has. @param {Seat} seat @returns {Place} */
    placeOf: (seat) => Object.assign(seat, { dealer, banner, shoe: shoe.box, pace: CARD_MILLISECONDS }),
    clear() {
      dealer.show(NO_CARDS, false);
      fill(banner);
      for (const seat of seats) seat.clear();
    },
    /** @param {Scene<View>} scene */
    draw(scene) {
      const { view } = scene;
      if (!print.hasChildNodes()) fill(print, feltPrint(view.rules, view.house_edge));
      arrange(scene);
      for (const [number, seat] of seats.entries()) {
        seat.draw(
          view.seats.find((each) => each.seat === number),
          scene,
        );
      }
      dealer.show(isCleared(view) ? NO_CARDS : view.dealer, false);
      shoe.draw(view);
      fill(banner, announcement(scene));
    },
  };
}

/** @param {Scene<View>} scene */
function announcement(scene) {
  const { view, session } = scene;
  if (view.phase === "insurance" || typeof ownSeat(scene)?.net === "number") return bannerOf(view);
  const betting = view.phase === "betting" && view.seats.some(({ deciding }) => deciding);
  return (
    betting && session?.status === "playing" && h("p", { class: "plaque" }, t("blackjack.shared.bets_open"))
  );
}
