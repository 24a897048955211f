/**
 * A finger that comes down twice makes one move. Without this its second tap presses the same button again,
 * or the one that has just taken its place. Keys are never held back, nor is a tap somewhere else, nor one on
 * a neighbour that was there all along, such as the next letter.
 */

/** Milliseconds after a tap, and after the answer to it, in which the eye cannot have taken in a change. */
const AFTER_TAP = 450;
const AFTER_ANSWER = 150;
/** Milliseconds for which new moves at a shared table ignore a finger that was aimed at the old ones. */
const SETTLING = 400;
/** How many pixels a finger strays between two taps at one spot. */
const STRAY = 40;

/** @typedef {{ button: Element, neighbours: Element[], x: number, y: number, time: number }} Tap */

/** The reader's latest input, if that was a tap on a button. @type {Tap | null} */
let latest = null;
/** The tap whose move is being guarded. @type {Tap | null} */
let guarded = null;

/**
 * @param {Tap} first
 * @param {Tap} second
 */
const repeats = (first, { button, x, y }) =>
  button === first.button ||
  (Math.hypot(x - first.x, y - first.y) <= STRAY && !first.neighbours.includes(button));

/** @param {MouseEvent} event */
function hear(event) {
  const button = event.target instanceof Element ? event.target.closest("button, a") : null;
  // A click that a key made has no count.
  if (!button || event.detail === 0) {
    latest = null;
    return;
  }
  const neighbours = [...(button.parentElement?.querySelectorAll("button:enabled") ?? [])];
  const tap = { button, neighbours, x: event.clientX, y: event.clientY, time: performance.now() };
  if (guarded && repeats(guarded, tap)) {
    event.stopPropagation();
    event.preventDefault();
  } else latest = tap;
}

addEventListener("click", hear, { capture: true });

/** @param {Tap | null} tap */
function guard(tap) {
  guarded = tap;
  document.documentElement.toggleAttribute("data-tap-guard", tap !== null);
}

/**
 * If a tap made this move, drops its repeats for a moment.
 * @template Answer
 * @param {Promise<Answer>} move Settles when the server has answered.
 */
export function guardSecondTap(move) {
  const tap = latest;
  latest = null;
  if (!tap) return move;
  guard(tap);
  const release = () => {
    const left = Math.max(AFTER_ANSWER, tap.time + AFTER_TAP - performance.now());
    setTimeout(() => guarded === tap && guard(null), left);
  };
  move.then(release, release);
  return move;
}

/** @type {WeakMap<HTMLElement, number>} */
const holds = new WeakMap();

/** For buttons that have appeared through another player's move. @param {HTMLElement} controls */
export function holdNewMoves(controls) {
  controls.classList.add("settling");
  clearTimeout(holds.get(controls));
  holds.set(
    controls,
    setTimeout(() => controls.classList.remove("settling"), SETTLING),
  );
}
