/** The row of a table's moves. */

/** @import { ButtonOptions } from "./button.js" */
import { t } from "../base/i18n.js";
import { button } from "./button.js";
import { fill, h } from "./dom.js";

/** @typedef {ButtonOptions & { id: string }} Move The id, usually the action's type, becomes `data-action`. */

export function actionBar() {
  const element = h("div", {
    class: "action-bar",
    role: "group",
    "aria-label": t("table.moves"),
    tabindex: -1,
  });
  /** @type {Move[]} */
  let moves = [];
  let drawn = "";

  /** @param {Move} move */
  function moveButton(move) {
    const onClick = (/** @type {MouseEvent} */ event) =>
      moves.find(({ id }) => id === move.id)?.onClick?.(event);
    const made = button({ ...move, onClick });
    made.dataset.action = move.id;
    return made;
  }

  return {
    element,
    /**
     * Buttons that have not changed are left alone, so a press in progress still lands. Focus stays with its
     * move, or else on the bar: it never slides to a different move.
     * @param {Move[]} offered
     * @param {string} [note] Shown when there is no move: "Waiting for Ana".
     */
    show(offered, note = "") {
      moves = offered;
      const wanted = JSON.stringify([offered, note]);
      if (wanted === drawn) return;
      drawn = wanted;
      const focused = element.querySelector(":focus-visible")?.getAttribute("data-action");
      const hadFocus = element.contains(document.activeElement);
      const buttons = offered.map(moveButton);
      fill(element, buttons.length > 0 ? buttons : note && h("p", { class: "action-note" }, note));
      const same = buttons.find((made) => made.dataset.action === focused && !made.disabled);
      if (hadFocus) (same ?? element).focus({ preventScroll: true });
    },
  };
}
