/** How a challenge or a race, and a pupil's mark in it, are put into words. */

/** @import { Column, Mark } from "./types.js" */
import { t } from "../../base/i18n.js";

/** @param {{ title: string | null, kind: string }} column */
export const titleOf = ({ title, kind }) =>
  title ?? t(kind === "challenge" || kind === "race" ? `class.${kind}` : "class.game");

/** Where its teacher follows it. @param {Column} column */
export function resultsPath({ id, game, kind, status }) {
  if (kind === "challenge") return `${game}/challenges/${id}`;
  return status === "finished" ? `${game}/races/${id}` : `table/${id}`;
}

/** @param {Column} column @param {Mark | undefined} mark */
export const markText = ({ total }, mark) =>
  mark
    ? t(`class.mark.${mark.status}`, { solved: mark.solved, played: mark.played, total })
    : t("class.mark.none");
