/** The sheet in which a table's settings are chosen. The game brings the panel. */

import { t, worded } from "../base/i18n.js";
/** @import { Settings } from "../base/api-types.js" */
import { button } from "../ui/button.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { refusalSlot } from "../ui/refusal.js";
import { entryOf, loadGame, startGame } from "./games.js";

/**
 * @param {string} game
 * @param {Settings} [settings]
 * @param {string} [title]
 * @param {string | null} [club]
 */
export async function openSetUp(game, settings = {}, title = worded(entryOf(game).name), club = null) {
  const panel = (await loadGame(game)).setUp(settings);
  const refusal = refusalSlot();
  const start = () => refusal.attempt(async () => startGame(game, await panel.settings(), club));
  openDialog({
    title,
    body: h("div", { class: "stack" }, panel.element, refusal.element),
    actions: button({ label: t("set_up.start"), tone: "primary", key: "enter", onClick: start }),
  });
}
