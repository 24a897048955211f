/** A club's nights, newest first. */

/** @import { List } from "../../base/api-types.js" */
/** @import { Night } from "./types.js" */
import { api } from "../../base/api.js";
import { t, worded } from "../../base/i18n.js";
import { clubPath } from "../../shell/clubs.js";
import { entryOf } from "../../shell/games.js";
import { select } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { emptyState } from "../../ui/states.js";
import { paged, reloadable } from "../records/loading.js";
import { keepInAddress, seasonChoice } from "./filters.js";
import { clubFrame, membersPage, panel } from "./frame.js";
import { nightRow } from "./night-rows.js";
import { say } from "./wording.js";

const PAGE = 20;

export default membersPage(async (club, visit) => {
  const { query, signal } = visit;
  const season = await seasonChoice(club, query.get("season") ?? "all", signal);
  const games = club.games.map((value) => ({ value, label: worded(entryOf(value).name) }));
  const game = select({
    label: t("records.game"),
    value: club.games.find((each) => each === query.get("game")) ?? "",
    options: [{ value: "", label: t("club.all_games") }, ...games],
  });
  game.element.hidden = games.length < 2;
  season.element.hidden = club.season.number === 1;

  const nights = await reloadable(async () => {
    const wanted = { season: season.value === "all" ? null : season.value, game: game.value || null };
    /** @type {(cursor?: string) => Promise<List<Night>>} */
    const fetchPage = (cursor) =>
      api.get(`${clubPath(club.id)}/nights`, { query: { ...wanted, cursor, limit: PAGE }, signal });
    const [first, list] = [await fetchPage(), h("ul", { class: "club-nights" })];
    if (first.items.length === 0) {
      const none = { icon: "calendar", title: t("club.nights.none"), text: t("club.nights.none.text") };
      return h("div", { class: "panel" }, emptyState(none));
    }
    const more = await paged(first, fetchPage, (some) =>
      list.append(...some.map((each) => nightRow(club, each))),
    );
    return panel(say(club, "tab.nights"), null, list, more);
  });

  function onchange() {
    keepInAddress({ season: season.value, game: game.value });
    nights.reload();
  }
  const hidden = game.element.hidden && season.element.hidden;
  const filters = h("div", { class: "club-filters", onchange, hidden }, season.element, game.element);
  return clubFrame(club, visit, "nights", filters, nights.element);
});
