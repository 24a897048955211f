/** The live region, which tells a screen reader what happens. */

const KEPT = 12;

/** @param {string} sentence */
export function announce(sentence) {
  const region = document.getElementById("announcer");
  if (!region) return;
  region.append(Object.assign(document.createElement("p"), { textContent: sentence }));
  if (region.childElementCount > KEPT) region.firstElementChild?.remove();
}
