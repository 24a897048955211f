/** Urging an owner who is a guest to add a password: nobody can give them their place back. */

/** @import { Club, Player } from "../../base/api-types.js" */
import { loadAssets } from "../../base/assets.js";
import { t } from "../../base/i18n.js";
import { currentPlayer } from "../../shell/player.js";
import { button } from "../../ui/button.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { notice } from "../../ui/states.js";
import { say } from "./wording.js";

/** @param {Player} player */
async function openPasswordForm(player) {
  const [{ passwordCard }] = await Promise.all([
    import("../account/identity.js"),
    loadAssets("pages/account"),
  ]);
  const renaming = h("a", { href: "account" }, t("club.password.other_name"));
  openDialog({
    title: t("club.password.title"),
    body: h("div", { class: "stack club-password" }, passwordCard(player), renaming),
  });
}

/** @param {Club} club */
export function passwordNotice(club) {
  const player = currentPlayer();
  if (club.role !== "owner" || !player || player.has_password) return null;
  const adding = button({ label: t("club.password"), icon: "lock", onClick: () => openPasswordForm(player) });
  return notice(h("div", { class: "club-urging" }, h("p", {}, say(club, "password.text")), adding));
}
