/** What the parts of the operators' page share: lists, names, times, and actions that ask for a reason. */

/** @import { List } from "../../base/api-types.js" */
/** @import { Query } from "../../base/api.js" */
/** @import { Child } from "../../ui/dom.js" */
/** @import { Named } from "./types.js" */
import { api } from "../../base/api.js";
import { ago, date, t } from "../../base/i18n.js";
import { refresh } from "../../shell/router.js";
import { button } from "../../ui/button.js";
import { h } from "../../ui/dom.js";
import { askReason } from "../../ui/reason.js";
import { toast } from "../../ui/toast.js";
import { paged } from "../records/loading.js";

const ROWS_A_PAGE = 25;

/**
 * @template Item
 * @param {string} path
 * @param {Query} query
 * @param {(item: Item) => HTMLElement} row
 * @param {{ empty: string, signal: AbortSignal }} options
 */
export async function rowsOf(path, query, row, { empty, signal }) {
  /** @type {(cursor?: string) => Promise<List<Item>>} */
  const fetchPage = (cursor) => api.get(path, { query: { ...query, cursor, limit: ROWS_A_PAGE }, signal });
  const first = await fetchPage();
  if (first.items.length === 0) return h("p", { class: "panel muted" }, empty);
  const list = h("ul", { class: "panel admin-rows" });
  const more = await paged(first, fetchPage, (items) => list.append(...items.map(row)));
  return h("div", { class: "stack" }, list, more);
}

/**
 * @param {Child} content
 * @param {Child} [actions]
 */
export const row = (content, actions) =>
  h("li", {}, h("div", {}, content), actions && h("div", { class: "row" }, actions));

/** Small facts, with a dot between them. @param {(Node | string | false | null | undefined)[]} each */
export const facts = (...each) =>
  h(
    "small",
    { class: "muted" },
    each.filter(Boolean).flatMap((fact, index) => [index > 0 && " · ", fact]),
  );

/** @param {Named | null} player */
export const playerLink = (player) =>
  player?.name
    ? h("a", { href: `admin/players/${player.id}` }, h("bdi", {}, player.name), ` #${player.tag}`)
    : h("i", {}, t("admin.deleted"));

/** @param {string} key @param {Child} value */
export const labelled = (key, value) => h("span", {}, t(key), " ", value);

/** @param {string} key @param {string} [tone] */
export const badge = (key, tone = "") => h("span", { class: `badge ${tone}` }, t(key));

/** @param {string} time */
export const moment = (time) => date(time, { dateStyle: "medium", timeStyle: "short" });

/** @param {string} time */
export const when = (time) => h("time", { datetime: time, title: moment(time) }, ago(time));

/** @param {string} text */
export const quoted = (text) => h("blockquote", { class: "quote", dir: "auto" }, text);

/** @param {string} key @param {Child[]} content */
export const section = (key, ...content) => h("section", { class: "stack" }, h("h2", {}, t(key)), ...content);

/** Each with its icon, its method and the end of its path. */
const ORDERS = /** @type {const} */ ({
  ban: ["lock", "put", "ban"],
  unban: ["key", "delete", "ban"],
  hide: ["trophy", "put", "hidden"],
  unhide: ["trophy", "delete", "hidden"],
  reset_name: ["edit", "delete", "name"],
  reset_club_name: ["edit", "delete", "name"],
  reset_title: ["edit", "delete", "title"],
  close_table: ["close", "post", "close"],
  close_competition: ["close", "post", "close"],
  close_report: ["check", "post", "close"],
  delete_line: ["trash", "delete", ""],
  replace_invite: ["again", "post", "invite"],
});

const GRAVE = ["ban", "close_table", "close_competition", "delete_line"];

/**
 * Says what it will do and asks why, and then draws the page again.
 * @param {keyof typeof ORDERS} name
 * @param {string} subject Its path below `admin/`.
 * @param {string | null} [quote] The name or the words that it is about.
 */
export function orderButton(name, subject, quote) {
  const [icon, method, end] = ORDERS[name];
  const label = t(`admin.${name}`);
  const danger = GRAVE.includes(name);
  async function onClick() {
    const done = await askReason({
      title: label,
      text: t(`admin.${name}.text`),
      quote,
      label: t(name === "ban" ? "admin.reason.shown" : "admin.reason"),
      confirm: label,
      danger,
      act: (reason) => api[method](`admin/${subject}${end && `/${end}`}`, { reason }),
    });
    if (!done) return;
    await refresh();
    toast(t(`admin.${name}.done`), "good");
  }
  return button({ label, icon, class: danger ? "grave" : undefined, onClick });
}
