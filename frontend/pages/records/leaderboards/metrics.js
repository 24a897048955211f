/** What a board can be ordered by, in words. */

/** @import { Player } from "../../../base/api-types.js" */
/** @import { Measures } from "../../../shell/types.js" */
import { number, signed, t, worded } from "../../../base/i18n.js";

/**
 * @typedef {{ rank: number, player: Player, value: number, rate: number | null, played: number,
 *   provisional: boolean, at_least: number | null, unfinished: number }} Row
 */

const COUNTS = ["wins", "best_streak"];

/**
 * A count is ordered by itself. An average is `marked` down first, by less the longer the record.
 * @param {string} metric
 * @param {Measures} measures
 * @returns {{ name: string, how: string, format: (value: number) => string, marked: boolean,
 *   plain: (row: Row) => number | null }}
 */
export function metricOf(metric, { rate }) {
  const marked = !COUNTS.includes(metric);
  if (marked && metric !== "chips_per_round") {
    const how = t("boards.how.rate", { meaning: worded(rate.meaning) });
    return { name: worded(rate.name), how, format: rate.format, marked, plain: (row) => row.rate };
  }
  return {
    name: t(`boards.metric.${metric}`),
    how: t(`boards.how.${metric}`),
    format: marked ? (chips) => signed(chips, 1) : number,
    marked,
    plain: (row) => row.value,
  };
}
