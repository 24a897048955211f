/** Rounds and matches put into sentences. */

/** @import { Result } from "../../base/api-types.js" */
/** @import { Choice, EndReason, RpsEvent, RpsScene, Side, Throws, ThrowsShown } from "./types.js" */
import { hasString, t } from "../../base/i18n.js";
import { againstHouse, isPlaying, nameOf, seatOf, sideOf } from "./sides.js";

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
 * A sentence about one side, which speaks to the reader where it has a twin ending in `.you`.
 * @param {string} key
 * @param {Side} side
 * @param {RpsScene} scene
 */
const about = (key, side, scene) =>
  t(side === "you" && isPlaying(scene) && hasString(`${key}.you`) ? `${key}.you` : key, {
    name: nameOf(side, scene),
  });

/** @param {Side} side */
const rivalOf = (side) => (side === "you" ? "opponent" : "you");

/**
 * @param {"round" | "match"} what
 * @param {Side} winner
 * @param {RpsScene} scene
 */
function winnerLine(what, winner, scene) {
  if (winner === "opponent" && againstHouse(scene)) return t(`rps.${what}.house_wins`);
  return about(
    winner === "you" && isPlaying(scene) ? `rps.${what}.you_win` : `rps.${what}.wins`,
    winner,
    scene,
  );
}

/**
 * @param {Throws} throws
 * @param {Side | null} winner
 * @param {RpsScene} scene
 * @returns {Verdict}
 */
export function roundVerdict(throws, winner, scene) {
  const title = winner ? winnerLine("round", winner, scene) : t("rps.round.tie");
  if (throws.you && throws.opponent) {
    return { title, why: t(winner ? `rps.beats.${throws[winner]}` : `rps.both.${throws.you}`), winner };
  }
  const { ending } = scene.view;
  const cause = ending?.reason === "conceded" ? "rps.ended.conceded" : "rps.missed";
  const why = winner ? about(cause, rivalOf(winner), scene) : t("rps.both.none");
  return { title, why: ending ? why : t("rps.missed.warning", { why }), winner };
}

/** @param {EndReason} reason @param {RpsScene} scene */
function whyNobodyWon(reason, { seats, session, nameOf }) {
  if (reason === "score") return t("rps.ended.level");
  const removed = reason === "called_off" && seats.find((seat) => seat.removed);
  if (removed) return t("rps.ended.removed", { name: nameOf(removed.seat) });
  return t(reason === "called_off" && session?.ended_by_host ? "rps.ended.by_host" : `rps.ended.${reason}`);
}

/**
 * @param {Side | null} winner
 * @param {EndReason} reason
 * @param {RpsScene} scene
 * @returns {Verdict}
 */
export function matchVerdict(winner, reason, scene) {
  if (!winner) {
    const title = t(scene.settings.first_to ? "rps.match.nobody" : "rps.match.over");
    return { title, why: whyNobodyWon(reason, scene), winner };
  }
  const { score } = scene.view;
  const why =
    reason === "score"
      ? t("rps.ended.score", { high: score[winner], low: score[rivalOf(winner)] })
      : about(`rps.ended.${reason}`, rivalOf(winner), scene);
  return { title: winnerLine("match", winner, scene), why, winner };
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
