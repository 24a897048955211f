/** Figures and small charts. Each states its numbers in text too. */

import { number } from "../base/i18n.js";
import { classes, h, svg } from "./dom.js";

/** @param {{ label: string, value: string, hint?: string }[]} items */
export const figureGrid = (items) =>
  h(
    "dl",
    { class: "figures" },
    items.map(({ label, value, hint }) => h("div", { title: hint }, h("dt", {}, label), h("dd", {}, value))),
  );

/**
 * Horizontal bars from zero; negative ones run left.
 * @param {{ label: string, bars: { label: string, value: number, text?: string, best?: boolean }[],
 *   min?: number, max?: number }} options
 */
export function barChart({ label, bars, min = 0, max = 0 }) {
  const low = Math.min(min, ...bars.map(({ value }) => value));
  const span = Math.max(max, ...bars.map(({ value }) => value)) - low || 1;
  const rows = bars.map(({ label: name, value, text, best }) => {
    const style = {
      "--from": (Math.min(value, 0) - low) / span,
      "--length": Math.abs(value) / span,
      "--zero": -low / span,
    };
    return h(
      "li",
      { class: classes(best && "best", value < 0 && "negative") },
      h("span", {}, name),
      h("span", { class: "track", style }, h("i")),
      h("b", {}, text ?? number(value)),
    );
  });
  return h("ul", { class: "bar-chart", "aria-label": label }, rows);
}

/**
 * Lines over the same labelled points, told apart by their dashes as well as their colours. Three have styles here.
 * @param {{ label: string, points: string[], lines: { label: string, values: number[] }[],
 *   format?: (value: number) => string }} options
 */
export function lineChart({ label, points, lines, format = number }) {
  const all = lines.flatMap(({ values }) => values);
  const [low, high] = [Math.min(0, ...all), Math.max(0, ...all)];
  const y = (/** @type {number} */ value) => 97 - ((value - low) / (high - low || 1)) * 94;
  const x = (/** @type {number} */ index) => (points.length > 1 ? (index / (points.length - 1)) * 100 : 50);
  const plots = lines.map(({ values }, line) => {
    const path = values.map((value, index) => `${index ? "L" : "M"}${x(index)} ${y(value)}`).join("");
    const last = values.length - 1;
    return svg(
      "g",
      { class: `series-${line}` },
      line === 0 && lines.length <= 3 && last > 0 && svg("path", { class: "area", d: `${path}V${y(0)}H0z` }),
      svg("path", { class: "plot", d: path }),
      last >= 0 && svg("path", { class: "dot", d: `M${x(last)} ${y(values[last])}h0.01` }),
    );
  });
  const legend = lines.map(({ label: name, values }, line) =>
    h("span", { class: `series-${line}` }, h("i"), name, " ", h("b", {}, format(values.at(-1) ?? 0))),
  );
  return h(
    "figure",
    { class: "line-chart" },
    h("figcaption", {}, legend),
    h(
      "div",
      { class: "scale", "aria-hidden": true },
      h("span", {}, format(high)),
      h("span", {}, format(low)),
    ),
    svg(
      "svg",
      { viewBox: "0 0 100 100", preserveAspectRatio: "none", role: "img", "aria-label": label },
      svg("path", { class: "zero", d: `M0 ${y(0)}H100` }),
      plots,
    ),
    h("div", { class: "span" }, h("span", {}, points[0]), points.length > 1 && h("span", {}, points.at(-1))),
  );
}
