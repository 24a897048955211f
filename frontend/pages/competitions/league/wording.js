/** Words that every part of a league uses. */

/** @import { Card, Competition, Pairing, Side } from "../types.js" */
import { date, number, signed, t, worded } from "../../../base/i18n.js";
import { entryOf } from "../../../shell/games.js";
import { named } from "../../../shell/holders.js";
import { duration } from "../wording.js";

/** @param {string} game */
export function partOf(game) {
  const { league } = entryOf(game);
  if (!league) throw new Error(`${game} has no leagues`);
  return league;
}

/** @param {string} game @param {number | null} score */
export const scoreIn = (game, score) => (score === null ? "–" : signed(score, partOf(game).digits));

/** "+12.5 bb/100". @param {string} game @param {number} score */
export const withUnit = (game, score) => `${scoreIn(game, score)}\u00a0${worded(partOf(game).unit)}`;

/** @param {Competition} competition @param {Side} side */
export const nameAt = ({ standings }, side) => named(standings[side.standing].player).name;

/** "Ana v Ben". @param {Competition} competition @param {Pairing} pairing */
export const versus = (competition, { sides }) =>
  t("league.versus", { one: nameAt(competition, sides[0]), other: nameAt(competition, sides[1]) });

/** A pairing's length, for a string. @param {Card} card */
const lengthOf = ({ game, settings }) => ({
  all: settings.rounds,
  rounds: worded(partOf(game)[settings.rounds === 1 ? "round" : "rounds"]),
});

/** "12 of 100 hands". @param {Card} card @param {number} played */
export const roundsPlayed = (card, played) => t("league.rounds_played", { played, ...lengthOf(card) });

/** @param {string} time */
export const closing = (time) =>
  t("league.closes", { when: date(time, { dateStyle: "medium", timeStyle: "short" }) });

/** The reader's own. @param {Competition} competition */
export const ownPairings = ({ league, you }) =>
  league.pairings.filter(({ sides }) => sides.some(({ standing }) => standing === you?.standing));

/** @param {Card} card */
export function factsOf(card) {
  const { game, settings, closes_at } = card;
  const { options } = partOf(game);
  return [
    t("league.fact.rounds", lengthOf(card)),
    ...options.map(({ name, label }) => `${worded(label)}: ${number(settings[name])}`),
    t("league.fact.clock", { time: duration(settings.turn_seconds) }),
    ...(settings.approval ? [t("league.fact.approval")] : []),
    ...(closes_at ? [closing(closes_at)] : []),
    t("league.fact.open_cards"),
  ];
}
