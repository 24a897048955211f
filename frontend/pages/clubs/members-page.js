/** Who is in a club and, for its organisers, who has gone. */

/** @import { Club, Member } from "../../base/api-types.js" */
import { allPages } from "../../base/api.js";
import { date, language, t } from "../../base/i18n.js";
import { clubPath, organises } from "../../shell/clubs.js";
import { avatar } from "../../ui/avatar.js";
import { button } from "../../ui/button.js";
import { textField } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { reloadable } from "../records/loading.js";
import { openMenu } from "./forms.js";
import { clubFrame, membersPage, panel } from "./frame.js";
import { actionsOn, letBack } from "./member-menu.js";
import { passwordNotice } from "./password.js";
import { watchClub } from "./watching.js";
import { nameOf, say } from "./wording.js";

const ROLES = ["owner", "organiser", "member", "removed", "left"];
/** A longer list can be searched. */
const SHORT_LIST = 12;

/** @param {string} text */
const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").trim().toLowerCase();

/**
 * @param {Club} club
 * @param {Member} member
 */
function controlOf(club, member) {
  const name = nameOf(member);
  if (member.role === "left" || !member.player.name) return null;
  if (member.role === "removed") {
    const undo = button({ label: t("club.let_back"), onClick: () => letBack(club, member) });
    undo.setAttribute("aria-label", `${t("club.let_back")}: ${name}`);
    return undo;
  }
  const actions = actionsOn(club, member);
  const label = t("club.member_menu", { name });
  const onClick = () => openMenu(name, actions);
  return actions.length > 0 && button({ label, icon: "more", iconOnly: true, tone: "quiet", onClick });
}

/**
 * @param {Club} club
 * @param {Member[]} members
 */
function listOf(club, members) {
  const { compare } = new Intl.Collator(language());
  const rank = (/** @type {Member} */ { role }) => ROLES.indexOf(role);
  const rows = members
    .toSorted((one, other) => rank(one) - rank(other) || compare(nameOf(one), nameOf(other)))
    .map((member) =>
      h(
        "li",
        { "data-name": plain(nameOf(member)) },
        avatar({ name: nameOf(member) }),
        h(
          "div",
          {},
          h("bdi", {}, nameOf(member)),
          member.member_id === club.you.member_id && h("span", { class: "badge accent" }, t("club.you")),
          member.role !== "member" && h("span", { class: "badge" }, t(`club.role.${member.role}`)),
          h("small", {}, t("club.joined", { date: date(member.joined_at) })),
        ),
        controlOf(club, member),
      ),
    );
  return h("ul", { class: "club-members" }, rows);
}

export default membersPage(async (club, visit) => {
  const { signal } = visit;
  const path = `${clubPath(club.id)}/members`;
  const search = textField({ label: t("club.search"), value: "", attributes: { type: "search" } });
  const nobody = h("p", { class: "muted", role: "status" });

  /** @param {HTMLElement} lists */
  function narrow(lists) {
    const rows = [...lists.querySelectorAll("li")];
    for (const row of rows) row.hidden = !row.dataset.name?.includes(plain(search.value));
    nobody.textContent = rows.every((row) => row.hidden) ? t("club.search.none") : "";
    return lists;
  }

  const lists = await reloadable(async () => {
    /** @type {Member[][]} */
    const [present, former] = await Promise.all([
      allPages(path, { signal }),
      organises(club) ? allPages(path, { query: { former: true }, signal }) : [],
    ]);
    search.element.hidden = present.length + former.length <= SHORT_LIST && !search.value;
    const hint = organises(club) && h("small", { class: "muted" }, say(club, "members.hint"));
    const gone = [h("p", { class: "muted" }, t("club.former.text")), listOf(club, former)];
    return narrow(
      h(
        "div",
        { class: "stack" },
        panel(t("club.tab.members"), null, listOf(club, present), hint),
        former.length > 0 && panel(t("club.former"), null, gone),
      ),
    );
  });
  search.input.addEventListener("input", () => narrow(lists.element));
  watchClub(club, signal, { shows: ({ members }) => members, draw: lists.reload });
  return clubFrame(club, visit, "members", search.element, lists.element, nobody, passwordNotice(club));
});
