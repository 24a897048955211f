/** Tables, clubs, competitions and challenges as operators see them, and a table's chat. */

/** @import { Query } from "../../base/api.js" */
/** @import { DirectoryEntry, Kind, Part } from "./types.js" */
import { api, Problem } from "../../base/api.js";
import { t, worded } from "../../base/i18n.js";
import { entriesOf } from "../../shell/games.js";
import { linkButton } from "../../ui/button.js";
import { h } from "../../ui/dom.js";
import { badge, facts, labelled, orderButton, playerLink, row, rowsOf, section, when } from "./parts.js";

/** @type {Record<Kind, string>} */
export const PATHS = {
  tables: "sessions",
  clubs: "clubs",
  competitions: "competitions",
  challenges: "challenges",
};

const NAMES_IN_A_LIST = 6;

/** @param {string} game */
const gameName = (game) => entriesOf({ games: [game] }).map(({ name }) => worded(name))[0] ?? game;

/**
 * @param {Kind} kind
 * @param {DirectoryEntry} entry
 * @param {boolean} [opened] On its own page.
 */
function entryRow(kind, entry, opened = false) {
  const { id, title, owner, game, status, listed, competition_id, players, created_at } = entry;
  const path = `${PATHS[kind]}/${id}`;
  const shown = players?.slice(0, opened ? undefined : NAMES_IN_A_LIST) ?? [];
  const unnamed = (players?.length ?? 0) - shown.length;
  const open = status !== "finished";
  const called = title ?? (game && gameName(game));
  return row(
    [
      h(
        "p",
        { class: "row lead" },
        h("bdi", {}, called),
        status && badge(`admin.status.${status}`),
        listed && badge("admin.mark.listed", "good"),
      ),
      facts(
        title && game && gameName(game),
        owner && labelled(`admin.owner.${kind}`, playerLink(owner)),
        when(created_at),
      ),
      shown.length > 0 &&
        facts(...shown.map(playerLink), unnamed > 0 && t("admin.more_players", { count: unnamed })),
    ],
    [
      kind === "tables" &&
        !opened &&
        linkButton({ href: `admin/tables/${id}`, label: t("admin.chat"), icon: "chat" }),
      title && orderButton(kind === "clubs" ? "reset_club_name" : "reset_title", path, title),
      competition_id && open
        ? orderButton("close_competition", `competitions/${competition_id}`, called)
        : kind === "tables" && (open || opened) && orderButton("close_table", path, called),
      kind === "competitions" && open && orderButton("close_competition", path, called),
    ],
  );
}

/**
 * @param {Kind} kind
 * @param {Query} query
 * @param {{ empty: string, signal: AbortSignal }} options
 */
export const directory = (kind, query, options) =>
  rowsOf(
    `admin/${PATHS[kind]}`,
    query,
    (/** @type {DirectoryEntry} */ each) => entryRow(kind, each),
    options,
  );

/** @type {Part} */
export async function tablePart({ params, signal }) {
  /** @type {{ items: DirectoryEntry[] }} */
  const { items } = await api.get("admin/sessions", { query: { q: params.id }, signal });
  const table = items.find(({ id }) => id === params.id);
  if (!table) throw new Problem(404, { code: "not_found" });
  const path = `sessions/${table.id}/chat`;

  /** @param {{ version: number, player_id: string, name: string, text: string, posted_at: string }} line */
  const lineRow = ({ version, player_id, name, text, posted_at }) =>
    row(
      [
        h("p", { dir: "auto" }, text),
        facts(h("a", { href: `admin/players/${player_id}` }, h("bdi", {}, name)), when(posted_at)),
      ],
      orderButton("delete_line", `${path}/${version}`, text),
    );

  const chat = await rowsOf(`admin/${path}`, {}, lineRow, { empty: t("admin.chat.empty"), signal });
  return h(
    "div",
    { class: "stack" },
    h("ul", { class: "panel admin-rows" }, entryRow("tables", table, true)),
    section("admin.chat.title", chat),
  );
}
