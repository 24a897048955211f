/** Chips: one seen from above, stacks seen from the side, and chips in flight. */

import { compact } from "../base/i18n.js";
import { h, svg } from "./dom.js";
import { animate, centreOf, isStill } from "./motion.js";
import { playSound } from "./sound.js";

/** @type {[value: number, colour: string][]} */
const DENOMINATIONS = [
  [25000, "#0f7d8c"],
  [5000, "#8a4b2a"],
  [1000, "#a8700f"],
  [500, "#6d43a8"],
  [200, "#a8326e"],
  [100, "#23272e"],
  [50, "#c2560f"],
  [20, "#1d8348"],
  [10, "#2563b8"],
  [5, "#c0322b"],
  [1, "#6b7280"],
];
const TALLEST = 6;
const MOST_PILES = 3;

/** @param {number} value */
const colourOf = (value) => DENOMINATIONS.find(([worth]) => worth <= value)?.[1] ?? "#6b7280";

/** The largest denominations that make up an amount: enough to judge it by. @param {number} amount */
function pilesOf(amount) {
  let left = Math.ceil(amount);
  const piles = DENOMINATIONS.map(([value, colour]) => {
    const count = Math.floor(left / value);
    left -= count * value;
    return { colour, count: Math.min(count, TALLEST) };
  });
  return piles.filter(({ count }) => count > 0).slice(0, MOST_PILES);
}

/** One chip with its value, `--chip-size` wide. @param {number} value */
export function chip(value) {
  const label = compact(value);
  return svg(
    "svg",
    { class: "chip", viewBox: "-24 -24 48 48", "aria-hidden": true, color: colourOf(value) },
    svg("circle", { r: 23.5, class: "clay" }),
    svg("circle", { r: 20.5, class: "spots", pathLength: 12 }),
    svg("circle", { r: 14.5, class: "inlay" }),
    svg("text", { "font-size": label.length > 3 ? 10 : 14 }, label),
  );
}

/**
 * @param {string} colour
 * @param {number} x
 * @param {number} y
 */
const lyingChip = (colour, x, y) =>
  svg(
    "g",
    { color: colour, transform: `translate(${x} ${y})` },
    svg("path", { class: "clay edge", d: "M-14 0v4a14 7 0 0 0 28 0V0z" }),
    svg("path", { class: "spots", d: "M-14 2a14 7 0 0 0 28 0", pathLength: 7 }),
    svg("ellipse", { class: "clay", rx: 14, ry: 7 }),
    svg("ellipse", { class: "ring", rx: 9, ry: 4.2, pathLength: 12 }),
  );

/**
 * Piles that add up to an amount, each `--chip-size` wide, with the amount beside them.
 * @param {number} amount
 * @param {{ label?: boolean }} [options]
 */
export function chipStack(amount, { label = true } = {}) {
  const piles = pilesOf(amount);
  const width = 30 + 20 * Math.max(0, piles.length - 1);
  const drawing = svg(
    "svg",
    { viewBox: `-15 -14 ${width} 28`, "aria-hidden": true, style: { "--piles": width / 30 } },
    piles.map(({ colour, count }, pile) =>
      Array.from({ length: count }, (_, level) => lyingChip(colour, pile * 20, (pile % 2) * 4 - level * 4)),
    ),
  );
  return h("span", { class: "chip-stack" }, amount > 0 && [drawing, label && h("b", {}, compact(amount))]);
}

/**
 * @param {Element | DOMRect} origin
 * @param {Element | DOMRect} destination
 * @param {number} amount
 */
export async function flyChips(origin, destination, amount) {
  playSound("chip");
  if (isStill()) return;
  const [from, to] = [centreOf(origin), centreOf(destination)];
  const style = { left: `${to.x}px`, top: `${to.y}px` };
  const flying = h("div", { class: "flying", style }, chipStack(amount, { label: false }));
  document.body.append(flying);
  await animate(flying, { translate: [`${from.x - to.x}px ${from.y - to.y}px`, "0 0"] }, { duration: 420 });
  flying.remove();
}
