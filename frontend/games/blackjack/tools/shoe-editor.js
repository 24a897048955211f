/** The cards in a depleted shoe, for the calculator. */

import { t } from "../../../base/i18n.js";
import { button } from "../../../ui/button.js";
import { rankLabel } from "../../../ui/cards.js";
import { h } from "../../../ui/dom.js";

export const RANKS = [..."A23456789T"];

/**
 * @param {number} decks
 * @param {string | null} written Ten counts with commas between them, or null for a full shoe.
 * @param {() => unknown} onChange
 */
export function shoeEditor(decks, written, onChange) {
  const full = RANKS.map((rank) => decks * (rank === "T" ? 16 : 4));
  const given = written?.split(",") ?? [];
  const inputs = full.map((count, index) =>
    h("input", {
      type: "number",
      inputmode: "numeric",
      min: 0,
      max: 999,
      value: given[index] ?? count,
      oninput: onChange,
    }),
  );
  function refill() {
    for (const [index, input] of inputs.entries()) input.valueAsNumber = full[index];
    onChange();
  }
  return {
    element: h(
      "details",
      { open: written !== null },
      h("summary", {}, t("blackjack.analysis.shoe")),
      h(
        "div",
        { class: "stack" },
        h("small", { class: "muted" }, t("blackjack.analysis.shoe_hint")),
        h(
          "div",
          { class: "bj-counts" },
          RANKS.map((rank, index) => h("label", {}, rankLabel(rank), inputs[index])),
        ),
        h("div", {}, button({ label: t("blackjack.analysis.refill"), icon: "again", onClick: refill })),
      ),
    ),
    /** Undefined while the shoe is full. */
    counts() {
      const counts = inputs.map((input) => Math.min(999, Math.max(0, Math.round(input.valueAsNumber) || 0)));
      return counts.every((count, index) => count === full[index]) ? undefined : counts;
    },
  };
}
