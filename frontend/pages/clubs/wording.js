/** Words that every page of a club uses. */

/** @import { Club, NightCard, Season } from "../../base/api-types.js" */
/** @import { Named } from "./types.js" */
import { date, hasString, number, signed, t, worded } from "../../base/i18n.js";
import { entryOf } from "../../shell/games.js";

/**
 * A string of these pages. A class has its own where that reads differently.
 * @param {Pick<Club, "kind">} club
 * @param {string} name
 * @param {Record<string, string | number>} [values]
 */
export function say({ kind }, name, values) {
  const own = `club.${name}.${kind}`;
  return t(hasString(own) ? own : `club.${name}`, values);
}

/** Of a list of the reader's own. @param {Pick<Club, "kind">[]} clubs */
export function headingOf(clubs) {
  const kinds = new Set(clubs.map(({ kind }) => kind));
  return kinds.size > 1 ? t("club.yours.both") : say(clubs[0] ?? { kind: "club" }, "yours");
}

/** Pupils start no games, so a class need not be told. @param {Pick<Club, "kind">} club */
export const practiceRule = ({ kind }) => (kind === "class" ? "" : t("club.practice"));

/** @param {Named} member */
export const nameOf = ({ player }) => player.name || t("table.anonymous");

/** @param {Season} season */
export const seasonName = (season) => season.name ?? t("club.season", { number: season.number });

/** @param {NightCard} night */
export const kindOf = ({ game, kind }) => `${worded(entryOf(game).name)} · ${t(`club.kind.${kind}`)}`;

/** @param {NightCard} night */
export const titleOf = (night) => night.title ?? kindOf(night);

/** "Fri 6 Mar", with the year if it is another. @param {string} time */
export function dayOf(time) {
  const year = new Date(time).getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return date(time, { weekday: "short", day: "numeric", month: "short", year });
}

/**
 * @param {string} figure
 * @param {string} game
 */
export function figureName(figure, game) {
  const own = figure === "rounds_won" && entryOf(game).roundsWon;
  return own ? worded(own) : t(`club.figure.${figure}`);
}

/**
 * @param {string} figure
 * @param {number} value
 */
export const figureText = (figure, value) =>
  figure === "chips" ? signed(value) : number(value, { maximumFractionDigits: 2 });
