/** What can be done about one member. */

/** @import { Club, Member } from "../../base/api-types.js" */
import { api, isProblem } from "../../base/api.js";
import { date, t } from "../../base/i18n.js";
import { clubPath, organises } from "../../shell/clubs.js";
import { loopbackNotice, reachable } from "../../shell/links.js";
import { copyField } from "../../ui/copy-field.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { notice } from "../../ui/states.js";
import { confirmed, memberNameField, openForm, rewording, saved } from "./forms.js";
import { say } from "./wording.js";

/**
 * @param {Club} club
 * @param {Member} member
 */
const pathOf = (club, { member_id }) => `${clubPath(club.id)}/members/${member_id}`;

/**
 * @param {Club} club
 * @param {Member} member
 * @param {{ name?: string, role?: string }} changes
 */
const change = (club, member, changes) =>
  api.patch(pathOf(club, member), changes).catch(rewording({ name_taken: "member_name_taken" }));

/**
 * @param {Club} club
 * @param {Member} member
 */
export function openRenameMember(club, member) {
  const own = member.member_id === club.you.member_id;
  const name = memberNameField(say(club, own ? "own_name" : "member_name"), member.player.name);
  openForm({
    title: own ? t("club.rename_self") : t("club.rename_member.title", { name: member.player.name }),
    fields: name.element,
    onSubmit: () => change(club, member, { name: name.value }).then(() => saved(t("club.saved"))),
  });
}

/**
 * @param {Club} club
 * @param {Member} member
 */
export async function letBack(club, member) {
  /** @param {string} name */
  const readmit = (name) =>
    change(club, member, { role: "member", name }).then(() => saved(t("club.let_back.done", { name })));
  try {
    await readmit(member.player.name);
  } catch (error) {
    if (!isProblem(error, "member_name_taken")) throw error;
    const name = memberNameField(say(club, "member_name"), member.player.name, error.message);
    openForm({ title: t("club.let_back"), fields: name.element, onSubmit: () => readmit(name.value) });
  }
}

/**
 * @param {Club} club
 * @param {Member} member
 */
async function openReturnLink(club, member) {
  const { name } = member.player;
  const { code, url, expires_at } = await api.post(`${pathOf(club, member)}/return-link`);
  const link = reachable(url);
  const qr = await api.post(
    `${clubPath(club.id)}/return-link.svg`,
    { code },
    { query: { lan: link !== url } },
  );
  const src = `data:image/svg+xml,${encodeURIComponent(qr)}`;
  openDialog({
    title: t("club.return_link.title", { name }),
    body: h(
      "div",
      { class: "stack" },
      h("p", {}, say(club, "return_link.text", { name })),
      copyField(t("club.return_link.link"), link),
      notice(t("club.return_link.secret", { name, until: date(expires_at) })),
      h("img", { class: "club-qr", src, alt: t("club.return_link.qr"), width: 180, height: 180 }),
      loopbackNotice(link),
    ),
  });
}

/**
 * The items of a member's menu that the reader may use.
 * @param {Club} club
 * @param {Member} member
 */
export function actionsOn(club, member) {
  const { role, player } = member;
  const [own, owning] = [member.member_id === club.you.member_id, club.role === "owner"];
  const above = !own && (owning || (organises(club) && role === "member"));
  const mayPromote = above && owning && player.id !== null;
  /**
   * @param {string} name Of its strings.
   * @param {string} icon
   * @param {() => Promise<unknown>} work
   * @param {boolean} [danger]
   */
  const asked = (name, icon, work, danger) => ({
    label: say(club, name),
    icon,
    async onClick() {
      if (!(await confirmed(club, name, { name: player.name }, { danger }))) return;
      await work();
      await saved(say(club, `${name}.done`, { name: player.name }));
    },
  });
  const making = (/** @type {string} */ role) => () => change(club, member, { role });
  return [
    (own || above) && {
      label: t(own ? "club.rename_self" : "club.rename_member"),
      icon: "edit",
      onClick: () => openRenameMember(club, member),
    },
    above && { label: t("club.return_link"), icon: "key", onClick: () => openReturnLink(club, member) },
    mayPromote && role === "member" && asked("promote", "shield", making("organiser")),
    role === "organiser" && (own || owning) && asked(own ? "step_down" : "demote", "user", making("member")),
    mayPromote && asked("hand_over", "crown", making("owner"), true),
    above && asked("remove", "close", () => api.delete(pathOf(club, member)), true),
  ].filter((item) => item !== false);
}
