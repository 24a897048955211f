/** What a board can be ordered by, in words. */

/** @import { Measures } from "../../../shell/types.js" */
import { number, signed, t, worded } from "../../../base/i18n.js";

/** Those that games share. Any other is the game's own rate. @type {Record<string, (value: number) => string>} */
const FORMATS = { wins: number, best_streak: number, chips_per_round: (chips) => signed(chips, 1) };

/**
 * @param {string} metric
 * @param {Measures} measures
 */
export function metricOf(metric, { rate }) {
  const format = FORMATS[metric];
  if (metric in FORMATS)
    return { name: t(`boards.metric.${metric}`), how: t(`boards.how.${metric}`), format, bound: false };
  const how = t("boards.how.rate", { meaning: worded(rate.meaning) });
  return { name: worded(rate.name), how, format: rate.format, bound: true };
}
