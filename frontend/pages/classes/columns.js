/** How a challenge or a race, and a pupil's mark in it, are put into words. */

/** @import { Column, Mark } from "./types.js" */
import { date, t } from "../../base/i18n.js";

/** @type {Intl.DateTimeFormatOptions} */
const CLOSING = { weekday: "short", day: "numeric", month: "short", hour: "numeric", minute: "2-digit" };

/** @param {{ title: string | null, kind: string }} column */
export const titleOf = ({ title, kind }) =>
  title ?? t(kind === "challenge" || kind === "race" ? `class.${kind}` : "class.game");

/** Where its teacher follows it. @param {Column} column */
export function resultsPath({ id, game, kind, status }) {
  if (kind === "challenge") return `${game}/challenges/${id}`;
  return status === "finished" ? `${game}/races/${id}` : `table/${id}`;
}

/** @param {Column} column @param {Mark | undefined} mark */
export function markText({ kind, status, total }, mark) {
  const over = status === "finished";
  if (!mark) return t(over && kind === "challenge" ? "class.mark.missed" : "class.mark.none");
  const state = over && mark.status === "begun" ? "unfinished" : mark.status;
  return t(`class.mark.${state}`, { solved: mark.solved, played: mark.played, total });
}

/** Null if it has no closing time. @param {Column} column */
export const closingText = ({ closes_at }) =>
  closes_at && t("class.closes", { time: date(closes_at, CLOSING) });
