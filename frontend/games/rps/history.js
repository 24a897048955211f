/** The last five rounds, newest first. */

/** @import { Outcome, Throws, View } from "./types.js" */
import { t } from "../../base/i18n.js";
import { fill, h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { handArt } from "./hand-art.js";
import { SIDES } from "./sides.js";
import { facing } from "./words.js";

const SHOWN = 5;
const MARKS = { won: "check", lost: "close", drawn: "equal" };

/**
 * @param {Throws} throws
 * @param {Outcome} outcome
 */
function round(throws, outcome) {
  const told = `${facing(throws)}: ${t(`rps.outcome.${outcome}`)}`;
  const [left, right] = SIDES.map((side) => {
    const choice = throws[side];
    return h("span", { class: `rps-${side}` }, choice ? handArt(choice) : icon("clock"));
  });
  return h(
    "li",
    { class: outcome, title: told },
    left,
    right,
    h("i", {}, icon(MARKS[outcome])),
    h("span", { class: "visually-hidden" }, told),
  );
}

export function createHistory() {
  const element = h("ol", { class: "rps-history", "aria-label": t("rps.history") });
  return {
    element,
    /** @param {View} view */
    draw({ history, outcomes }) {
      const slots = Array.from({ length: SHOWN }, (_, index) =>
        history[index] ? round(history[index], outcomes[index]) : h("li", { "aria-hidden": true }),
      );
      fill(element, slots);
    },
  };
}
