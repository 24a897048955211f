/** Choosing a range: from a preset, by painting the grid, or by typing it. */

/** @import { Weights } from "./hands.js" */
import { percent, t } from "../../../../base/i18n.js";
import { button } from "../../../../ui/button.js";
import { segmented, select, textField } from "../../../../ui/controls.js";
import { openDialog } from "../../../../ui/dialog.js";
import { h } from "../../../../ui/dom.js";
import { refusalSlot } from "../../../../ui/refusal.js";
import { handGrid } from "./grid.js";
import { handsOfKind, PRESETS, readRange, shareOf, widthOf, writeRange } from "./hands.js";

export const RANGE_ASSETS = "games/holdem/solver/ranges";

/** A preset's name, or else the range as it is written. @param {string} range */
export function rangeName(range) {
  const preset = Object.entries(PRESETS).find(([, text]) => text === range);
  return preset ? t(`range.preset.${preset[0]}`) : range.replaceAll(",", ", ") || t("range.preset.none");
}

/**
 * Whatever was last understood is kept, however the dialog is closed.
 * @param {string} title
 * @param {string} range
 * @returns {Promise<string>}
 */
export function editRange(title, range) {
  /** @type {Weights} */
  let weights = {};
  let [understood, painting, edits] = [range, 1, 0];
  const refusal = refusalSlot();
  const width = h("p", { class: "rg-width", role: "status" });
  const presets = select({
    label: t("range.presets"),
    value: "own",
    options: ["own", ...Object.keys(PRESETS), "none"].map((name) => ({
      value: name,
      label: t(`range.preset.${name}`),
    })),
    onChange: (name) => name === "own" || read(/** @type {Record<string, string>} */ (PRESETS)[name] ?? ""),
  });
  const brush = segmented({
    label: t("range.brush"),
    value: 1,
    options: [1, 0.75, 0.5, 0.25].map((value) => ({ value, label: percent(value) })),
  });
  const typed = textField({
    label: t("range.typed"),
    hint: t("range.typed_hint"),
    value: range,
    rows: 2,
    attributes: { spellcheck: "false", autocapitalize: "off", maxlength: 9000 },
    onChange: read,
  });
  const grid = handGrid({
    label: title,
    onPress(kind) {
      painting = shareOf(weights, kind) === brush.value ? 0 : brush.value;
      paint(kind);
    },
    onDrag: (kind) => shareOf(weights, kind) === painting || paint(kind),
  });

  /** @param {string} kind */
  function paint(kind) {
    edits++;
    for (const hand of handsOfKind(kind)) weights[hand] = painting;
    understood = typed.value = writeRange(weights);
    refusal.element.hidden = true;
    draw();
  }

  /** @param {string} text */
  function read(text) {
    const edit = ++edits;
    typed.value = text;
    return refusal.attempt(async () => {
      const found = await readRange(text);
      if (edit !== edits) return;
      weights = found;
      understood = Object.values(PRESETS).includes(text) ? text : writeRange(weights);
      draw();
    });
  }

  function draw() {
    grid.show((kind) => {
      const share = shareOf(weights, kind);
      const label = share > 0 && share < 1 ? `${kind} ${percent(share)}` : kind;
      return { height: share, parts: [{ tone: "in", share: 1 }], label, pressed: share > 0 };
    });
    presets.value = Object.entries(PRESETS).find(([, text]) => text === understood)?.[0] ?? "own";
    width.textContent = t("range.width", { share: percent(widthOf(weights), 1) });
  }

  const done = button({
    label: t("range.done"),
    tone: "primary",
    async onClick() {
      await read(typed.value);
      if (refusal.element.hidden) dialog.close();
    },
  });
  const help = h("p", { class: "muted" }, t("range.help"));
  const parts = [presets.element, grid.element, help, brush.element, typed.element, refusal.element];
  const dialog = openDialog({ title, body: h("div", { class: "rg-editor" }, parts), actions: [width, done] });
  read(range);
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(understood)));
}
