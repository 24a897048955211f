/** Words that every page of a competition uses. */

/** @import { Card, Competition } from "./types.js" */
import { date, language, number, t } from "../../base/i18n.js";

/** @param {Card} card */
export const titleOf = ({ title, format }) => title ?? t(`competition.format.${format}`);

/** "3rd". @param {number} place */
export const ordinal = (place) =>
  t(`competition.ordinal.${new Intl.PluralRules(language(), { type: "ordinal" }).select(place)}`, { place });

/** @param {number} score */
export const figure = (score) => number(score, { maximumFractionDigits: 2 });

/** "4:05", or "1:04:05". @param {number} milliseconds */
export function clockFace(milliseconds) {
  const seconds = Math.max(0, Math.ceil(milliseconds / 1000));
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (/** @type {number} */ part) => `${part}`.padStart(2, "0");
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}

/** "1 h 30 min". @param {number} seconds */
export function duration(seconds) {
  const parts = { h: Math.floor(seconds / 3600), min: Math.floor(seconds / 60) % 60, s: seconds % 60 };
  return Object.entries(parts)
    .flatMap(([unit, count]) => (count ? `${count}\u00a0${unit}` : []))
    .join(" ");
}

/** Where it stands, in a few words. @param {Card} card */
export function stageOf({ status, paused, ending, starts_at, started_at }) {
  if (status === "finished") return t(started_at ? "competition.finished" : "competition.called_off");
  if (status === "playing") return t(`competition.${paused ? "paused" : ending ? "closing" : "playing"}`);
  if (!starts_at) return t("competition.waiting");
  const when = date(starts_at, { weekday: "short", day: "numeric", month: "short" });
  return t("competition.starts_at", { when: `${when}, ${date(starts_at, { timeStyle: "short" })}` });
}

/** @param {Competition} competition */
export const ownStanding = ({ you, standings }) => (you ? standings[you.standing] : null);

/** Whether the reader has an entry to play from this device. @param {Competition} competition */
export const isPlaying = (competition) =>
  Boolean(competition.you?.holds_seat) &&
  competition.status !== "finished" &&
  ownStanding(competition)?.status === "in";

/**
 * @param {Competition} competition
 * @param {string} id A game session.
 */
export const tableNumber = ({ tables }, id) => tables.find((table) => table.id === id)?.number;

/** The address at which a table is watched, where the page does not lead back to one's own. @param {string} id */
export const watchingAddress = (id) => `table/${id}?watch`;
