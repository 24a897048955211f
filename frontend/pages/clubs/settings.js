/** The menu behind a club's name: renaming it, leaving it and deleting it. */

/** @import { Club } from "../../base/api-types.js" */
import { api } from "../../base/api.js";
import { t } from "../../base/i18n.js";
import { clubPath, isPupil, organises } from "../../shell/clubs.js";
import { navigate } from "../../shell/router.js";
import { h } from "../../ui/dom.js";
import { notice } from "../../ui/states.js";
import { toast } from "../../ui/toast.js";
import { requiredField } from "../account/form.js";
import { confirmed, MAX_CLUB_NAME_LENGTH, openForm, openMenu, saved } from "./forms.js";
import { replaceLink } from "./invite.js";
import { openRenameMember } from "./member-menu.js";
import { say } from "./wording.js";

/** @param {Club} club */
function openRename(club) {
  const name = requiredField(say(club, "name"), { maxlength: MAX_CLUB_NAME_LENGTH }, { value: club.name });
  openForm({
    title: say(club, "rename"),
    fields: name.element,
    onSubmit: () => api.patch(clubPath(club.id), { name: name.value }).then(() => saved(t("club.saved"))),
  });
}

/** @param {string} message */
async function goOut(message) {
  await navigate("./", { replace: true });
  toast(message);
}

/** @param {Club} club */
async function leave(club) {
  const { name } = club;
  if (club.role === "owner") {
    if (await confirmed(club, "owner_stays", {})) await navigate(`${clubPath(club.id)}/members`);
    return;
  }
  if (!(await confirmed(club, "leave", { name }, { danger: true }))) return;
  await api.delete(`${clubPath(club.id)}/members/me`);
  await goOut(t("club.leave.done", { name }));
}

/** Years of results go with it, so a tap is not enough. @param {Club} club */
function openDelete(club) {
  const { name } = club;
  const word = t("club.delete.word");
  const typed = requiredField(t("club.delete.type", { word }), {
    autocomplete: "off",
    autocapitalize: "none",
  });
  typed.input.addEventListener("input", () =>
    typed.input.setCustomValidity(
      typed.value.trim().toLowerCase() === word ? "" : t("club.delete.type", { word }),
    ),
  );
  openForm({
    title: t("club.delete.title", { name }),
    fields: [notice(h("p", {}, say(club, "delete.text")), "bad"), typed.element],
    submit: say(club, "delete"),
    danger: true,
    onSubmit: () => api.delete(clubPath(club.id)).then(() => goOut(t("club.delete.done", { name }))),
  });
}

/** @param {Club} club */
export const openSettings = (club) =>
  openMenu(club.name, [
    // A club has tabs for these.
    ...Object.entries({ standings: "trophy", nights: "calendar" }).map(
      ([page, icon]) =>
        club.kind === "class" &&
        organises(club) && {
          label: say(club, `tab.${page}`),
          icon,
          onClick: () => navigate(`${clubPath(club.id)}/${page}`),
        },
    ),
    !isPupil(club) && {
      label: t("club.rename_self"),
      icon: "user",
      onClick: () => openRenameMember(club, club.you),
    },
    organises(club) && { label: say(club, "rename"), icon: "edit", onClick: () => openRename(club) },
    organises(club) && { label: t("club.replace_link"), icon: "link", onClick: () => replaceLink(club) },
    { label: say(club, "leave"), icon: "leave", onClick: () => leave(club) },
    club.role === "owner" && { label: say(club, "delete"), icon: "trash", onClick: () => openDelete(club) },
  ]);
