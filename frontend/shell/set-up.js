/** The sheet in which a table's settings are chosen. The game brings the panel. */

/** @import { Settings } from "./api-types.js" */
import { button } from "../ui/button.js";
import { openDialog } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { notice } from "../ui/states.js";
import { isProblem } from "./api.js";
import { entryOf, loadGame, startGame } from "./games.js";
import { t, worded } from "./i18n.js";

/**
 * @param {string} game
 * @param {Settings} [settings]
 * @param {string} [title]
 */
export async function openSetUp(game, settings = {}, title = worded(entryOf(game).name)) {
  const panel = (await loadGame(game)).setUp(settings);
  const refusal = h("div", { hidden: true });
  async function start() {
    try {
      await startGame(game, await panel.settings());
    } catch (error) {
      if (!isProblem(error)) throw error;
      fill(refusal, notice(error.message, "bad"));
      refusal.hidden = false;
      refusal.scrollIntoView({ block: "nearest" });
    }
  }
  openDialog({
    title,
    body: h("div", { class: "stack" }, panel.element, refusal),
    actions: button({ label: t("set_up.start"), tone: "primary", key: "enter", onClick: start }),
  });
}
