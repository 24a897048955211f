/** From the table to its last hand: the review, and the calculator. Both load only when they are asked for. */

/** @import { Scene, View } from "../types.js" */
import { t } from "../../../base/i18n.js";
import { button, linkButton } from "../../../ui/button.js";
import { fill, h } from "../../../ui/dom.js";
import { equityAddress } from "../equity/request.js";
import { BOARD_SIZES, isInHand } from "../reading.js";
import { links } from "./links.js";

/** In a sheet, so that a shared table plays on behind it. @param {Scene} scene */
export async function reviewLastHand({ session, last_result }) {
  if (session && last_result) (await import("./sheet.js")).openReview(session.id, last_result.round);
}

/** A hand that is out of play, as it stood at its holder's last move. @param {View} view */
export function calculatorAddress(view) {
  if (view.hole_cards.length === 0 || isInHand(view)) return null;
  const last = view.moves.map(({ seat }) => seat).lastIndexOf(view.seat ?? -1);
  const folded = view.moves.slice(0, Math.max(0, last)).filter(({ kind }) => kind === "fold").length;
  const board = view.board.slice(0, BOARD_SIZES[view.moves[last]?.street ?? "preflop"]);
  return equityAddress(view.hole_cards, board, Math.max(1, view.order.length - 1 - folded));
}

export function createLookingBack() {
  const panel = h("section", { class: "panel stack holdem-looking-back", hidden: true });
  let drawn = "";
  return {
    panel,
    /** @param {Scene} scene */
    draw(scene) {
      const { session, last_result, view } = scene;
      const href = calculatorAddress(view);
      panel.hidden = !session || !last_result;
      if (!session || !last_result || drawn === `${last_result.round} ${href}`) return;
      drawn = `${last_result.round} ${href}`;
      const label = t("holdem.review.hand");
      fill(
        panel,
        h("h2", { class: "eyebrow" }, t("holdem.review.title")),
        button({ label, icon: "cards", onClick: () => reviewLastHand(scene) }),
        links(session.id).map(linkButton),
        href && linkButton({ label: t("holdem.coach.calculator"), icon: "calculator", href }),
      );
    },
  };
}
