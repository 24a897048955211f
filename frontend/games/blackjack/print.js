/** The rules, as they are printed on the felt. */

/** @import { HouseRules } from "./types.js" */
import { h, svg, uniqueId } from "../../ui/dom.js";
import { dealerText, edgeText, payoutText, smallPrint } from "./wording.js";

/** A curve that sags towards the player, `drop` lower than the first. @param {number} drop */
const arc = (drop) => `M${10 - drop / 4} ${8 + drop}Q300 ${78 + drop} ${590 + drop / 4} ${8 + drop}`;

/**
 * @param {string} text
 * @param {number} drop
 * @param {string} className
 */
function curved(text, drop, className) {
  const id = uniqueId();
  return [
    svg("path", { id, d: arc(drop), fill: "none" }),
    svg("text", { class: className }, svg("textPath", { href: `#${id}`, startOffset: "50%" }, text)),
  ];
}

/**
 * @param {HouseRules} rules
 * @param {number} edge
 */
export function feltPrint(rules, edge) {
  const [payout, dealer] = [payoutText(rules), dealerText(rules)];
  return [
    svg(
      "svg",
      { viewBox: "-10 0 620 100", role: "img", "aria-label": `${payout}. ${dealer}.` },
      curved(payout, 8, "headline"),
      svg("path", { class: "band", d: `${arc(20)}${arc(52)}` }),
      curved(dealer, 42, "byline"),
    ),
    h(
      "ul",
      {},
      smallPrint(rules).map((line) => h("li", {}, line)),
      h("li", { class: "bj-edge" }, edgeText(edge)),
    ),
  ];
}
