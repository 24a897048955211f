/** What the room's operators may keep for players who have a password. */

import { t } from "../../base/i18n.js";
import { currentPlayer, currentRoom } from "../../shell/player.js";
import { h } from "../../ui/dom.js";

/** @param {"guests_list_tables" | "guests_chat_at_listed"} rule */
export function keptFrom(rule) {
  const player = currentPlayer();
  return currentRoom()?.[rule] === false && !player?.has_password && !player?.admin;
}

/** @param {string} why Its key. */
export const passwordNeeded = (why) =>
  h("p", { class: "muted" }, t(why), " ", h("a", { href: "account" }, t("guest.add_password")));
