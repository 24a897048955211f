/** Choosing a game by its picture. */

/** @import { GameEntry } from "../../shell/types.js" */
import { assetUrl } from "../../base/assets.js";
import { t, worded } from "../../base/i18n.js";
import { h, uniqueId } from "../../ui/dom.js";

/** @param {string} game */
export const gameArt = (game) =>
  h(
    "span",
    { class: "game-art felt" },
    h("img", { src: assetUrl(`games/${game}/tile.svg`), alt: "", width: 360, height: 300 }),
  );

/**
 * @param {{ entries: GameEntry[], value: string, onChange: (game: string) => unknown,
 *   detail?: (game: string) => string }} options
 */
export function gamePicker({ entries, value, onChange, detail }) {
  const group = uniqueId();
  const tiles = entries.map(({ id, name }) =>
    h(
      "label",
      {},
      h("input", {
        type: "radio",
        name: group,
        value: id,
        checked: id === value,
        onchange: () => onChange(id),
      }),
      gameArt(id),
      h("span", {}, h("b", {}, worded(name)), detail && h("small", {}, detail(id))),
    ),
  );
  return h("div", { class: "game-picker", role: "radiogroup", "aria-label": t("records.game") }, tiles);
}
