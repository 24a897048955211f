/** Every competition that the reader has directed, entered or watched. */

/** @import { List } from "../../base/api-types.js" */
/** @import { Page } from "../../shell/types.js" */
/** @import { OwnCard } from "./types.js" */
import { api } from "../../base/api.js";
import { loadStyles } from "../../base/assets.js";
import { t } from "../../base/i18n.js";
import { button, linkButton } from "../../ui/button.js";
import { h } from "../../ui/dom.js";
import { competitionRow } from "./rows.js";

/** @type {Page} */
export default async function listPage({ player, room, signal }) {
  const rows = h("ul");
  const more = button({ label: t("competition.more"), onClick: addPage });
  /** @type {string | null} */
  let cursor = null;
  async function addPage() {
    /** @type {List<OwnCard>} */
    const { items, next } = player
      ? await api.get("competitions", { query: { cursor }, signal })
      : { items: [], next: null };
    rows.append(...items.filter(({ game }) => room.games.includes(game)).map(competitionRow));
    cursor = next;
    more.hidden = !next;
  }
  await Promise.all([addPage(), loadStyles("pages/lobby/rows.css")]);
  return h(
    "div",
    { class: "page" },
    h(
      "header",
      { class: "competition-head" },
      h("h1", {}, t("competition.yours")),
      room.competitions !== "off" &&
        linkButton({ href: "competitions/new", label: t("competition.new"), icon: "plus", tone: "primary" }),
    ),
    rows.childElementCount > 0
      ? h("section", { class: "table-list" }, rows)
      : h("p", { class: "muted" }, t("competition.none")),
    more,
  );
}
