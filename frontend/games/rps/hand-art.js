/** A gloved hand, pointing right: a palm, and fingers that are thick lines. */

/** @import { Choice } from "./types.js" */
import { svg } from "../../ui/dom.js";

const PALM = "M40 74C56 73 64 54 86 52H108Q120 84 108 116H86C64 114 56 100 40 100z";

/**
 * Layers run from back to front, and the parts of one share an outline. `front` is drawn over them all.
 * @type {Record<Choice, { layers: string[][], front: string }>}
 */
const POSES = {
  rock: {
    layers: [[PALM], ["M112 118h19"], ["M110 96h31"], ["M110 74h35"], ["M112 52h28"]],
    front:
      "M54 54C64 42 80 33 99 34C118 35 130 50 133 70C134 85 114 89 111 76C110 70 107 65 101 63C99 76 91 86 78 89",
  },
  paper: {
    layers: [
      [PALM, "M108 53l64-11", "M108 73l76-3", "M108 95l70 5", "M108 116l52 13", "M72 64Q82 38 104 20"],
    ],
    front: "M98 62C97 76 90 86 77 89",
  },
  scissors: {
    layers: [[PALM, "M108 53l66-24", "M108 72l76 9"], ["M112 119h19"], ["M110 98h31"]],
    front:
      "M54 54C62 44 76 37 92 42C108 47 120 66 126 88C129 102 110 107 105 94C103 86 99 78 94 73C91 81 86 86 77 89",
  },
};

/** @param {string[]} parts */
const layer = (parts) =>
  ["outline", "shade", "light"].flatMap((coat) =>
    parts.map((d) => svg("path", { d, class: d === PALM ? `${coat} solid` : coat })),
  );

const sleeve = () => [
  svg("path", { class: "sleeve", d: "M12 48L-900 0V174L12 126z" }),
  svg("path", { class: "fold", d: "M-4 60L-900 20" }),
];

/**
 * @param {Choice} choice
 * @param {{ arm?: boolean }} [options] An arm reaches far out of the picture, past the table's edge.
 */
export function handArt(choice, { arm = false } = {}) {
  const { layers, front } = POSES[choice];
  const left = choice === "rock" && !arm ? -18 : 0;
  return svg(
    "svg",
    { class: "rps-art", viewBox: `${left} 0 204 150`, "aria-hidden": true, "data-choice": choice },
    layers.flatMap(layer),
    svg("path", { class: "front", d: front }),
    svg("rect", { class: "cuff", x: 6, y: 53, width: 30, height: 68, rx: 8 }),
    svg("circle", { class: "link", cx: 24, cy: 104, r: 4.5 }),
    arm && sleeve(),
  );
}
