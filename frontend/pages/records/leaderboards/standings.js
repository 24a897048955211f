/** One board's rows, with the reader's own always in sight. */

/** @import { List, Player } from "../../../base/api-types.js" */
/** @import { Measures } from "../../../shell/types.js" */
/** @import { Row } from "./metrics.js" */
import { api } from "../../../base/api.js";
import { number, t, worded } from "../../../base/i18n.js";
import { entryOf, resumeOrStart, usualSettings } from "../../../shell/games.js";
import { avatar } from "../../../ui/avatar.js";
import { button, linkButton } from "../../../ui/button.js";
import { classes, h } from "../../../ui/dom.js";
import { emptyState, notice } from "../../../ui/states.js";
import { paged } from "../loading.js";
import { metricOf } from "./metrics.js";

/** @typedef {{ game: string, board: string, metric: string, period: string, players: string }} Board */

const ROWS_A_PAGE = 25;

/**
 * @param {Row} row
 * @param {string} game
 * @param {ReturnType<typeof metricOf>} metric
 * @param {number} established
 * @param {boolean} yours
 */
function rowOf(row, game, { format, marked, plain }, established, yours) {
  const { rank, player, played, at_least, unfinished } = row;
  const provisional = marked && row.provisional;
  const figure = plain(row);
  return h(
    "tr",
    { class: classes(yours && "yours"), "aria-current": yours || null },
    h(
      "td",
      {},
      h("span", { class: "rank", "data-medal": !provisional && rank <= 3 ? rank : null }, number(rank)),
    ),
    h(
      "th",
      { scope: "row" },
      h(
        "a",
        { href: `profile/${player.id}?game=${game}` },
        avatar({ name: player.name, kind: player.bot ? "bot" : "person" }),
        h("span", {}, h("bdi", {}, player.name), " ", h("small", { class: "tag" }, `#${player.tag}`)),
        h(
          "small",
          {},
          yours && h("span", { class: "badge accent" }, t("boards.you")),
          h("span", {}, t("records.rounds", { count: played })),
          unfinished > 0 && h("span", {}, t("boards.unfinished", { count: unfinished })),
          provisional &&
            h("span", { class: "badge" }, t("boards.provisional", { count: established - played })),
        ),
      ),
    ),
    h(
      "td",
      { class: "numeric" },
      h("b", {}, figure === null ? "–" : format(figure)),
      at_least !== null && h("small", {}, t("boards.ranked_as", { figure: format(at_least) })),
    ),
  );
}

/**
 * @param {Board} board
 * @param {Measures} measures
 */
function emptyBoard({ game, board, period, players }, { boards }) {
  const settings = { ...usualSettings(game), ...(boards && { [boards.setting]: board }) };
  const name = worded(entryOf(game).name);
  const play = {
    label: t("records.play", { game: name }),
    onClick: () => resumeOrStart(game, settings, { ranked: true }),
  };
  return emptyState({
    icon: players === "bots" ? "bot" : "trophy",
    title: t(`boards.empty.${period}`),
    text: t(`boards.empty.${players}`),
    action:
      players === "bots"
        ? linkButton({ href: "docs", label: t("boards.write_a_bot"), icon: "code", tone: "primary" })
        : button({ ...play, icon: "play", tone: "primary" }),
  });
}

/**
 * @param {Board} board
 * @param {Measures} measures
 * @param {{ player: Player | null, signal: AbortSignal }} visit
 */
export async function standings(board, measures, { player, signal }) {
  const { game, ...query } = board;
  /** @type {(cursor?: string) => Promise<List<Row> & { you: Row | null, established: number }>} */
  const fetchPage = (cursor) =>
    api.get(`leaderboards/${game}`, { query: { ...query, cursor, limit: ROWS_A_PAGE }, signal });
  const first = await fetchPage();
  if (first.items.length === 0) return h("div", { class: "panel" }, emptyBoard(board, measures));

  const { you, established } = first;
  const metric = metricOf(board.metric, measures);
  const body = h("tbody");
  const below = h("tfoot", {}, you && rowOf(you, game, metric, established, true));
  const listed = new Set();
  const more = await paged(first, fetchPage, (rows) => {
    // Ranks move while the reader pages, and can bring a row round again.
    for (const row of rows.filter((each) => !listed.has(each.player.id))) {
      listed.add(row.player.id);
      body.append(rowOf(row, game, metric, established, row.player.id === you?.player.id));
    }
    below.hidden = !you || listed.has(you.player.id);
  });

  const columns = [t("boards.rank"), t("boards.player"), metric.name].map((name) =>
    h("th", { scope: "col" }, h("span", { class: "visually-hidden" }, name)),
  );
  const caption = h(
    "caption",
    {},
    h("span", { class: "eyebrow" }, metric.name),
    metric.marked && h("small", {}, t("boards.why")),
  );
  const table = h(
    "table",
    { class: "data-table" },
    caption,
    h("thead", {}, h("tr", {}, columns)),
    body,
    below,
  );
  const ownLeague = board.players === (player?.bot ? "bots" : "people");
  return h(
    "div",
    { class: "stack board-rows" },
    you && you.unfinished > 0 && notice(t("boards.yours_unfinished", { count: you.unfinished })),
    metric.marked && you?.provisional && notice(t("boards.to_go", { count: established - you.played })),
    !you && ownLeague && notice(t("boards.absent")),
    h("div", { class: "panel standings" }, table),
    more,
    h("small", { class: "muted" }, t("boards.to_report")),
  );
}
