/** A game's charts over time: day by day or, since a first day is only one point, round by round. */

/** @import { Stats } from "../../../base/api-types.js" */
/** @import { PlayedRound } from "../history/rounds.js" */
/** @import { Measures, Trend } from "../../../shell/types.js" */
import { date, t, worded } from "../../../base/i18n.js";
import { figureGrid, lineChart } from "../../../ui/charts.js";
import { segmented } from "../../../ui/controls.js";
import { fill, h } from "../../../ui/dom.js";

/** @typedef {{ label: string, record: Stats }} Point */
/** @typedef {"rounds" | "days"} Scale */

/** With fewer days than this, single rounds tell more. */
const ENOUGH_DAYS = 5;

/** @param {Stats[]} days Newest first. @returns {Point[]} */
const byDay = (days) =>
  days
    .toReversed()
    .map((record) => ({ record, label: date(record.day, { dateStyle: "medium", timeZone: "UTC" }) }));

/**
 * @param {PlayedRound[]} rounds Newest first.
 * @param {Measures} measures
 * @returns {Point[]}
 */
const byRound = (rounds, measures) =>
  rounds.toReversed().map((round) => {
    const [won, lost, drawn] = ["won", "lost", "drawn"].map((outcome) => Number(round.outcome === outcome));
    const counts = { played: 1, won, lost, drawn, win_rate: won, streak: won, best_streak: won };
    return {
      record: { ...counts, chips: round.chips, ...measures.ofRound(round.counts, round) },
      label: date(round.ended_at, { month: "short", day: "numeric", hour: "numeric", minute: "2-digit" }),
    };
  });

/**
 * A total runs on from zero. A rate is each day's own, but the average so far for rounds, since one
 * round's is all or nothing.
 * @param {Point[]} points
 * @param {(record: Stats) => number} value
 * @param {Trend["weight"]} weight
 * @param {Scale} scale
 */
function valuesOf(points, value, weight, scale) {
  let [sum, trials] = [0, 0];
  const values = points.map(({ record }) => {
    const share = weight?.(record) ?? 1;
    sum += value(record) * share;
    trials += share;
    if (!weight) return sum;
    return scale === "days" ? value(record) : sum / trials;
  });
  return weight ? values : [0, ...values];
}

/**
 * @param {Trend} trend
 * @param {Point[]} all
 * @param {Scale} scale
 */
function chartOf({ title, lines, weight, format }, all, scale) {
  const points = all.filter(({ record }) => !weight || weight(record) > 0);
  if (points.length === 0) return null;
  const labels = points.map(({ label }) => label);
  const plotted = lines.map(({ label, value }) => ({
    label: worded(label),
    values: valuesOf(points, value, weight, scale),
  }));
  const chart =
    points.length === 1
      ? figureGrid(plotted.map(({ label, values }) => ({ label, value: format(values.at(-1) ?? 0) })))
      : lineChart({
          label: worded(title),
          points: weight ? labels : [labels[0], ...labels],
          lines: plotted,
          format,
        });
  return h("div", { class: "trend" }, h("h3", {}, worded(title)), chart);
}

/**
 * @param {Measures} measures
 * @param {Stats[]} days
 * @param {PlayedRound[]} rounds None on another player's profile.
 */
export function trendsPanel(measures, days, rounds) {
  const charts = h("div", { class: "record-columns" });
  const about = h("small", { class: "muted" });

  /** @param {Scale} scale */
  function draw(scale) {
    const points = scale === "days" ? byDay(days) : byRound(rounds, measures);
    fill(
      charts,
      measures.trends.map((trend) => chartOf(trend, points, scale)),
    );
    fill(about, t(`profile.scale.${scale}.about`, { count: points.length }));
  }

  /** @type {Scale[]} */
  const scales = ["rounds", "days"];
  const first = rounds.length > 0 && days.length < ENOUGH_DAYS ? "rounds" : "days";
  const options = scales.map((value) => ({ value, label: t(`profile.scale.${value}`) }));
  draw(first);
  return h(
    "section",
    { class: "panel stack trends" },
    h(
      "div",
      { class: "record-head" },
      h("h2", { class: "eyebrow" }, t("profile.over_time")),
      rounds.length > 0 &&
        segmented({ label: t("profile.over_time"), hideLabel: true, options, value: first, onChange: draw })
          .element,
    ),
    charts,
    about,
  );
}
