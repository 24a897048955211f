/** Changing one's name at the table, since a host who came straight from the lobby has a made-up one. */

import { api } from "../../base/api.js";
import { t } from "../../base/i18n.js";
import { currentPlayer, MAX_NAME_LENGTH, setPlayer } from "../../shell/player.js";
import { button } from "../../ui/button.js";
import { textField } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { refusalSlot } from "../../ui/refusal.js";

export function openRename() {
  const name = textField({
    label: t("players.your_name"),
    value: currentPlayer()?.name ?? "",
    attributes: { maxlength: MAX_NAME_LENGTH, autocomplete: "nickname", required: true },
  });
  const refusal = refusalSlot();

  /** @param {SubmitEvent} event */
  function save(event) {
    event.preventDefault();
    refusal.attempt(async () => {
      setPlayer(await api.patch("me", { name: name.value }));
      dialog.close();
    });
  }

  const saving = button({ label: t("players.save_name"), tone: "primary", submit: true });
  const body = h("form", { class: "stack", onsubmit: save }, name.element, refusal.element, saving);
  const dialog = openDialog({ title: t("players.rename"), body });
  name.input.select();
  name.input.focus();
}
