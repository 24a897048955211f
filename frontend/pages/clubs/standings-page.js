/** A club's standings in one game, for a season or for all time. */

/** @import { Club, Season } from "../../base/api-types.js" */
/** @import { Column } from "./results-table.js" */
/** @import { Standings } from "./types.js" */
import { api, apiUrl } from "../../base/api.js";
import { language, t, worded } from "../../base/i18n.js";
import { clubPath, organises } from "../../shell/clubs.js";
import { entryOf } from "../../shell/games.js";
import { button, linkButton } from "../../ui/button.js";
import { select } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { emptyState } from "../../ui/states.js";
import { paged, reloadable } from "../records/loading.js";
import { adjustmentsPanel, openAdjust } from "./adjustments.js";
import { chartPanel } from "./chart.js";
import { keepInAddress, seasonChoice } from "./filters.js";
import { openMenu } from "./forms.js";
import { clubFrame, membersPage, panel } from "./frame.js";
import { resultRow, resultsTable } from "./results-table.js";
import { openNewSeason, openRules, rulesOf } from "./seasons.js";
import { watchClub } from "./watching.js";
import { practiceRule } from "./wording.js";

const FIGURES = ["points", "chips", "rounds_won"];
const ORDERS = [...FIGURES, "played", "wins"];

/** @typedef {{ game: string, season: string, sort: string | null }} Choices */

const nobodyYet = () =>
  emptyState({
    icon: "trophy",
    heading: "h3",
    title: t("club.standings.none"),
    text: t("club.standings.none.text"),
  });

/**
 * @param {Club} club
 * @param {string} game Empty before the first night.
 * @param {Season | null} season
 */
const openOrganising = (club, game, season) =>
  openMenu(t("club.organise"), [
    season !== null && { label: t("club.rules"), icon: "options", onClick: () => openRules(club, season) },
    game !== "" && {
      label: t("club.adjust"),
      icon: "edit",
      onClick: () => openAdjust(club, game, season ?? club.season),
    },
    { label: t("club.new_season"), icon: "calendar", onClick: () => openNewSeason(club, game) },
  ]);

/**
 * @param {Club} club
 * @param {Choices} choices
 * @param {(column: Column) => unknown} choose
 * @param {AbortSignal} signal
 */
async function standingsOf(club, { game, season, sort }, choose, signal) {
  const path = `${clubPath(club.id)}/standings/${game}`;
  /** @type {(cursor?: string) => Promise<Standings>} */
  const fetchPage = (cursor) => api.get(path, { query: { season, sort, cursor, limit: 200 }, signal });
  /** @param {string} [figure] */
  const readChart = (figure) => api.get(`${path}/chart`, { query: { season, figure }, signal });
  const [first, chart, adjustments] = await Promise.all([
    fetchPage(),
    readChart(FIGURES.find((each) => each === sort)),
    adjustmentsPanel(club, { game, season: season === "all" ? null : season }, signal),
  ]);
  /** @type {Column[]} */
  const columns = [...first.figures, "played"];
  if (first.items.some(({ wins }) => wins > 0)) columns.push("wins");
  const table = resultsTable(club, game, [], columns, { by: sort ?? columns[0], choose });
  const more = await paged(first, fetchPage, (rows) =>
    table.querySelector("tbody")?.append(...rows.map((row) => resultRow(club, row, columns))),
  );
  const href = apiUrl(`${path}/export.csv`, { season, language: language() });
  const csv = linkButton({ href, download: "", label: t("club.csv"), icon: "download", tone: "quiet" });
  const played = first.items.length > 0;
  const rules = h("small", { class: "muted" }, rulesOf(first.season), " ", practiceRule(club));
  const content = h(
    "div",
    { class: "club-columns" },
    panel(worded(entryOf(game).name), played && csv, played ? [table, more] : nobodyYet(), rules),
    played &&
      h("div", { class: "stack" }, chartPanel(club, game, first.figures, chart, readChart), adjustments),
  );
  return { content, season: first.season };
}

export default membersPage(async (club, visit) => {
  const { query, signal } = visit;
  const season = await seasonChoice(club, query.get("season"), signal);
  const game = select({
    label: t("records.game"),
    value: club.games.find((each) => each === query.get("game")) ?? club.last_night?.game ?? club.games[0],
    options: club.games.map((value) => ({ value, label: worded(entryOf(value).name) })),
  });
  game.element.hidden = club.games.length < 2;
  let sort = ORDERS.find((each) => each === query.get("sort")) ?? null;
  /** @type {Season | null} */
  let shown = club.season;

  const choices = () => ({ game: game.value, season: season.value, sort });
  const standings = await reloadable(async () => {
    if (!game.value) return panel(t("club.tab.standings"), null, nobodyYet());
    const read = await standingsOf(club, choices(), show, signal);
    shown = read.season;
    return read.content;
  });

  /** @param {string | null} order */
  async function show(order) {
    sort = order;
    keepInAddress(choices());
    await standings.reload();
    /** @type {HTMLElement | null} */ (standings.element.querySelector(`[data-column="${order}"]`))?.focus();
  }

  watchClub(club, signal, { shows: ({ live }) => live.map(({ id }) => id), draw: standings.reload });
  const onClick = () => openOrganising(club, game.value, shown);
  const filters = h(
    "div",
    { class: "club-filters", onchange: () => show(null) },
    game.element,
    season.element,
    organises(club) && button({ label: t("club.organise"), icon: "options", key: "o", onClick }),
  );
  return clubFrame(club, visit, "standings", filters, standings.element);
});
