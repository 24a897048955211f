/** Hangman's part of a profile. */

/** @import { Stats } from "../../base/api-types.js" */
import { number, percent, t } from "../../base/i18n.js";
import { barChart, figureGrid } from "../../ui/charts.js";
import { h } from "../../ui/dom.js";
import { MAX_MISSES } from "./types.js";

export const average = (/** @type {number | null} */ misses) =>
  misses === null ? "–" : number(misses, { minimumFractionDigits: 1, maximumFractionDigits: 1 });

/** @param {Stats} stats */
export function figures(stats) {
  const played = Object.entries(stats.languages).filter(([, record]) => record.played > 0);

  /**
   * @param {"win_rate" | "average_misses"} figure
   * @param {number} max
   * @param {(value: number) => string} format
   */
  function byLanguage(figure, max, format) {
    const label = t(`hangman.figure.${figure}_by_language`);
    const bars = played.map(([language, record]) => ({
      label: `${t(`hangman.language.${language}`)} (${number(record.played)})`,
      value: record[figure],
      text: format(record[figure]),
    }));
    return [h("p", { class: "eyebrow" }, label), barChart({ label, bars, max })];
  }

  return h(
    "div",
    { class: "stack" },
    figureGrid([
      { label: t("hangman.figure.average_misses"), value: average(stats.average_misses) },
      { label: t("hangman.figure.flawless"), value: number(stats.flawless) },
      { label: t("hangman.figure.hints"), value: number(stats.hints) },
      { label: t("hangman.figure.daily"), value: number(stats.best_daily_streak) },
    ]),
    played.length > 0 && [
      byLanguage("win_rate", 1, percent),
      byLanguage("average_misses", MAX_MISSES, average),
    ],
  );
}
