/** A tournament's settings and its clock, in words. */

/** @import { Settings } from "../../../base/api-types.js" */
/** @import { GameModule, TournamentPart } from "../../../shell/types.js" */
/** @import { LiveCompetition } from "../live-competition.js" */
/** @import { Competition } from "../types.js" */
import { t } from "../../../base/i18n.js";
import { clockFace, duration } from "../wording.js";

/** The server holds a tournament only of a game that has this part. @param {GameModule} game */
export const partOf = (game) => /** @type {TournamentPart} */ (game.tournament);

/**
 * "100/200, ante 25".
 * @param {GameModule} game
 * @param {Record<string, number>} level
 */
export const stakesLine = (game, level) => partOf(game).stakes(level).filter(Boolean).join(", ");

/**
 * @param {Settings} settings
 * @param {GameModule} game
 */
export function factsOf(settings, game) {
  const { stack, levels, level_seconds, break_every, late_entry_levels, rebuys, rebuy_levels, fill_to } =
    settings;
  return [
    t("tournament.fact.stack", { stack }),
    t("tournament.fact.levels", { stakes: stakesLine(game, levels[0]), length: duration(level_seconds) }),
    break_every &&
      t("tournament.fact.breaks", { count: break_every, length: duration(settings.break_seconds) }),
    late_entry_levels && t("tournament.fact.late_entry", { level: late_entry_levels }),
    rebuys && t("tournament.fact.rebuys", { count: rebuys, level: rebuy_levels }),
    fill_to && t("tournament.fact.bots", { count: fill_to }),
  ].filter(Boolean);
}

/** Whoever is still in has the place that their chips would give them. @param {Competition} competition */
export const ranked = ({ standings }) =>
  standings.map((standing) =>
    standing.status === "in" && standing.place === null
      ? { ...standing, place: standings.findIndex(({ chips }) => chips === standing.chips) + 1 }
      : standing,
  );

/** Of the level or the break. @param {LiveCompetition} live */
export function millisecondsLeft(live) {
  const { ends_at, seconds_left } = live.latest.tournament;
  return ends_at ? live.until(ends_at) : (seconds_left ?? 0) * 1000;
}

/**
 * @param {LiveCompetition} live
 * @param {AbortSignal} [signal]
 */
export const timeLeft = (live, signal) => live.ticking(() => clockFace(millisecondsLeft(live)), signal);

/** @param {Competition} competition */
export const periodOf = ({ tournament: { on_break, level } }) =>
  on_break ? t("tournament.break") : t("tournament.level", { level });

/** "Next: 150/300". @param {LiveCompetition} live */
export function whatFollows({ latest: { tournament }, game }) {
  const key = tournament.break_next ? "tournament.next_after_break" : "tournament.next";
  return t(key, { stakes: stakesLine(game, tournament.next_stakes) });
}

/** What holds for the whole field, beyond the level. @param {Competition} competition */
export function noteOf({ tournament, paused, ending }) {
  if (paused) return t("competition.paused");
  if (ending) return t("competition.last_round");
  if (tournament.last_call_at) return t("tournament.last_call");
  return tournament.hand_for_hand && !tournament.on_break ? t("tournament.hand_for_hand") : null;
}
