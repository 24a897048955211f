/** The one link that enters a competition. */

/** @import { Competition } from "./types.js" */
import { t } from "../../base/i18n.js";
import { knownClub, nightInvitation } from "../../shell/clubs.js";
import { invitationCard } from "../../shell/invitation.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";

/** @param {Competition} competition */
export function invitation(competition) {
  const club = knownClub(competition.club_id);
  if (club) return nightInvitation(club);
  return invitationCard(competition, `competitions/${competition.id}`, {
    code: t("competition.invite.code"),
    message: t("competition.invite.message"),
  });
}

/** @param {Competition} competition */
export function openInvite(competition) {
  const text = t(competition.entry_open ? "competition.invite.open" : "competition.invite.closed");
  const body = h(
    "div",
    { class: "stack" },
    !competition.club_id && h("p", { class: "muted" }, text),
    invitation(competition),
  );
  openDialog({ title: t("competition.invite"), body });
}
