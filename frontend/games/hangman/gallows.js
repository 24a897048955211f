/** The gallows, and a figure chalked on it one stroke to a miss. */

/** @import { Picture } from "./types.js" */
import { svg } from "../../ui/dom.js";
import { animate } from "../../ui/motion.js";

const TIMBERS = ["M52 178V22", "M40 24H146", "M53 60L88 25", "M52 148L30 178", "M52 148L74 178"];
const PARTS = [
  "M134 52a15 15 0 1 0 0.01 0", // Head, body, arms and legs.
  "M134 82q1.5 22 0 42",
  "M134 92q-11 7-20 21",
  "M134 92q11 7 20 21",
  "M134 124q-9 13-15 30h-5",
  "M134 124q9 13 15 30h5",
];
const EYES = "M128.5 64v1.5M139.5 64v1.5";
const FACES = {
  calm: `${EYES}M130 74h8`,
  worried: `${EYES}M129.5 75q4.5-4 9 0`,
  won: `${EYES}M127.5 71q6.5 7 13 0`,
  lost: "M126 65q2.5 2.5 5 0M137 65q2.5 2.5 5 0M130 75q4-3 8 0",
};
const CHEERING = "M134 82v42M134 96q-14-3-22-19M134 96q14-3 22-19M134 124l-13 30h-5M134 124l13 30h5";

/** @param {string} kind @param {string} d */
const line = (kind, d) => svg("path", { class: kind, d, pathLength: 1 });

/** @param {Element} path @param {number} duration */
const trace = (path, duration, delay = 0) =>
  animate(
    path,
    [
      { strokeDasharray: "1 2", strokeDashoffset: 1, opacity: 0 },
      { offset: 0.05, opacity: 1 },
      { strokeDasharray: "1 2", strokeDashoffset: 0 },
    ],
    { duration, delay, easing: "ease-in-out" },
  );

/** @returns {Picture} */
export function gallows() {
  const timbers = TIMBERS.map((d) => svg("g", {}, line("timber", d), line("grain", d)));
  const rope = line("rope", "M134 18V51");
  const parts = PARTS.map((d) => line("chalk", d));
  const face = line("face", "");
  const hanging = svg("g", { class: "hm-hanging" }, rope, parts, face);
  const freed = svg(
    "g",
    { transform: "translate(0 20)" },
    svg("g", {}, line("chalk", PARTS[0]), line("chalk", CHEERING), line("face", FACES.won)),
  );
  const element = svg(
    "g",
    {},
    svg("ellipse", { class: "shade", cx: 100, cy: 187, rx: 94, ry: 7 }),
    timbers.toReversed(),
    svg("rect", { class: "boards", x: 16, y: 176, width: 168, height: 11, rx: 3 }),
    svg("path", { class: "nails", d: "M52 24h.1M86 25h.1M52 60h.1M24 181.5h.1M176 181.5h.1" }),
    hanging,
    freed,
  );

  return {
    element,
    show(misses, outcome) {
      const hung = outcome === "won" ? 0 : misses;
      for (const [index, part] of parts.entries()) part.classList.toggle("unseen", index >= hung);
      face.classList.toggle("unseen", hung === 0);
      face.setAttribute("d", FACES[outcome ?? (misses > 3 ? "worried" : "calm")]);
      freed.classList.toggle("unseen", outcome !== "won");
    },
    enter: () =>
      Promise.all([
        ...timbers.flatMap((timber, index) =>
          [...timber.children].map((path) => trace(path, 170, index * 70)),
        ),
        trace(rope, 150, 300),
      ]),
    miss: (misses) => trace(parts[misses - 1], 300),
    end: (outcome) =>
      outcome === "won"
        ? animate(freed.children[0], { translate: ["0 -20px", "0 0", "0 -14px", "0 0"] }, { duration: 600 })
        : animate(
            hanging,
            { rotate: ["0deg", "5deg", "-3deg", "0deg"] },
            { duration: 700, easing: "ease-in-out" },
          ),
  };
}
