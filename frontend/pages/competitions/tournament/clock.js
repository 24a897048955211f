/** The level and its clock: on the page, on a television, above a table, and in the director's hands. */

/** @import { LiveCompetition } from "../live-competition.js" */
/** @import { Competition } from "../types.js" */
import { announce } from "../../../base/announce.js";
import { number, t } from "../../../base/i18n.js";
import { button } from "../../../ui/button.js";
import { h } from "../../../ui/dom.js";
import { playSound } from "../../../ui/sound.js";
import { standingsTable } from "../standings.js";
import {
  millisecondsLeft,
  noteOf,
  partOf,
  periodOf,
  ranked,
  stakesLine,
  timeLeft,
  whatFollows,
} from "./wording.js";

const LEADERS = 8;
const MOST_SECONDS = 86_400;

/** @param {Competition} competition */
const levelOf = ({ tournament: { level, on_break, break_next } }) => [level, on_break, break_next];

/** Tells of each new level or break. @param {LiveCompetition} live */
function callLevels(live) {
  let called = periodOf(live.latest);
  live.watch((competition) => {
    if (called === periodOf(competition)) return;
    called = periodOf(competition);
    const { on_break, stakes } = competition.tournament;
    announce(on_break ? called : `${called}: ${stakesLine(live.game, stakes)}`);
    playSound("chip");
  });
}

/** @param {LiveCompetition} live */
export function board(live) {
  callLevels(live);
  /** @param {Competition} competition */
  function stakes({ tournament }) {
    const [main, extra] = partOf(live.game).stakes(tournament.stakes);
    const size = { "--letters": main.length };
    return [
      !tournament.on_break && h("p", { class: "level-stakes", style: size }, h("b", {}, main), " ", extra),
      h("p", { class: "level-next" }, whatFollows(live)),
    ];
  }
  /** @param {Competition} competition */
  const figures = ({ tournament, entrants }) => ({
    left: t("tournament.left_of", { left: tournament.players_left, entrants }),
    average: number(tournament.average_stack),
    paid: number(tournament.payouts.slice(0, entrants).filter(Boolean).length),
  });
  return h(
    "div",
    { class: "level-board" },
    h(
      "div",
      { class: "level-clock" },
      live.part(periodOf, (competition) => h("h2", {}, periodOf(competition))),
      timeLeft(live),
    ),
    h("div", { class: "level-terms" }, live.part(levelOf, stakes)),
    live.part(
      noteOf,
      (competition) => noteOf(competition) && h("p", { class: "level-note" }, noteOf(competition)),
    ),
    live.part(figures, (competition) =>
      h(
        "dl",
        {},
        Object.entries(figures(competition)).map(([name, value]) =>
          h("div", {}, h("dt", {}, t(`tournament.figure.${name}`)), h("dd", {}, value)),
        ),
      ),
    ),
  );
}

/** @param {LiveCompetition} live */
export function screen(live) {
  /** @param {Competition} competition */
  const leaders = (competition) =>
    ranked(competition)
      .filter(({ status }) => status === "in")
      .slice(0, LEADERS);
  return [
    board(live),
    h(
      "section",
      { class: "television-side" },
      h("h2", {}, t("tournament.leaders")),
      live.part(leaders, (competition) =>
        standingsTable(
          { ...competition, you: null },
          [{ label: t("tournament.chips"), cell: ({ chips }) => number(chips ?? 0) }],
          leaders(competition),
        ),
      ),
    ),
  ];
}

/** @param {LiveCompetition} live */
export function strip(live) {
  callLevels(live);
  const clock = timeLeft(live);
  return live.part(
    (competition) => [levelOf(competition), competition.tournament.players_left, competition.status],
    (competition) => {
      if (competition.status === "finished") return h("p", {}, h("b", {}, t("competition.finished")));
      const left = t("tournament.left", { count: competition.tournament.players_left });
      return [
        h("p", {}, h("b", {}, periodOf(competition), " · ", clock), ` · ${left}`),
        h("p", {}, whatFollows(live)),
      ];
    },
  );
}

/**
 * @param {LiveCompetition} live
 * @param {AbortSignal} signal
 */
export function controls(live, signal) {
  /** @param {number} level */
  const begin = (level) => live.send("patch", "", { level });
  /** @param {number} seconds */
  function shift(seconds) {
    const seconds_left = Math.min(MOST_SECONDS, Math.max(0, millisecondsLeft(live) / 1000 + seconds));
    return live.send("patch", "", { seconds_left });
  }
  const clock = timeLeft(live, signal);
  /** On a break, `level` is the one to come. @param {Competition} competition */
  const levels = ({ tournament: { level, on_break, stakes } }) => [
    h(
      "p",
      {},
      h("b", {}, periodOf(live.latest), " · ", clock),
      !on_break && ` · ${stakesLine(live.game, stakes)}`,
    ),
    button({
      label: t("tournament.previous_level"),
      class: "previous",
      disabled: level === 1,
      onClick: () => begin(level - 1),
    }),
    button({
      label: t(on_break ? "tournament.end_break" : "tournament.next_level"),
      class: "next",
      onClick: () => begin(on_break ? level : level + 1),
    }),
  ];
  return h(
    "div",
    { class: "level-controls" },
    live.part(levelOf, levels, signal),
    button({ label: t("tournament.minute_less"), onClick: () => shift(-60) }),
    button({ label: t("tournament.minute_more"), onClick: () => shift(60) }),
    h("small", { class: "muted" }, t("tournament.level_holds")),
  );
}
