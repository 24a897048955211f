/** A burst of paper for a win. It holds nothing up. */

import { h } from "./dom.js";
import { centreOf, isStill } from "./motion.js";

const COLOURS = ["#f0b84f", "#fbf3df", "#d9483b", "#4fb58b", "#6aa7e8"];

/** @param {Element} origin */
export function confetti(origin, pieces = 60) {
  if (isStill()) return;
  const { x, y } = centreOf(origin);
  const layer = h("div", { class: "flying", style: { left: `${x}px`, top: `${y}px` } });
  document.body.append(layer);
  const flights = Array.from({ length: pieces }, (_, index) => {
    const piece = h("i", { class: "confetti", style: { background: COLOURS[index % COLOURS.length] } });
    layer.append(piece);
    const across = (Math.random() - 0.5) * Math.min(innerWidth, 640);
    const up = 60 + Math.random() * 220;
    const spin = `${Math.random()} ${Math.random()} 0.4`;
    return piece.animate(
      [
        { translate: "0 0", rotate: `${spin} 0deg`, easing: "cubic-bezier(0.1, 0.8, 0.4, 1)" },
        { translate: `${across * 0.75}px ${-up}px`, opacity: 1, offset: 0.35, easing: "ease-in" },
        { translate: `${across}px ${260 - up}px`, rotate: `${spin} 900deg`, opacity: 0 },
      ],
      { duration: 1200 + Math.random() * 600, fill: "forwards" },
    ).finished;
  });
  Promise.allSettled(flights).then(() => layer.remove());
}
