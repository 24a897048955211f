/** The leaderboards. Every choice is in the address. */

/** @import { Page } from "../../../shell/types.js" */
/** @import { Measures } from "../../../shell/types.js" */
/** @import { Board } from "./standings.js" */
import { api } from "../../../base/api.js";
import { language, t, worded } from "../../../base/i18n.js";
import { entriesOf, loadMeasures } from "../../../shell/games.js";
import { setAddress } from "../../../shell/router.js";
import { segmented, select } from "../../../ui/controls.js";
import { fill, h } from "../../../ui/dom.js";
import { icon } from "../../../ui/icons.js";
import { gamePicker } from "../game-picker.js";
import { reloadable } from "../loading.js";
import { metricOf } from "./metrics.js";
import { standings } from "./standings.js";

/** @typedef {{ id: string, boards: string[], metrics: string[], established: number }} GameCard */

const PERIODS = ["all", "week", "today"];
const LEAGUES = ["people", "bots"];

/**
 * The nearest board that exists: an address may be old, or meant for another game.
 * @param {GameCard[]} cards
 * @param {Partial<Board>} wanted
 */
function settle(cards, wanted) {
  /** @type {(choices: string[], ...liked: (string | undefined)[]) => string} */
  const among = (choices, ...liked) => liked.find((each) => each && choices.includes(each)) ?? choices[0];
  const card = cards.find(({ id }) => id === wanted.game) ?? cards[0];
  const board = {
    game: card.id,
    board: among(card.boards, wanted.board, language()),
    metric: among(card.metrics, wanted.metric),
    period: among(PERIODS, wanted.period),
    players: among(LEAGUES, wanted.players),
  };
  return { card, board };
}

/**
 * @param {GameCard} card
 * @param {Measures} measures
 * @param {Board} board
 * @param {(change: Partial<Board>) => unknown} choose
 */
function filtersOf(card, measures, board, choose) {
  /** @type {(name: keyof Board, label: string, values: string[], nameOf: (value: string) => string) => any} */
  const options = (name, label, values, nameOf) => ({
    label,
    value: board[name],
    options: values.map((value) => ({ value, label: nameOf(value) })),
    onChange: (/** @type {string} */ value) => choose({ [name]: value }),
  });
  const { boards } = measures;
  return [
    boards &&
      segmented(options("board", worded(boards.label), card.boards, (id) => worded(boards.names[id]))),
    segmented(options("period", t("boards.period"), PERIODS, (id) => t(`boards.period.${id}`))),
    segmented(options("players", t("boards.players"), LEAGUES, (id) => t(`boards.players.${id}`))),
    select(options("metric", t("boards.metric"), card.metrics, (id) => metricOf(id, measures).name)),
  ].map((control) => control?.element);
}

/**
 * @param {GameCard} card
 * @param {Measures} measures
 * @param {Board} board
 */
function explanation({ established }, measures, { metric, period }) {
  const { how, marked } = metricOf(metric, measures);
  const paragraphs = [
    [how, marked && t("boards.how.marked")],
    [marked && t("boards.how.provisional", { established })],
    [worded(measures.ranked), t("boards.how.open"), period !== "all" && t("boards.how.period")],
    [t("boards.how.help")],
  ];
  return h(
    "section",
    { class: "panel prose board-rules" },
    h("h2", { class: "eyebrow" }, icon("info"), " ", t("boards.how")),
    paragraphs
      .map((sentences) => sentences.filter(Boolean).join(" "))
      .map((text) => text && h("p", {}, text)),
  );
}

/** @type {Page} */
export default async function leaderboardsPage({ query, room, player, signal }) {
  const entries = entriesOf(room);
  /** @type {{ items: GameCard[] }} */
  const { items } = await api.get("games", { signal });
  const cards = items.filter((card) => entries.some(({ id }) => id === card.id));
  let { card, board } = settle(cards, {
    players: player?.bot ? "bots" : "people",
    ...Object.fromEntries(query),
  });

  const filters = h("div", { class: "board-filters" });
  const results = await reloadable(async () => {
    const [asked, ofGame] = [board, card];
    const measures = await loadMeasures(asked.game);
    if (board.game === asked.game && filters.dataset.game !== asked.game) {
      filters.dataset.game = asked.game;
      fill(filters, filtersOf(ofGame, measures, board, choose));
    }
    return [await standings(asked, measures, { player, signal }), explanation(ofGame, measures, asked)];
  });

  /** @param {Partial<Board>} change */
  function choose(change) {
    ({ card, board } = settle(cards, { ...board, ...change }));
    setAddress(`leaderboards?${new URLSearchParams(board)}`);
    return results.reload();
  }

  return h(
    "div",
    { class: "page" },
    h("header", { class: "page-head" }, h("h1", {}, t("nav.leaderboards"))),
    gamePicker({ entries, value: board.game, onChange: (game) => choose({ game }) }),
    h("div", { class: "board-layout" }, filters, results.element),
  );
}
