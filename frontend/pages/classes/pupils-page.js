/** A class's roster: its pupils' codes, and adding more. */

/** @import { Club } from "../../base/api-types.js" */
/** @import { Pupil } from "./types.js" */
import { api } from "../../base/api.js";
import { t } from "../../base/i18n.js";
import { clubPath } from "../../shell/clubs.js";
import { refresh } from "../../shell/router.js";
import { avatar } from "../../ui/avatar.js";
import { button, linkButton } from "../../ui/button.js";
import { toggle } from "../../ui/controls.js";
import { confirmDialog, openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { openMenu, saved } from "../clubs/forms.js";
import { panel } from "../clubs/frame.js";
import { openClubInvite } from "../clubs/invite.js";
import { openRenameMember } from "../clubs/member-menu.js";
import { classPage, classPath, teachersFrame } from "./frame.js";
import { rosterForm } from "./roster-form.js";

/** @param {Club} club @param {Pupil} pupil */
const slipPath = (club, { member_id }) => `${classPath(club)}/slips?pupil=${member_id}`;

/** @param {string} key @param {Pupil} pupil @param {boolean} [danger] */
const sure = (key, { name }, danger) =>
  confirmDialog({
    title: t(`${key}.title`, { name }),
    text: t(`${key}.text`, { name }),
    confirm: t(key),
    danger,
  });

/** @param {Club} club @param {Pupil} pupil */
function showCode(club, pupil) {
  openDialog({
    title: pupil.name,
    body: h("p", { class: "class-code large" }, pupil.code),
    actions: linkButton({
      label: t("class.slip"),
      icon: "list",
      tone: "primary",
      href: slipPath(club, pupil),
    }),
  });
}

/** @param {Club} club @param {Pupil} pupil */
function openPupil(club, pupil) {
  const { member_id, name, player_id, code } = pupil;
  const path = `${classPath(club)}/pupils/${member_id}`;
  const coding = code ? "class.new_code" : "class.give_code";
  async function replaceCode() {
    if (!(await sure(coding, pupil))) return;
    const now = await api.post(`${path}/code`);
    await refresh();
    showCode(club, now);
  }
  /** @param {string} key @param {string} at */
  const ending = (key, at) => async () => {
    if (!(await sure(key, pupil, true))) return;
    await api.delete(at);
    await saved(t(`${key}.done`, { name }));
  };
  async function download() {
    const href = URL.createObjectURL(new Blob([JSON.stringify(await api.get(`${path}/export`))]));
    h("a", { href, download: "tapete-pupil.json" }).click();
    URL.revokeObjectURL(href);
  }
  const member = { ...club.you, member_id, player: { id: player_id, name } };
  openMenu(name, [
    Boolean(code) && { label: t("class.show_code"), icon: "eye", onClick: () => showCode(club, pupil) },
    { label: t(coding), icon: "key", onClick: replaceCode },
    { label: t("class.rename"), icon: "edit", onClick: () => openRenameMember(club, member) },
    Boolean(code && player_id) && { label: t("class.download"), icon: "download", onClick: download },
    {
      label: t("class.remove"),
      icon: "leave",
      onClick: ending("class.remove", `${clubPath(club.id)}/members/${member_id}`),
    },
    Boolean(code) && { label: t("class.erase"), icon: "trash", onClick: ending("class.erase", path) },
  ]);
}

/** @param {Club} club @param {Pupil} pupil */
function pupilRow(club, pupil) {
  const { name, code, player_id } = pupil;
  const remark = !code ? t("class.by_link") : !player_id && t("class.never");
  return h(
    "li",
    {},
    avatar(pupil),
    h("div", {}, h("bdi", {}, name), remark && h("small", {}, remark)),
    code && h("span", { class: "class-code" }, code),
    button({
      label: t("class.about", { name }),
      icon: "more",
      iconOnly: true,
      tone: "quiet",
      onClick: () => openPupil(club, pupil),
    }),
  );
}

export default classPage(async (club, { signal, setTitle }) => {
  /** @type {{ items: Pupil[] }} */
  const { items } = await api.get(`${classPath(club)}/pupils`, { signal });
  setTitle(`${t("class.tab.pupils")} · ${club.name}`);
  const list = h(
    "ul",
    { class: "class-pupils" },
    items.map((pupil) => pupilRow(club, pupil)),
  );
  // This page may be on the projector.
  const codes = toggle({
    label: t("class.show_codes"),
    value: false,
    onChange: (shown) => list.classList.toggle("with-codes", shown),
  });
  const printing = linkButton({
    label: t("class.slips"),
    icon: "list",
    tone: "primary",
    href: `${classPath(club)}/slips`,
  });
  const inviting = button({
    label: t("class.link"),
    icon: "link",
    tone: "quiet",
    onClick: () => openClubInvite(club),
  });
  const form = rosterForm(club);
  // On a phone it is far below.
  const jump = button({
    label: t("class.add.more"),
    icon: "plus",
    class: "class-jump",
    onClick: () => form.querySelector("textarea")?.focus(),
  });
  return teachersFrame(
    club,
    "pupils",
    h(
      "div",
      { class: "class-roster" },
      items.length > 0 &&
        panel(
          t("class.pupils", { count: items.length }),
          null,
          h("div", { class: "row class-starts" }, printing, jump),
          codes.element,
          list,
        ),
      panel(t(items.length > 0 ? "class.add.more" : "class.add.first"), null, form, inviting),
    ),
  );
});
