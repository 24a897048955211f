/** A place at a shared table: the hands, and a plate with the name, the chips and the clock. */

/** @import { Scene, TableHost } from "../../../shell/types.js" */
/** @import { SeatView, View } from "../types.js" */
import { compact, signed, t } from "../../../base/i18n.js";
import { fill, h } from "../../../ui/dom.js";
import { icon } from "../../../ui/icons.js";
import { createHands } from "../hands.js";

/** @typedef {ReturnType<typeof createSeat>} Seat */

/**
 * @param {TableHost} host
 * @param {number} number
 */
export function createSeat(host, number) {
  const hands = createHands("bj-seat-hands");
  const [name, bank, insurance] = [
    h("bdi"),
    h("div", { class: "bj-purse" }),
    h("div", { class: "bj-insured" }),
  ];
  const news = h("span", { class: "bj-news" });
  const plate = h("div", { class: "bj-plate" }, host.clock(number), name, insurance, news, bank);
  const element = h("div", { class: "bj-seat", role: "group", "data-seat": number }, hands.element, plate);

  const seat = {
    element,
    hands,
    bank,
    insurance,
    /** What is on show, which runs behind the game while events are being played. */
    chips: 0,
    /** @param {number} chips */
    showChips(chips) {
      seat.chips = chips;
      bank.textContent = compact(chips);
    },
    /** @param {number} amount */
    showInsurance(amount) {
      const label = t("blackjack.shared.insured", { count: amount });
      fill(
        insurance,
        amount > 0 && h("span", { role: "img", "aria-label": label, title: label }, icon("lock")),
      );
    },
    /** @param {boolean} deciding */
    showTurn: (deciding) => element.setAttribute("aria-current", `${deciding}`),
    clear() {
      hands.clear();
      seat.showInsurance(0);
      if (news.dataset.tone !== "out") fill(news);
    },
    /**
     * @param {SeatView | undefined} held
     * @param {Scene<View>} scene
     */
    draw(held, scene) {
      name.textContent = held ? scene.nameOf(number) : "";
      element.setAttribute("aria-label", scene.nameOf(number));
      element.toggleAttribute("data-free", !held);
      element.toggleAttribute("data-own", Boolean(held) && number === scene.seat);
      hands.show(held?.hands ?? [], held?.active_hand ?? null);
      if (held?.bet && held.hands.length === 0) hands.spots[0].showStake(held.bet);
      seat.showChips(held?.chips ?? 0);
      seat.showInsurance(held?.insurance ?? 0);
      seat.showTurn(Boolean(held?.deciding) && (scene.view.phase !== "betting" || number === scene.seat));
      const net = held?.net ?? null;
      const out = Boolean(held?.sitting_out) && !held?.bet;
      news.dataset.tone = out ? "out" : net && net > 0 ? "won" : "";
      news.textContent = out ? t("blackjack.shared.out") : net ? signed(net) : "";
    },
  };
  return seat;
}
