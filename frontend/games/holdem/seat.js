/** One place at the table: its plate, cards, bet and dealer button. `styles/spots.css` says where it lies. */

/** @import { Scene, SeatView, View } from "./types.js" */
import { compact, number as inFull, percent, t } from "../../base/i18n.js";
import { avatar } from "../../ui/avatar.js";
import { playingCard, showCard } from "../../ui/cards.js";
import { chipStack } from "../../ui/chips.js";
import { fill, h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { facesOf, isContending, seatIn, winningCards } from "./reading.js";
import { shortName } from "./wording.js";

/** @typedef {ReturnType<typeof createSeat>} SeatDrawing */

/** In full for as long as that fits on a plate. @param {number} chips */
const stackText = (chips) => (chips < 1e7 ? inFull(chips) : compact(chips));

/**
 * The one thing most worth saying about a seat, and the tone to say it in.
 * @param {SeatView} seat
 * @param {View} view
 * @returns {[text: string, tone: string]}
 */
function remarkOn(seat, view) {
  const settled = view.street === null || view.awards.length > 0;
  if (seat.place) return [t(`holdem.place.${seat.place}`), seat.place === 1 ? "won" : "quiet"];
  if (settled && seat.won) return [`+${compact(seat.won)}`, "won"];
  if (seat.hand && isContending(seat) && settled) return [shortName(seat.hand), "plain"];
  if (seat.sitting_out) return [t("holdem.seat.sitting_out"), "quiet"];
  if (seat.status === "folded") return [t("holdem.seat.fold"), "quiet"];
  if (seat.status === "waiting" && !seat.stack) return [t("holdem.seat.broke"), "quiet"];
  if (settled) return ["", "plain"];
  if (seat.status === "waiting") return [t("holdem.seat.waiting"), "quiet"];
  if (seat.status === "all_in") return [t("holdem.seat.all_in"), "all-in"];
  const move = view.moves.filter((each) => each.seat === seat.seat && each.street === view.street).at(-1);
  if (!move || view.to_act === seat.seat) return ["", "plain"];
  return [t(`holdem.seat.${move.kind}`), move.kind === "bet" || move.kind === "raise" ? "raise" : "plain"];
}

/** What lies before a seat: two faces, two backs, or nothing. @param {SeatView} seat @param {View} view */
function cardsOf(seat, view) {
  const known = seat.seat === view.seat && view.hole_cards.length > 0 ? view.hole_cards : seat.cards;
  const faces = facesOf(known);
  if (faces.some(Boolean)) return faces;
  return isContending(seat) ? [null, null] : [];
}

/**
 * Makes a row of cards match a list, keeping the elements that are there so that they can move.
 * @param {HTMLElement} row
 * @param {(string | null)[]} cards
 * @param {Set<string> | null} winning
 */
export function layCards(row, cards, winning) {
  while (row.children.length > cards.length) row.lastElementChild?.remove();
  for (const [place, card] of cards.entries()) {
    const element = /** @type {HTMLElement} */ (row.children[place] ?? row.appendChild(playingCard(card)));
    const wins = Boolean(card && winning?.has(card));
    showCard(element, card).classList.toggle("lifted", wins);
    element.classList.toggle("dimmed", winning !== null && !wins);
  }
}

/**
 * @param {number} number
 * @param {string} spot
 * @param {HTMLElement} clock
 */
export function createSeat(number, spot, clock) {
  const cards = h("span", { class: "holdem-cards" });
  const face = h("span", { class: "holdem-face" });
  const name = h("span", { class: "holdem-name" });
  const stack = h("b", { class: "holdem-stack" });
  const remark = h("span", { class: "holdem-remark" });
  const odds = h("b", { class: "holdem-odds", hidden: true });
  const dealer = h("span", { class: "holdem-dealer", role: "img", "aria-label": t("holdem.seat.button") });
  const plate = h("div", { class: "holdem-plate" }, face, name, stack, dealer, clock);
  const bet = h("span", { class: "holdem-bet" });
  const pod = h("div", { class: "holdem-pod" }, plate, cards, remark, odds);
  const element = h("li", { class: "holdem-seat", "data-spot": spot, "data-seat": number }, pod, bet);

  /** @param {Scene} scene */
  function drawHolder({ seats, nameOf }) {
    const { kind } = seats.find((taken) => taken.seat === number) ?? { kind: "person" };
    fill(face, avatar({ name: nameOf(number), kind }));
    const mark =
      kind !== "person" && h("span", { role: "img", "aria-label": t("holdem.seat.bot") }, icon("bot"));
    fill(name, mark, nameOf(number));
    name.title = nameOf(number);
  }

  /** @param {View} view @param {Scene} scene */
  function draw(view, scene) {
    const seat = seatIn(view, number);
    element.dataset.status = seat ? (view.button === null ? "ready" : seat.status) : "empty";
    element.classList.toggle("acting", view.to_act === number);
    element.classList.toggle("winner", Boolean(seat?.won));
    element.classList.toggle("own", view.seat === number);
    dealer.hidden = view.button !== number;
    const held = seat ? cardsOf(seat, view) : [];
    cards.classList.toggle("face-up", held.some(Boolean));
    layCards(cards, held, winningCards(view));
    const [text, tone] = seat ? remarkOn(seat, view) : ["", "plain"];
    remark.textContent = text;
    remark.dataset.tone = tone;
    stack.textContent = seat ? stackText(seat.stack) : "";
    fill(
      bet,
      seat?.bet ? [h("span", { class: "visually-hidden" }, t("holdem.seat.bet")), chipStack(seat.bet)] : [],
    );
    if (seat) drawHolder(scene);
    else {
      fill(face);
      fill(name, t("holdem.seat.empty"));
    }
  }

  /** @param {number | undefined} equity */
  function showOdds(equity) {
    odds.hidden = equity === undefined;
    odds.textContent = equity === undefined ? "" : percent(equity);
  }

  return { element, plate, cards, bet, remark, draw, showOdds };
}
