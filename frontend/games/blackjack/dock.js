/** The controls under the thumb: two rows that stay put, so that Hit and Stand never move. */

/** @import { Offer } from "../../base/api-types.js" */
/** @import { TableHost } from "../../shell/types.js" */
/** @import { Move } from "../../ui/action-bar.js" */
/** @import { Advice, Play } from "./types.js" */
import { t } from "../../base/i18n.js";
import { preference, setPreference } from "../../base/preferences.js";
import { actionBar } from "../../ui/action-bar.js";
import { chip } from "../../ui/chips.js";
import { h } from "../../ui/dom.js";
import { playSound } from "../../ui/sound.js";
import { playMoves } from "./plays.js";
import { isShared } from "./shared/reading.js";

const CHIPS = [10, 20, 50, 100, 200, 500];

/** For `onmousedown`: a click leaves the focus alone, so that Enter still deals. @param {Event} event */
export const keepFocus = (event) => event.preventDefault();

/**
 * @param {TableHost} host
 * @param {(amount: number) => void} onBet Told of the bet that is ready to be dealt.
 */
export function createDock(host, onBet) {
  const shared = isShared(host.settings);
  const [main, occasional] = [actionBar(), actionBar()];
  occasional.element.setAttribute("aria-label", t("blackjack.more_plays"));
  const chips = CHIPS.map((value, index) =>
    h(
      "button",
      {
        type: "button",
        "aria-label": t("blackjack.bet.chip", { count: value }),
        "aria-keyshortcuts": index + 1,
        "data-key": index + 1,
        onmousedown: keepFocus,
        onclick: () => choose(value),
      },
      chip(value),
    ),
  );
  const tray = h("div", { class: "bj-tray", role: "group", "aria-label": t("blackjack.bet.label") }, chips);
  let limits = { min: 0, max: 0, step: 0 };

  /** @param {number} amount */
  function choose(amount) {
    playSound("chip");
    setPreference("blackjack.bet", amount);
    main.show(betMoves());
  }

  /** @returns {Move[]} */
  function betMoves() {
    const { min, max, step } = limits;
    const amount = Math.min(Math.max(preference("blackjack.bet", 50), min), max);
    for (const [index, button] of chips.entries()) {
      button.disabled = CHIPS[index] > max;
      button.setAttribute("aria-pressed", `${CHIPS[index] === amount}`);
    }
    onBet(amount);
    /** @param {"minus" | "plus"} id @param {string} key @param {number} to */
    const nudge = (id, key, to) => ({
      id,
      key,
      label: t(`blackjack.bet.${id}`),
      icon: id,
      iconOnly: true,
      disabled: to < min || to > max,
      onClick: () => choose(to),
    });
    return [
      nudge("minus", "- arrowleft", amount - step),
      {
        id: "bet",
        label: t(shared ? "blackjack.shared.bet" : "blackjack.bet.deal"),
        detail: t(shared ? "blackjack.cost" : "blackjack.bet.chip", { count: amount }),
        key: "enter space",
        tone: "primary",
        onClick: () => host.act({ type: "bet", amount }),
      },
      nudge("plus", "+ = arrowright", amount + step),
    ];
  }

  /** @returns {Move} */
  const rebuyMove = () => ({
    id: "rebuy",
    label: t("blackjack.rebuy"),
    detail: t("blackjack.rebuy_detail"),
    key: "enter space",
    tone: "primary",
    onClick: () => host.act({ type: "rebuy" }),
  });

  return {
    element: h("div", { class: "bj-moves" }, tray, occasional.element, main.element),
    /**
     * @param {Offer[]} offers
     * @param {Advice | null} [advice]
     * @param {{ moves: Move[], note: string }} [idle] What takes the place of the moves while there is no offer.
     */
    show(offers, advice, idle) {
      const [first] = offers;
      const between = first?.type === "bet" || first?.type === "rebuy";
      const plays = between ? [] : offers.map(({ type }) => /** @type {Play} */ (type));
      const moves = playMoves(plays, (type) => host.act({ type }), advice);
      tray.hidden = first?.type !== "bet";
      limits = first?.amount ?? limits;
      occasional.show(moves.occasional);
      if (!first && idle) return main.show(idle.moves, idle.note);
      main.show(!between ? moves.main : tray.hidden ? [rebuyMove()] : betMoves());
    },
  };
}
