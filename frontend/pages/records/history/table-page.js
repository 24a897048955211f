/** The finished rounds of one game session. */

/** @import { List, Result, Session } from "../../../base/api-types.js" */
/** @import { GameModule, Page } from "../../../shell/types.js" */
import { api, isProblem } from "../../../base/api.js";
import { list, number, t, worded } from "../../../base/i18n.js";
import { entryOf, loadGame } from "../../../shell/games.js";
import { named } from "../../../shell/holders.js";
import { linkButton } from "../../../ui/button.js";
import { h } from "../../../ui/dom.js";
import { emptyState } from "../../../ui/states.js";
import { paged } from "../loading.js";
import { listByDay, outcomeOf, pastRow, timeOf } from "./rounds.js";
import { aboutTable } from "./tables.js";

/**
 * @typedef {{ round: number, ended_at: string, result: Result | null,
 *   seats: { name: string | null, outcome: Result["outcome"] }[] }} Summary
 */

/**
 * A player whom the host removed can no longer read the table, but its rounds stay open to them.
 * @param {string} path
 * @param {Summary | undefined} newest
 * @param {AbortSignal} signal
 * @returns {Promise<{ game: string, capacity: number, session: Session | null }>}
 */
async function tableAt(path, newest, signal) {
  try {
    /** @type {Session} */
    const session = await api.get(path, { signal });
    return { game: session.game, capacity: session.capacity, session };
  } catch (error) {
    if (!isProblem(error, 404) || !newest) throw error;
    const { game, capacity } = await api.get(`${path}/rounds/${newest.round}`, { signal });
    return { game, capacity, session: null };
  }
}

/**
 * @param {{ id: string, capacity: number }} table
 * @param {GameModule} module
 * @param {Summary} summary
 */
function rowOf({ id, capacity }, module, { round, ended_at, result, seats }) {
  const winners = seats
    .filter(({ outcome }) => outcome === "won")
    .map(({ name }) => name ?? t("history.deleted"));
  const othersWon = capacity > 1 && winners.length > 0 && result?.outcome !== "won";
  return pastRow({
    href: `history/${id}/${round}`,
    lead: h("span", { class: "round-number felt" }, number(round)),
    title: result ? module.summarize(result.detail, result) : t("history.not_in"),
    about: [timeOf(ended_at), othersWon && t("history.won_by", { names: list(winners) })],
    end: result && outcomeOf(result),
  });
}

/** @param {Session} session */
const placesOf = ({ places }) =>
  h(
    "section",
    { class: "panel past-places" },
    h("h2", { class: "eyebrow" }, t("history.places")),
    h(
      "ol",
      {},
      places.map((each) => h("li", { value: each.place }, h("bdi", {}, named(each).name))),
    ),
  );

/** @type {Page} */
export default async function tableHistoryPage({ params, signal }) {
  const path = `sessions/${encodeURIComponent(params.id)}`;
  /** @type {(cursor?: string) => Promise<List<Summary>>} */
  const fetchPage = (cursor) => api.get(`${path}/rounds`, { query: { cursor }, signal });
  const first = await fetchPage();
  const { game, capacity, session } = await tableAt(path, first.items[0], signal);
  const module = await loadGame(game);
  const days = listByDay();
  const more = await paged(first, fetchPage, (summaries) => {
    for (const summary of summaries)
      days.add(summary.ended_at, rowOf({ id: params.id, capacity }, module, summary));
  });
  const open = session?.status !== "finished";
  const none = { icon: "history", title: t("history.none_here"), text: t("history.empty.text") };

  return h(
    "div",
    { class: "page narrow" },
    h(
      "header",
      { class: "page-head" },
      h("h1", {}, t("history.of_table", { game: worded(entryOf(game).name) })),
      h("p", {}, session ? aboutTable(session, module).filter(Boolean).join(" · ") : t("error.removed")),
    ),
    h(
      "div",
      { class: "row history-links" },
      session &&
        linkButton({
          href: `table/${session.id}`,
          label: t(open ? "history.back_to_table" : "history.see_table"),
          icon: open ? "play" : "eye",
          tone: open ? "primary" : "plain",
        }),
      first.items.length > 0 && module.links?.(encodeURIComponent(params.id)).map(linkButton),
      first.items.length > 0 &&
        module
          .files?.(encodeURIComponent(params.id))
          .map((file) => linkButton({ ...file, icon: "download", download: "" })),
      linkButton({ href: "history?show=tables", label: t("history.all_tables"), icon: "list" }),
    ),
    session && session.places.length > 0 && placesOf(session),
    first.items.length > 0 ? [days.element, more] : h("div", { class: "panel" }, emptyState(none)),
  );
}
