/** A club's one link, and replacing it. */

/** @import { Club } from "../../base/api-types.js" */
import { api } from "../../base/api.js";
import { t } from "../../base/i18n.js";
import { clubInvitation, clubPath, organises, readClub } from "../../shell/clubs.js";
import { refresh } from "../../shell/router.js";
import { button } from "../../ui/button.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { toast } from "../../ui/toast.js";
import { confirmed } from "./forms.js";
import { say } from "./wording.js";

/** @param {Club} club */
export async function replaceLink(club) {
  if (!(await confirmed(club, "replace_link", {}))) return;
  await api.post(`${clubPath(club.id)}/invite`);
  await refresh();
  await openClubInvite(club);
  toast(t("club.replace_link.done"), "good");
}

/** @param {Club} club */
export const inviting = (club) => [
  h("p", { class: "muted" }, say(club, "invite.text")),
  clubInvitation(club),
];

/** It is read afresh, so that nobody sends a link that has been replaced. @param {Pick<Club, "id">} club */
export async function openClubInvite({ id }) {
  const club = await readClub(id);
  const replacing = button({
    label: t("club.replace_link"),
    icon: "again",
    tone: "quiet",
    onClick: () => replaceLink(club),
  });
  openDialog({
    title: t("club.invite.title", { name: club.name }),
    body: h("div", { class: "stack" }, inviting(club), organises(club) && replacing),
  });
}
