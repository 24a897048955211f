/** Movement that can be skipped, and that takes no time under reduced motion or in a hidden tab. */

const reduced = matchMedia("(prefers-reduced-motion: reduce)");
const EASE = "cubic-bezier(0.2, 0.7, 0.2, 1)";

/** @type {Set<() => void>} */
const running = new Set();
let skipping = false;

export const isStill = () => skipping || reduced.matches || document.hidden;

/** Ends what is moving, and all that follows until `resumeMotion`. */
export function skipMotion() {
  skipping = true;
  for (const finish of running) finish();
}

export function resumeMotion() {
  skipping = false;
}

/**
 * @param {number} milliseconds
 * @param {() => void} [onEnd]
 * @returns {Promise<void>}
 */
export function pause(milliseconds, onEnd) {
  return new Promise((resolve) => {
    const finish = () => {
      running.delete(finish);
      onEnd?.();
      resolve();
    };
    if (isStill()) return finish();
    running.add(finish);
    setTimeout(() => running.has(finish) && finish(), milliseconds);
  });
}

/**
 * Plays keyframes and leaves no trace, so put the element in its final state first.
 * @param {Element} element
 * @param {Keyframe[] | PropertyIndexedKeyframes} keyframes
 * @param {{ duration?: number, delay?: number, easing?: string, iterations?: number }} [timing]
 */
export async function animate(element, keyframes, timing = {}) {
  if (isStill()) return;
  const { duration = 280, delay = 0, easing = EASE, iterations = 1 } = timing;
  const animation = element.animate(keyframes, { duration, delay, easing, iterations, fill: "both" });
  await pause(delay + duration * iterations, () => animation.cancel());
}

/**
 * Where a movement starts or ends. When nothing moves it is not measured, as that lays the table out again.
 * @param {Element} element
 */
export const boxOf = (element) => (isStill() ? new DOMRect() : element.getBoundingClientRect());

/** @param {Element | DOMRect} place */
export function centreOf(place) {
  const box = place instanceof Element ? boxOf(place) : place;
  return { x: box.left + box.width / 2, y: box.top + box.height / 2 };
}

/**
 * Brings an element, already in its place, from somewhere else: a shoe, or where it lay before.
 * @param {Element} element
 * @param {Element | DOMRect} origin
 * @param {{ duration?: number, delay?: number }} [timing]
 */
export function slide(element, origin, timing) {
  const [from, to] = [centreOf(origin), centreOf(element)];
  const start = { offset: 0, translate: `${from.x - to.x}px ${from.y - to.y}px` };
  return animate(element, [start], { duration: 320, ...timing });
}

/** @param {Element} element */
export const pop = (element) => animate(element, [{ offset: 0, scale: 0.6, opacity: 0 }], { duration: 220 });

/** @param {Element} element */
export const shake = (element) =>
  animate(element, { translate: ["0", "-7px", "6px", "-4px", "0"] }, { duration: 300, easing: "ease-out" });
