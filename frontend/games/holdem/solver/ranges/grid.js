/** The 13 by 13 grid of starting hands. It is one stop for Tab, and the arrows move within it. */

/** @import { Weights } from "./hands.js" */
import { h } from "../../../../ui/dom.js";
import { KINDS, shareOf } from "./hands.js";

const SIDE = 13;
const SIDEWAYS = 12; // Pixels.

/** @type {Record<string, [rows: number, columns: number]>} */
const STEPS = {
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  Home: [0, -SIDE],
  End: [0, SIDE],
};

/**
 * @typedef {object} Look
 * @property {number} height How much of the cell is filled, from 0 to 1.
 * @property {{ tone: string, share: number }[]} parts Side by side.
 * @property {string} label
 * @property {boolean} pressed
 */

/**
 * @param {object} options
 * @param {string} options.label
 * @param {(kind: string) => void} options.onPress
 * @param {(kind: string) => void} [options.onDrag] A cell that a press has been dragged into.
 * @param {(kind: string) => void} [options.onMove] A cell that the keys have moved to.
 */
export function handGrid({ label, onPress, onDrag, onMove }) {
  const fills = KINDS.map(() => h("span", { class: "rg-fill" }));
  const cells = KINDS.map((kind, at) =>
    h("button", { type: "button", "data-kind": kind, tabindex: at ? -1 : 0 }, fills[at], h("b", {}, kind)),
  );
  const element = h("div", { class: "rg-grid", role: "group", "aria-label": label }, cells);
  const indexOf = (/** @type {EventTarget | null} */ target) =>
    KINDS.indexOf((target instanceof Element && target.closest("button")?.dataset.kind) || "");

  element.addEventListener("focusin", ({ target }) => {
    for (const cell of cells) cell.tabIndex = cell === target ? 0 : -1;
  });
  element.addEventListener("keydown", (event) => {
    if (!(event.key in STEPS)) return;
    event.preventDefault();
    const at = indexOf(event.target);
    const [row, column] = [Math.floor(at / SIDE), at % SIDE].map((place, axis) =>
      Math.min(SIDE - 1, Math.max(0, place + STEPS[event.key][axis])),
    );
    cells[row * SIDE + column].focus();
    onMove?.(KINDS[row * SIDE + column]);
  });

  /** @type {{ at: number, x: number, dragged: boolean } | null} */
  let press = null;
  element.addEventListener("click", ({ target, detail }) => {
    if (indexOf(target) >= 0 && !(press?.dragged && detail > 0)) onPress(KINDS[indexOf(target)]);
  });
  if (onDrag) {
    element.classList.add("painted");
    element.addEventListener("pointerdown", ({ target, button, clientX }) => {
      press =
        button === 0 && indexOf(target) >= 0 ? { at: indexOf(target), x: clientX, dragged: false } : null;
    });
    element.addEventListener("pointermove", ({ buttons, clientX, clientY, pointerType }) => {
      const at = indexOf(document.elementFromPoint(clientX, clientY));
      if (!press || !buttons || at < 0) return;
      if (!press.dragged) {
        // A finger that sets off up or down is scrolling.
        if (at === press.at || (pointerType === "touch" && Math.abs(clientX - press.x) < SIDEWAYS)) return;
        press.dragged = true;
        onPress(KINDS[press.at]);
      }
      onDrag(KINDS[at]);
    });
  }

  return {
    element,
    /** @param {(kind: string) => Look} lookOf */
    show(lookOf) {
      for (const [at, cell] of cells.entries()) {
        const { height, parts, label: name, pressed } = lookOf(KINDS[at]);
        cell.ariaLabel = name;
        cell.ariaPressed = `${pressed}`;
        cell.classList.toggle("absent", height === 0);
        fills[at].style.height = `${height && Math.max(12, height * 100)}%`;
        fills[at].replaceChildren(
          ...parts.map(({ tone, share }) =>
            h("i", { "data-tone": tone, style: { width: `${share * 100}%` } }),
          ),
        );
      }
    },
  };
}

/** A range at a glance, too small to press. @param {Weights} weights */
export const miniGrid = (weights) =>
  h(
    "span",
    { class: "rg-mini" },
    KINDS.map((kind) => h("i", { style: { "--share": shareOf(weights, kind) } })),
  );
