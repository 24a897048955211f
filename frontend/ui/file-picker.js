/** Bringing a list from a spreadsheet or a text file. */

import { button } from "./button.js";
import { h } from "./dom.js";

/** @param {string} label @param {(file: File) => unknown} open */
export function listFileButton(label, open) {
  const chooser = h("input", { type: "file", accept: ".txt,.csv,.tsv,.xlsx,text/*", hidden: true });
  chooser.addEventListener("change", () => {
    if (chooser.files?.length) open(chooser.files[0]);
    chooser.value = ""; // Or the same file, once corrected, could not be chosen again.
  });
  return [button({ label, icon: "upload", onClick: () => chooser.click() }), chooser];
}

/** @param {HTMLElement} place @param {(file: File) => unknown} open */
export function takeDroppedFile(place, open) {
  place.addEventListener(
    "dragover",
    (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
  );
  place.addEventListener("drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    open(event.dataTransfer.files[0]);
  });
}
