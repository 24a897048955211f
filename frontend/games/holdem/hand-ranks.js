/** The chart of what beats what. */

import { t } from "../../base/i18n.js";
import { playingCard } from "../../ui/cards.js";
import { openDialog } from "../../ui/dialog.js";
import { classes, h } from "../../ui/dom.js";

/** Best first, each with an example and how many of its cards make the hand. @type {[string, string, number][]} */
const RANKS = [
  ["straight_flush", "As Ks Qs Js Ts", 5],
  ["quads", "9c 9d 9h 9s Kd", 4],
  ["full_house", "Qh Qs Qd 7c 7h", 5],
  ["flush", "Kh Jh 8h 5h 2h", 5],
  ["straight", "9d 8s 7h 6c 5d", 5],
  ["trips", "7s 7d 7c Ah 4s", 3],
  ["two_pair", "Ad Ac 6h 6s Qc", 4],
  ["pair", "Jh Jc Ks 8d 3c", 2],
  ["high_card", "Ah Qs 9d 5c 2s", 1],
];

/** @param {string} [held] The category of the reader's hand. */
export function handRanks(held) {
  const rows = RANKS.map(([category, example, made]) => {
    const cards = example.split(" ").map(playingCard);
    for (const kicker of cards.slice(made)) kicker.classList.add("dimmed");
    return h(
      "li",
      { class: classes(category === held && "held") },
      h("span", { class: "holdem-example" }, cards),
      h(
        "div",
        {},
        h("b", {}, t(`holdem.category.${category}`)),
        category === held && [" ", h("span", { class: "badge accent" }, t("holdem.ranks.yours"))],
        h("small", {}, t(`holdem.ranks.${category}`)),
      ),
    );
  });
  return h("ol", { class: "holdem-ranks" }, rows);
}

/** @param {string} [held] */
export function openHandRanks(held) {
  const body = h(
    "div",
    { class: "stack" },
    handRanks(held),
    h("p", { class: "muted" }, t("holdem.ranks.ties")),
  );
  openDialog({ title: t("holdem.ranks"), body })
    .querySelector(".held")
    ?.scrollIntoView({ block: "nearest" });
}
