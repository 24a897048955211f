/** The gentler picture: a flower that drops a petal for each miss. */

/** @import { Picture } from "./types.js" */
import { svg } from "../../ui/dom.js";
import { animate } from "../../ui/motion.js";

const PETAL = "M0-12C-20-24-17-52 0-54C17-52 20-24 0-12z";
/** Where each petal's root comes to lie, and its turn. */
const FALLEN = [
  [130, 178, 88],
  [72, 178, -90],
  [146, 180, 94],
  [56, 180, -95],
  [124, 172, 76],
  [78, 172, -78],
];
const EYES = "M93.5 60v1.5M106.5 60v1.5";
const FACES = {
  calm: `${EYES}M94 69q6 5 12 0`,
  worried: `${EYES}M95.5 71h9`,
  won: "M90.5 62q3-4 6 0M103.5 62q3-4 6 0M92 68q8 9 16 0",
  lost: "M90.5 61q3 3 6 0M103.5 61q3 3 6 0M97 71q3 2 6 0",
};

const growing = (/** @type {number} */ petal, size = 1) =>
  `translate(100px, 64px) rotate(${[90, 210, 30, 270, 150, 330][petal]}deg) scale(${size})`;

function fallen(/** @type {number} */ petal) {
  const [x, y, turn] = FALLEN[petal];
  return `translate(${x}px, ${y}px) rotate(${turn}deg) scale(0.75)`;
}

/** @returns {Picture} */
export function flower() {
  const petals = FALLEN.map(() => svg("path", { class: "petal", d: PETAL }));
  const face = svg("path", { class: "face on-bloom" });
  const element = svg(
    "g",
    {},
    svg("ellipse", { class: "shade", cx: 100, cy: 187, rx: 90, ry: 7 }),
    svg("path", { class: "stem", d: "M100 78q-5 36 0 72" }),
    svg("path", { class: "leaf", d: "M99 142q-26 2-34-22 26-4 34 22zM100 138q26 0 35-20-26-6-35 20z" }),
    petals,
    svg("path", { class: "pot", d: "M77 156h46l-6 29q0 2-3 2H86q-3 0-3-2z" }),
    svg("rect", { class: "pot rim", x: 72, y: 146, width: 56, height: 13, rx: 4 }),
    svg("circle", { class: "bloom", cx: 100, cy: 64, r: 19 }),
    face,
  );
  const open = () =>
    Promise.all(
      petals.map((petal, index) =>
        animate(petal, [{ offset: 0, transform: growing(index, 0.2) }], { delay: index * 40 }),
      ),
    );

  return {
    element,
    show(misses, outcome) {
      for (const [index, petal] of petals.entries())
        petal.style.setProperty(
          "transform",
          index < misses && outcome !== "won" ? fallen(index) : growing(index),
        );
      face.setAttribute("d", FACES[outcome ?? (misses > 3 ? "worried" : "calm")]);
    },
    enter: open,
    miss: (misses) =>
      animate(petals[misses - 1], [{ offset: 0, transform: growing(misses - 1) }], {
        duration: 420,
        easing: "ease-in-out",
      }),
    end: async (outcome) => outcome === "won" && open(),
  };
}
