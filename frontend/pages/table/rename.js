/** Changing one's name at the table, since a host who came straight from the lobby has a made-up one. */

/** @import { Session } from "../../base/api-types.js" */
import { api } from "../../base/api.js";
import { t } from "../../base/i18n.js";
import { clubPath, isPupil, knownClub } from "../../shell/clubs.js";
import { currentPlayer, MAX_NAME_LENGTH, setPlayer } from "../../shell/player.js";
import { button } from "../../ui/button.js";
import { textField } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { refusalSlot } from "../../ui/refusal.js";

/** @param {Session} session */
export const mayRename = ({ status, club_id }) => status !== "finished" && !isPupil(knownClub(club_id));

/** At a club's table it is their name in the club. @param {Pick<Session, "club_id">} session */
export function openRename({ club_id }) {
  const club = knownClub(club_id);
  const name = textField({
    label: club ? t("players.your_name.in", { name: club.name }) : t("players.your_name"),
    value: club?.you.player.name ?? currentPlayer()?.name ?? "",
    attributes: { maxlength: MAX_NAME_LENGTH, autocomplete: "nickname", required: true },
  });
  const refusal = refusalSlot();

  /** @param {SubmitEvent} event */
  function save(event) {
    event.preventDefault();
    refusal.attempt(async () => {
      const changed = await api.patch(club ? `${clubPath(club.id)}/members/me` : "me", { name: name.value });
      if (club) club.you = changed;
      else setPlayer(changed);
      dialog.close();
    });
  }

  const saving = button({ label: t("players.save_name"), tone: "primary", submit: true });
  const body = h("form", { class: "stack", onsubmit: save }, name.element, refusal.element, saving);
  const dialog = openDialog({ title: t("players.rename"), body });
  name.input.select();
  name.input.focus();
}
