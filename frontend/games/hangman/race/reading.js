/** What a game session says of its race. */

/** @import { Session } from "../../../base/api-types.js" */
/** @import { NamedRacer, Phase, Race } from "./types.js" */
import { t } from "../../../base/i18n.js";
import { hasControls } from "../../../shell/clubs.js";

const TOP = 5;

/** @param {Session} session @returns {Race} */
export const raceOf = (session) => session.view.race;

/** @param {Session} session */
export const hosts = (session) => hasControls(session);

/** @param {Session} session @returns {Phase} */
export function phaseOf(session) {
  if (session.status !== "playing") return session.status;
  if (!raceOf(session).open) return "between";
  return session.paused ? "paused" : "word";
}

/** Best first. @param {Session} session @returns {NamedRacer[]} */
export function racersOf(session) {
  const seats = new Map(session.seats.map((each) => [each.seat, each]));
  return raceOf(session).racers.map((racer) => ({
    ...racer,
    name: seats.get(racer.seat)?.name || t("hangman.results.nameless"),
    kind: seats.get(racer.seat)?.kind ?? "person",
    mine: racer.seat === session.seat,
  }));
}

/** Those whose place may be shown to the reader. @param {Session} session */
export const standingsOf = (session) =>
  racersOf(session).filter(
    ({ place, points, mine }) => !session.settings.top_five || mine || (place <= TOP && points > 0),
  );

/** @param {Session} session */
export const stillGuessing = (session) =>
  raceOf(session).racers.filter(({ status }) => status === "guessing").length;
