/** The card that an invite shows, whatever it is to. */

/** @import { Room } from "../../base/api-types.js" */
/** @import { Child } from "../../ui/dom.js" */
import { t } from "../../base/i18n.js";
import { currentPlayer, MAX_NAME_LENGTH } from "../../shell/player.js";
import { textField } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { notice } from "../../ui/states.js";

export const nameField = () =>
  textField({
    label: t("join.name"),
    value: currentPlayer()?.name ?? "",
    attributes: { maxlength: MAX_NAME_LENGTH, autocomplete: "nickname", autofocus: !currentPlayer() },
  });

/**
 * @param {Room} room
 * @param {{ art: Child, title: string, about: string, lead?: Child, form: Child, below: Child }} content
 *   `lead` is a way in that needs no new player, so a closed room shows it too.
 */
export function doorPanel(room, { art, title, about, lead, form, below }) {
  const loggingIn = [t("join.closed"), " ", h("a", { href: "account" }, t("nav.log_in"))];
  return h(
    "div",
    { class: "page door" },
    h(
      "div",
      { class: "panel" },
      h("div", { class: "felt" }, art),
      h(
        "div",
        { class: "stack" },
        h("header", { class: "page-head" }, h("h1", {}, title), h("p", {}, about)),
        lead,
        currentPlayer() || room.registration_open ? form : notice(loggingIn),
        below,
      ),
    ),
  );
}
