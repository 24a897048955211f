/** Inviting others: the link, the short code and the QR code. */

/** @import { Session } from "../../base/api-types.js" */
/** @import { LiveTable } from "./live-table.js" */
import { t } from "../../base/i18n.js";
import { isPupil, knownClub, nightInvitation } from "../../shell/clubs.js";
import { invitationCard } from "../../shell/invitation.js";
import { toggle } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { change, isHost } from "./commands.js";
import { keptFrom, passwordNeeded } from "./guests.js";

/**
 * @param {LiveTable} table
 * @param {Session} [session] A newer one than is on show.
 */
export function invitation(table, session = table.shown) {
  const club = knownClub(session.club_id);
  if (club) return nightInvitation(club);
  return invitationCard(session, table.path, { code: t("invite.code"), message: t("invite.message") });
}

/** @param {Session} session */
export const canInvite = (session) => Boolean(session.invite_code) && !isPupil(knownClub(session.club_id));

/**
 * One of the host's switches.
 * @param {LiveTable} table
 * @param {"listed" | "locked" | "chat"} name
 * @param {string} label
 * @param {string} hint
 */
export function tableSwitch(table, name, label, hint) {
  const control = toggle({
    label,
    hint,
    value: table.feed.latest[name],
    onChange: (value) =>
      change(table, { [name]: value }).catch((error) => {
        control.value = !value;
        throw error;
      }),
  });
  let heard = control.value;
  table.on("heard", (session) => {
    if (session[name] !== heard) control.value = heard = session[name];
  });
  return control.element;
}

/** @param {LiveTable} table */
export function listingSwitch(table) {
  if (table.shown.club_id) return null;
  if (keptFrom("guests_list_tables") && !table.feed.latest.listed)
    return passwordNeeded("error.guest_cannot_list");
  return tableSwitch(table, "listed", t("invite.listed"), t("invite.listed.hint"));
}

/**
 * @param {LiveTable} table
 * @param {Session} [session] A newer one than is on show.
 */
export const openInvite = (table, session = table.shown) =>
  openDialog({
    title: t("invite.title"),
    body: h("div", { class: "stack" }, invitation(table, session), isHost(session) && listingSwitch(table)),
  });
