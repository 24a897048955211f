/** What reviews and drills draw alike. */

/** @import { Child } from "../../../ui/dom.js" */
/** @import { Option, Situation } from "./types.js" */
import { loadAssets } from "../../../base/assets.js";
import { number, t } from "../../../base/i18n.js";
import { playingCard } from "../../../ui/cards.js";
import { h } from "../../../ui/dom.js";
import { RANGE_ASSETS } from "../solver/ranges/editor.js";

/** Big blinds from which a cost is a mistake, as the server counts them. */
export const MISTAKE = 0.5;

export const loadReviewAssets = () => Promise.all([RANGE_ASSETS, "games/holdem/review"].map(loadAssets));

/** @param {number} value */
export const bigBlinds = (value) =>
  t("review.big_blinds", { amount: number(value, { maximumFractionDigits: value < 10 ? 2 : 1 }) });

/** @param {string} title @param {string} lead @param {Child[]} content */
export const reviewFrame = (title, lead, ...content) =>
  h(
    "div",
    { class: "page rv-page" },
    h("header", { class: "page-head" }, h("h1", {}, title), h("p", {}, lead)),
    ...content,
  );

/** @param {{ hole_cards: string[], board: string[] }} seen */
export const cardsOf = ({ hole_cards, board }) =>
  h(
    "div",
    { class: "rv-cards" },
    h("span", { role: "group", "aria-label": t("review.your_cards") }, hole_cards.map(playingCard)),
    board.length > 0 && h("span", { role: "group", "aria-label": t("review.board") }, board.map(playingCard)),
  );

/** @param {Situation} situation */
export const stakesOf = ({ street, pot, to_call }) =>
  [t(`review.street.${street}`), t("review.pot", { pot }), to_call > 0 && t("review.to_call", { to_call })]
    .filter(Boolean)
    .join(" · ");

/** Who a seat is by its place, where there is no name. @param {Situation} situation @param {number} seat */
export function placeOf({ order }, seat) {
  const at = order.indexOf(seat);
  if (at === order.length - 1) return t(order.length === 2 ? "review.place.small" : "review.place.button");
  if (at === (order.length === 2 ? 0 : 1)) return t("review.place.big");
  return at === 0 ? t("review.place.small") : t("review.place.other", { count: order.length - 1 - at });
}

/**
 * @param {Option[]} options
 * @param {(option: Option) => string} nameOf
 * @param {(option: Option, at: number) => boolean} isYours
 */
export const optionsOf = (options, nameOf, isYours) =>
  h(
    "ul",
    { class: "rv-options" },
    options.map((option, at) =>
      h(
        "li",
        { class: isYours(option, at) ? "yours" : null },
        h("span", {}, nameOf(option), isYours(option, at) && ` (${t("review.yours")})`),
        h("b", {}, option.cost ? `−${bigBlinds(option.cost)}` : t("review.no_cost")),
      ),
    ),
  );
