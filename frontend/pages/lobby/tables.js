/** The lobby's lists: the reader's unfinished games, and tables that their hosts have listed. */

/** @import { Preview, Session } from "../../base/api-types.js" */
/** @import { Child } from "../../ui/dom.js" */
import { api, isProblem } from "../../base/api.js";
import { ago, date, list, t, worded } from "../../base/i18n.js";
import { entryOf, isGameOf, loadGame } from "../../shell/games.js";
import { refresh } from "../../shell/router.js";
import { button } from "../../ui/button.js";
import { confirmDialog } from "../../ui/dialog.js";
import { fill, h } from "../../ui/dom.js";
import { artOf } from "./tiles.js";

const TABLES_SHOWN = 24;
const CHALLENGES_SHOWN = 6;
const REFRESH_EVERY = 10_000;

/**
 * @param {{ game: string, href: string, about: Child, badge?: string | false, title?: string }} table
 * @param {Child} [extra]
 */
export const tableRow = ({ game, href, about, badge, title }, extra) =>
  h(
    "li",
    { class: "panel" },
    h(
      "a",
      { href },
      h("span", { class: "thumb felt", "data-game": game }, artOf(game)),
      h(
        "b",
        {},
        title || worded(entryOf(game).name),
        " ",
        badge && h("span", { class: "badge accent" }, badge),
      ),
      h("small", {}, about),
    ),
    extra,
  );

/**
 * @param {string} title
 * @param {HTMLElement[]} rows
 */
export const section = (title, rows) =>
  h("section", { class: "table-list" }, h("h2", { class: "eyebrow" }, title), h("ul", {}, rows));

/** A table of the reader's own making. Only its game can word its settings, so they follow. @param {Session} session */
function ownKind({ game, settings, ranked }) {
  const kind = h(
    "span",
    {},
    t(`table.kind.${settings.practice ? "practice" : ranked ? "ranked" : "unranked"}`),
  );
  loadGame(game).then(
    ({ variant }) => variant?.(settings) && kind.append(` · ${variant(settings)}`),
    () => {}, // The kind alone will do.
  );
  return kind;
}

/** @param {Session} session */
function kindOf(session) {
  const { game, seats, seat, shared, challenge_id } = session;
  const names = seats
    .filter((other) => other.seat !== seat && other.kind !== "house")
    .map(({ name }) => name);
  if (session.rematch_of && names.length === 0) return t("lobby.rematch_asked");
  if (session.title) return session.title;
  if (shared) return names.length > 0 ? t("lobby.with", { names: list(names) }) : t("lobby.nobody_yet");
  if (challenge_id) return t("table.kind.challenge");
  const start = entryOf(game).starts?.find(
    ({ settings, setUp }) => !setUp && isGameOf(session, game, settings),
  );
  if (!start) return ownKind(session);
  const day = start.dayOf && date(start.dayOf(session), { day: "numeric", month: "short", timeZone: "UTC" });
  return [worded(start.label), day].filter(Boolean).join(" · ");
}

/** @param {Session} session */
async function abandon({ id }) {
  const sure = await confirmDialog({
    title: t("table.leave.title"),
    text: t("lobby.leave.text"),
    confirm: t("table.leave"),
    danger: true,
  });
  if (!sure) return;
  await api.delete(`sessions/${id}/seats/me`);
  await refresh();
}

/**
 * @param {string} title
 * @param {Session[]} sessions
 */
export const yourTables = (title, sessions) =>
  section(
    title,
    sessions.map((session) =>
      tableRow(
        {
          game: session.game,
          href: `table/${session.id}`,
          about: [kindOf(session), ` · ${ago(session.updated_at)}`],
          badge: session.shared && session.waiting_for.includes(session.seat ?? -1) && t("table.your_turn"),
        },
        button({
          label: t("lobby.leave", { name: worded(entryOf(session.game).name) }),
          icon: "close",
          iconOnly: true,
          tone: "quiet",
          onClick: () => abandon(session),
        }),
      ),
    ),
  );

/**
 * The latest challenges that the reader has made, if any.
 * @param {(challenge: { game: string }) => boolean} offered
 * @param {AbortSignal} signal
 */
export async function yourChallenges(offered, signal) {
  /** @type {{ items: { id: string, game: string, title: string, entrants: number, closed: boolean, created_at: string }[] }} */
  const { items } = await api
    .get("challenges", { query: { limit: CHALLENGES_SHOWN, brief: true }, signal })
    .catch((error) => (isProblem(error, 401) ? { items: [] } : Promise.reject(error)));
  const rows = items.filter(offered).map(({ id, game, title, entrants, closed, created_at }) =>
    tableRow({
      game,
      title,
      href: `${game}/challenges/${id}`,
      about: `${t("lobby.entrants", { count: entrants })} · ${ago(created_at)}`,
      badge: closed && t("lobby.challenge_closed"),
    }),
  );
  return rows.length > 0 && section(t("lobby.your_challenges"), rows);
}

/**
 * @param {AbortSignal} signal
 * @returns {Promise<Preview[]>}
 */
export const listedTables = async (signal) =>
  (await api.get("tables", { query: { limit: TABLES_SHOWN }, signal })).items;

/** @param {Preview} table */
function listedRow({ id, game, seats, host, capacity, title }) {
  const name = title ? null : seats.find(({ seat }) => seat === host)?.name;
  const counts = { taken: seats.length, capacity };
  const about = name
    ? t("lobby.open_table", { name, ...counts })
    : [title && `${title} · `, t("players.count", counts)];
  return tableRow({ game, href: `tables/${id}`, about });
}

/**
 * The listed tables, kept up to date for someone who is waiting for a host to open one.
 * @param {Preview[]} first
 * @param {(table: Preview) => boolean} wanted
 * @param {AbortSignal} signal
 */
export function openTables(first, wanted, signal) {
  const element = h("div");
  /** @param {Preview[]} tables */
  function draw(tables) {
    const rows = tables.filter(wanted).map(listedRow);
    element.hidden = rows.length === 0;
    fill(element, rows.length > 0 && section(t("lobby.open_tables"), rows));
  }
  async function update() {
    if (signal.aborted) return clearInterval(timer);
    if (document.hidden || element.matches(":hover, :focus-within")) return;
    // The list that is on show will do until the room answers again.
    await listedTables(signal).then(draw, () => {});
  }
  const timer = setInterval(update, REFRESH_EVERY);
  draw(first);
  return element;
}
