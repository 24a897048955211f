/** Nobody scrolls a projector, so its names shrink until all of them show. */

const SMALLEST = 0.5;
const STEP = 0.05;

/** Sets `--fit` on the box whenever it changes size, and when the function given back is called. @param {HTMLElement} box */
export function fitter(box) {
  function fit() {
    for (let scale = 1; scale >= SMALLEST; scale -= STEP) {
      box.style.setProperty("--fit", scale.toFixed(2));
      if (box.scrollHeight <= box.clientHeight) return;
    }
  }
  new ResizeObserver(fit).observe(box);
  return fit;
}
