/** The word, as a tile for each letter. */

/** @import { View } from "./types.js" */
import { classes, fill, h } from "../../ui/dom.js";
import { animate } from "../../ui/motion.js";
import { spell } from "./describe.js";

const WIDEST_ROW = 20; // A longer word runs on to the next row.
const LETTER = /\p{L}/u;

/**
 * Rows about as wide as suits the stage, that break a phrase only between its words.
 * @param {number[]} lengths Of the words.
 */
function gridFor(lengths) {
  const total = lengths.reduce((sum, length) => sum + length + 1, -1);
  const roomy = Math.min(total, Math.max(10, Math.ceil(Math.sqrt(total * 5))));
  const columns = Math.min(WIDEST_ROW, Math.max(roomy, ...lengths, 1));
  let [rows, used] = [0, Number.POSITIVE_INFINITY];
  for (const length of lengths) {
    if (used + 1 + length <= columns) used += 1 + length;
    else [rows, used] = [rows + Math.ceil(length / columns), length];
  }
  return { columns, rows: Math.max(rows, 1) };
}

export function wordTiles() {
  const element = h("div", { class: "hm-word", role: "img" });
  /** @type {HTMLElement[]} */
  let tiles = [];

  /** @param {Element} tile @param {number} order */
  const turnOver = (tile, order) =>
    animate(tile, [{ offset: 0, transform: "perspective(200px) rotateX(-90deg)" }], {
      duration: 200,
      delay: Math.min(order * 55, 400),
    });

  /** Once a word is lost, the letters that were not found show too. @param {Pick<View, "pattern" | "word">} view */
  function draw({ pattern, word }) {
    const letters = word ? [...word] : pattern;
    /** @type {HTMLElement[][]} */
    const words = [[]];
    tiles = letters.map((shown, place) => {
      const kind = !shown ? "blank" : !LETTER.test(shown) ? "sign" : pattern[place] ? "found" : "missed";
      const tile = h("span", { class: classes("hm-tile", kind) }, shown);
      if (shown === " ") words.push([]);
      else words.at(-1)?.push(tile);
      return tile;
    });
    const { columns, rows } = gridFor(words.map((each) => each.length));
    element.style.setProperty("--columns", `${columns}`);
    element.style.setProperty("--rows", `${rows}`);
    element.setAttribute("aria-label", word ?? spell(pattern));
    fill(
      element,
      words.map((each) => h("span", { class: "hm-run" }, each)),
    );
  }

  return {
    element,
    draw,
    /** Draws, and turns over the tiles that have changed. @param {Pick<View, "pattern" | "word">} view */
    reveal(view) {
      const before = tiles.map((tile) => tile.textContent);
      draw(view);
      return Promise.all(tiles.filter((tile, place) => tile.textContent !== before[place]).map(turnOver));
    },
    enter: () => Promise.all(tiles.map(turnOver)),
  };
}
