/** Rounds and matches put into sentences. */

/** @import { Result } from "../../base/api-types.js" */
/** @import { Choice, EndReason, RpsEvent, RpsScene, Side, Throws, ThrowsShown } from "./types.js" */
import { t } from "../../base/i18n.js";
import { isPlaying, nameOf, seatOf, sideOf } from "./sides.js";

/** @typedef {{ title: string, why: string, winner: Side | null }} Verdict */

/** @param {Choice | null} choice */
export const choiceName = (choice) => t(`rps.${choice ?? "no_throw"}`);

/**
 * @param {ThrowsShown} event
 * @param {RpsScene} scene
 * @returns {Throws}
 */
export const throwsOf = ({ throws }, scene) => ({
  you: throws[seatOf("you", scene)],
  opponent: throws[seatOf("opponent", scene)],
});

/**
 * @param {"round" | "match"} what
 * @param {Side} winner
 * @param {RpsScene} scene
 */
const winnerLine = (what, winner, scene) =>
  winner === "you" && isPlaying(scene)
    ? t(`rps.${what}.you_win`)
    : t(`rps.${what}.wins`, { name: nameOf(winner, scene) });

/**
 * @param {Throws} throws
 * @param {Side | null} winner
 * @param {RpsScene} scene
 * @returns {Verdict}
 */
export function roundVerdict(throws, winner, scene) {
  const bothThrew = throws.you && throws.opponent;
  if (!winner) {
    const why = bothThrew ? t(`rps.both.${throws.you}`) : t("rps.both.none");
    return { title: t("rps.round.tie"), why, winner };
  }
  const why = bothThrew ? t(`rps.beats.${throws[winner]}`) : t("rps.beats.none");
  return { title: winnerLine("round", winner, scene), why, winner };
}

/**
 * @param {Side | null} winner
 * @param {EndReason} reason
 * @param {RpsScene} scene
 * @returns {Verdict}
 */
export function matchVerdict(winner, reason, scene) {
  const title = winner ? winnerLine("match", winner, scene) : t("rps.match.nobody");
  const { you, opponent } = scene.view.score;
  const why = t(`rps.ended.${reason}`, { high: Math.max(you, opponent), low: Math.min(you, opponent) });
  return { title, why, winner };
}

/**
 * @param {RpsEvent} event
 * @param {RpsScene} scene
 */
export function describe(event, scene) {
  switch (event.type) {
    case "throw_made":
      return event.seat === scene.seat ? null : t("rps.has_thrown", { name: scene.nameOf(event.seat) });
    case "throws_shown": {
      const throws = throwsOf(event, scene);
      const { title } = roundVerdict(throws, sideOf(event.winner, scene), scene);
      return `${facing(throws)}. ${title}.`;
    }
    case "match_ended": {
      const { title, why } = matchVerdict(sideOf(event.winner, scene), event.reason, scene);
      return `${title}. ${why}.`;
    }
    default:
      return null;
  }
}

/** "Rock against scissors". @param {Throws} throws */
export const facing = ({ you, opponent }) =>
  t("rps.against", { you: choiceName(you), opponent: choiceName(opponent).toLowerCase() });

/** @type {(detail: Throws, result: Result) => string} */
export const summarize = facing;
