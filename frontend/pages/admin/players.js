/** A player as operators see them: a row in a list, and their own page. */

/** @import { Part, PlayerFile } from "./types.js" */
import { api } from "../../base/api.js";
import { date, t } from "../../base/i18n.js";
import { avatar } from "../../ui/avatar.js";
import { linkButton } from "../../ui/button.js";
import { h } from "../../ui/dom.js";
import { notice } from "../../ui/states.js";
import { directory } from "./directory.js";
import { logLines } from "./log.js";
import { badge, facts, orderButton, playerLink, row, section } from "./parts.js";

/** @param {PlayerFile} player */
const marks = ({ banned, hidden, admin, bot }) => [
  banned && badge("admin.mark.banned", "bad"),
  hidden && badge("admin.mark.hidden"),
  admin && badge("admin.mark.admin", "accent"),
  bot && badge("players.bot"),
];

/** @param {PlayerFile} player */
const story = ({ has_password, created_at, seen_at }) =>
  facts(
    t(has_password ? "admin.player.account" : "admin.player.guest"),
    t("admin.player.since", { date: date(created_at) }),
    t("admin.player.seen", { date: date(seen_at) }),
  );

/** @param {PlayerFile} player */
export const playerRow = (player) =>
  row([h("p", { class: "row lead" }, playerLink(player), marks(player)), story(player)]);

/** @type {Part} */
export async function playerPart({ params, player: operator, signal }) {
  const path = `players/${encodeURIComponent(params.id)}`;
  /** @type {[PlayerFile, HTMLElement, HTMLElement]} */
  const [player, tables, log] = await Promise.all([
    api.get(`admin/${path}`, { signal }),
    directory("tables", { player: params.id }, { empty: t("admin.player.no_tables"), signal }),
    logLines(params.id, signal),
  ]);
  const { id, name, tag, banned, hidden, ban_reason } = player;
  const called = `${name} #${tag}`;
  const file = h(
    "section",
    { class: "panel stack admin-file" },
    h(
      "header",
      {},
      avatar({ name, kind: player.bot ? "bot" : "person" }),
      h(
        "div",
        {},
        h("div", { class: "row" }, h("h2", {}, h("bdi", {}, name), ` #${tag}`), marks(player)),
        story(player),
      ),
    ),
    banned && ban_reason && notice([t("admin.player.banned_for"), " ", h("bdi", {}, ban_reason)]),
    h(
      "div",
      { class: "row" },
      id !== operator?.id && orderButton(banned ? "unban" : "ban", path, called),
      orderButton("reset_name", path, name),
      orderButton(hidden ? "unhide" : "hide", path, called),
      !banned && linkButton({ href: `profile/${id}`, label: t("admin.player.profile"), icon: "chart" }),
    ),
  );
  return h(
    "div",
    { class: "stack" },
    file,
    section("admin.player.tables", tables),
    section("admin.tab.log", log),
  );
}
