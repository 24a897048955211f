/** The spot as it lies on the felt. Each part is a button that changes it. */

/** @import { WrittenSpot } from "./spot.js" */
import { list, percent, t } from "../../../base/i18n.js";
import { button } from "../../../ui/button.js";
import { cardSlot, playingCard } from "../../../ui/cards.js";
import { stepper, textField } from "../../../ui/controls.js";
import { openDialog } from "../../../ui/dialog.js";
import { fill, h } from "../../../ui/dom.js";
import { icon } from "../../../ui/icons.js";
import { toast } from "../../../ui/toast.js";
import { cardPicker } from "../equity/picker.js";
import { editRange, rangeName } from "./ranges/editor.js";
import { miniGrid } from "./ranges/grid.js";
import { readRange } from "./ranges/hands.js";
import { sizesWritten } from "./spot.js";

const MAX_CHIPS = 1e12;
const MAX_SIZES = 8;

/**
 * @param {WrittenSpot} spot
 * @param {() => void} changed
 */
function editChips(spot, changed) {
  const chips = { max: MAX_CHIPS, step: 10 };
  const pot = stepper({ label: t("solver.pot"), value: spot.pot, min: 1, ...chips });
  const stack = stepper({
    label: t("solver.stack"),
    hint: t("solver.stack_hint"),
    value: spot.stack,
    min: 0,
    ...chips,
  });
  const sizes = textField({
    label: t("solver.sizes"),
    hint: t("solver.sizes_hint"),
    value: spot.sizes.join(", "),
  });
  function save() {
    const typed = sizesWritten(sizes.value);
    // Below 1, a share of the pot such as 0.5 was probably meant.
    const valid = typed.length <= MAX_SIZES && typed.every((size) => size >= 1 && size <= MAX_CHIPS);
    sizes.input.setCustomValidity(valid ? "" : t("solver.sizes_wrong", { most: MAX_SIZES }));
    if (!sizes.input.reportValidity()) return;
    Object.assign(spot, { pot: pot.value, stack: stack.value, sizes: typed });
    dialog.close();
    changed();
  }
  const dialog = openDialog({
    title: t("solver.chips"),
    body: h("div", { class: "stack" }, pot.element, stack.element, sizes.element),
    actions: button({ label: t("range.done"), tone: "primary", onClick: save }),
  });
}

/**
 * @param {WrittenSpot} spot It is changed in place.
 * @param {() => void} onChange
 * @param {AbortSignal} signal
 */
export function spotEditor(spot, onChange, signal) {
  const part = (/** @type {string} */ name, /** @type {() => unknown} */ onclick) =>
    h("button", { type: "button", class: name, onclick });
  const board = part("sv-board", () => showPicker(Boolean(picker.element.hidden)));
  const chips = part("sv-part sv-chips", () => editChips(spot, changed));
  const seats = [0, 1].map((player) =>
    part("sv-part sv-seat", async () => {
      const range = await editRange(t(`solver.range.${player}`), spot.ranges[player]);
      if (range === spot.ranges[player]) return;
      spot.ranges[player] = range;
      drawSeat(player);
      changed();
    }),
  );
  const picker = cardPicker((card) => {
    if (picker.element.hidden) return;
    if (spot.board.includes(card)) spot.board = spot.board.filter((other) => other !== card);
    else if (spot.board.length < 5) spot.board.push(card);
    else return toast(t("solver.board_full"));
    changed();
  }, signal);
  const clear = () => {
    spot.board = [];
    changed();
  };
  picker.element.append(
    h(
      "div",
      { class: "row sv-picking" },
      button({ label: t("solver.clear_board"), icon: "trash", onClick: clear }),
      button({ label: t("range.done"), icon: "check", onClick: () => [showPicker(false), board.focus()] }),
    ),
  );

  /** @param {boolean} shown */
  function showPicker(shown) {
    picker.element.hidden = !shown;
    board.ariaExpanded = `${shown}`;
    if (shown) board.scrollIntoView({ block: "start" });
  }

  /** @param {number} player */
  async function drawSeat(player) {
    const range = spot.ranges[player];
    const words = h(
      "span",
      {},
      h("b", {}, t(`solver.range.${player}`)),
      " ",
      h("small", {}, rangeName(range)),
    );
    fill(seats[player], miniGrid({}), words, icon("edit"));
    // A range that cannot be read stays blank here. Solving it, or opening it, says why.
    const weights = await readRange(range, signal).catch(() => ({}));
    if (range === spot.ranges[player]) seats[player].firstElementChild?.replaceWith(miniGrid(weights));
  }

  function draw() {
    const cards = [0, 1, 2, 3, 4].map((at) => (spot.board[at] ? playingCard(spot.board[at]) : cardSlot()));
    fill(board, h("span", { class: "eq-cards" }, cards), h("small", {}, t("solver.change_board")));
    const bets = list(spot.sizes.map((size) => percent(size / 100)));
    const words = [
      h("b", {}, t("solver.chips_are", { pot: spot.pot, stack: spot.stack })),
      h("small", {}, bets ? t("solver.bets_are", { bets }) : t("solver.no_bets")),
    ];
    fill(chips, icon("chip"), h("span", {}, words[0], " ", words[1]), icon("edit"));
    picker.show(spot.board);
  }

  function changed() {
    draw();
    onChange();
  }

  draw();
  drawSeat(0);
  drawSeat(1);
  showPicker(false);
  return {
    felt: h("div", { class: "sv-felt felt" }, board, seats, chips),
    picker: picker.element,
    showPicker,
  };
}
