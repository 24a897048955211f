/** One game's part of a profile. */

/** @import { List, Player, Stats } from "../../../base/api-types.js" */
/** @import { PlayedRound } from "../history/rounds.js" */
import { api } from "../../../base/api.js";
import { number, percent, t, worded } from "../../../base/i18n.js";
import { entryOf, loadGame, loadMeasures, playUsual } from "../../../shell/games.js";
import { button } from "../../../ui/button.js";
import { figureGrid } from "../../../ui/charts.js";
import { h } from "../../../ui/dom.js";
import { emptyState } from "../../../ui/states.js";
import { roundRow } from "../history/rounds.js";
import { trendsPanel } from "./trends.js";

/** @typedef {{ player: Player, own: boolean, game: string, stats: Stats }} Subject */

const CHARTED = 200;
const LISTED = 5;

/** @param {Subject} subject */
function unplayed({ player, own, game }) {
  const name = worded(entryOf(game).name);
  const play = { label: t("records.play", { game: name }), onClick: () => playUsual(game) };
  return emptyState({
    icon: "chart",
    title: t("profile.unplayed", { game: name }),
    text: own ? t("profile.unplayed.own") : t("profile.unplayed.other", { name: player.name }),
    action: own && button({ ...play, icon: "play", tone: "primary" }),
  });
}

/** @param {Stats} stats */
function tally(stats) {
  const [won, drawn] = [stats.won / stats.played, stats.drawn / stats.played];
  const counts = ["won", "drawn", "lost", "played", "streak", "best_streak"];
  return h(
    "div",
    { class: "tally" },
    h(
      "p",
      { class: "tally-ring", style: { "--won": won, "--drawn": drawn } },
      h("b", {}, percent(won)),
      t("profile.win_rate"),
    ),
    figureGrid(counts.map((name) => ({ label: t(`profile.${name}`), value: number(stats[name]) }))),
  );
}

/**
 * @param {string} title
 * @param {Node} content
 * @param {Node} [link]
 */
const panel = (title, content, link) =>
  h(
    "section",
    { class: "panel stack" },
    h("div", { class: "record-head" }, h("h2", { class: "eyebrow" }, title), link),
    content,
  );

/**
 * @param {Subject} subject
 * @param {AbortSignal} signal
 */
export async function gameRecord(subject, signal) {
  const { player, own, game, stats } = subject;
  if (stats.played === 0) return h("div", { class: "panel" }, unplayed(subject));

  /** @type {Promise<List<PlayedRound>> | null} Single rounds are private to their player. */
  const played = own ? api.get("me/rounds", { query: { game, limit: CHARTED }, signal }) : null;
  const [module, measures, days, recent] = await Promise.all([
    loadGame(game),
    loadMeasures(game),
    api.get(`players/${player.id}/stats/${game}/days`, { query: { limit: CHARTED }, signal }),
    played,
  ]);
  const rounds = recent?.items.filter(({ counted }) => counted) ?? [];
  const rows = rounds.slice(0, LISTED).map((round) => roundRow(round, module));
  const name = worded(entryOf(game).name);

  return [
    h(
      "div",
      { class: "record-columns" },
      panel(
        t("profile.record"),
        tally(stats),
        h("a", { href: `leaderboards?game=${game}` }, t("profile.board")),
      ),
      panel(t("profile.figures", { game: name }), module.figures(stats)),
    ),
    trendsPanel(measures, days.items, rounds),
    rows.length > 0 &&
      panel(
        t("profile.latest"),
        h("ul", { class: "past-list" }, rows),
        h("a", { href: `history?game=${game}` }, t("profile.all_rounds")),
      ),
  ];
}
