/** All the reader's clubs and classes. */

/** @import { OwnClub } from "../../base/api-types.js" */
/** @import { Page } from "../../shell/types.js" */
import { allPages } from "../../base/api.js";
import { t } from "../../base/i18n.js";
import { homeOf } from "../../shell/clubs.js";
import { linkButton } from "../../ui/button.js";
import { h } from "../../ui/dom.js";
import { emblem } from "./emblem.js";
import { headingOf } from "./wording.js";

/** @param {OwnClub} club */
function row(club) {
  const { name, role, members, live } = club;
  const about = [t("club.members", { count: members }), role !== "member" && t(`club.role.${role}`)];
  const badge =
    live.length > 0 && h("span", { class: "badge accent" }, t("club.live.count", { count: live.length }));
  return h(
    "li",
    { class: "panel" },
    h(
      "a",
      { href: homeOf(club) },
      emblem(club),
      h("b", {}, name, " ", badge),
      h("small", {}, about.filter(Boolean).join(" · ")),
    ),
  );
}

/** @type {Page} */
export default async function clubsPage({ player, signal }) {
  /** @type {OwnClub[]} */
  const clubs = player ? await allPages("clubs", { signal }) : [];
  return h(
    "div",
    { class: "page club" },
    h(
      "header",
      { class: "page-head" },
      h("h1", {}, headingOf(clubs)),
      clubs.length === 0 && h("p", {}, t("club.yours.none")),
    ),
    clubs.length > 0 && h("div", { class: "table-list" }, h("ul", {}, clubs.map(row))),
    h("div", { class: "row" }, linkButton({ href: "clubs/new", label: t("club.new"), icon: "plus" })),
  );
}
