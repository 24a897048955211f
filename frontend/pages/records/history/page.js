/** The reader's past rounds and tables, across all games. */

/** @import { List, Session } from "../../../base/api-types.js" */
/** @import { Page } from "../../../shell/types.js" */
/** @import { PlayedRound } from "./rounds.js" */
import { api } from "../../../base/api.js";
import { t, worded } from "../../../base/i18n.js";
import { brokenNotice } from "../../../shell/broken-tables.js";
import { entriesOf, loadGame } from "../../../shell/games.js";
import { setAddress } from "../../../shell/router.js";
import { linkButton } from "../../../ui/button.js";
import { segmented, select } from "../../../ui/controls.js";
import { fill, h } from "../../../ui/dom.js";
import { emptyState } from "../../../ui/states.js";
import { paged, reloadable } from "../loading.js";
import { nobodyYet } from "../nobody.js";
import { listByDay, roundRow } from "./rounds.js";
import { tableRow } from "./tables.js";

/** @typedef {{ show: string, game: string }} Filter An empty `game` is every game. */

const ROWS_A_PAGE = 30;

/**
 * @param {Filter} filter
 * @param {AbortSignal} signal
 */
async function listOf({ show, game }, signal) {
  const lacking = h("div", { hidden: true });
  /** @type {string[]} */
  const broken = [];
  /** @type {(cursor?: string) => Promise<List<any>>} */
  async function fetchPage(cursor) {
    const page = await api.get(show === "tables" ? "sessions" : "me/rounds", {
      query: { game: game || null, cursor, limit: ROWS_A_PAGE },
      signal,
    });
    broken.push(...(page.broken ?? []));
    lacking.hidden = broken.length === 0;
    fill(lacking, !lacking.hidden && brokenNotice(broken));
    return page;
  }
  const first = await fetchPage();
  if (first.items.length === 0 && broken.length === 0) {
    const action = linkButton({ href: "./", label: t("records.choose_game"), tone: "primary" });
    const text = t("history.empty.text");
    return h(
      "div",
      { class: "panel" },
      emptyState({ icon: "history", title: t(`history.empty.${show}`), text, action }),
    );
  }

  const days = listByDay();
  const tables = h("ul", { class: "panel past-list" });
  const more = await paged(first, fetchPage, async (/** @type {(Session & PlayedRound)[]} */ items) => {
    const modules = await Promise.all(items.map((item) => loadGame(item.game)));
    for (const [index, item] of items.entries()) {
      if (show === "tables") tables.append(tableRow(item, modules[index]));
      else days.add(item.ended_at, roundRow(item, modules[index]));
    }
  });
  return [lacking, show === "tables" ? tables : days.element, more];
}

/** @type {Page} */
export default async function historyPage({ query, room, player, signal }) {
  if (!player) return nobodyYet("history", room);
  const games = entriesOf(room).map(({ id, name }) => ({ value: id, label: worded(name) }));
  let filter = {
    show: query.get("show") === "tables" ? "tables" : "rounds",
    game: games.find(({ value }) => value === query.get("game"))?.value ?? "",
  };
  const past = await reloadable(() => listOf(filter, signal));

  /** @param {Partial<Filter>} change */
  function choose(change) {
    filter = { ...filter, ...change };
    setAddress(`history?${new URLSearchParams(Object.entries(filter).filter(([, value]) => value))}`);
    return past.reload();
  }

  return h(
    "div",
    { class: "page narrow" },
    h("header", { class: "page-head" }, h("h1", {}, t("history.title")), h("p", {}, t("history.about"))),
    h(
      "div",
      { class: "history-filters" },
      segmented({
        label: t("history.show"),
        options: ["rounds", "tables"].map((value) => ({ value, label: t(`history.${value}`) })),
        value: filter.show,
        onChange: (show) => choose({ show }),
      }).element,
      select({
        label: t("records.game"),
        options: [{ value: "", label: t("history.all_games") }, ...games],
        value: filter.game,
        onChange: (game) => choose({ game }),
      }).element,
    ),
    past.element,
  );
}
