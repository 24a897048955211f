/** Who is in a competition and how they stand: the field, the standings and the podium. */

/** @import { Column, Format } from "./contract.js" */
/** @import { LiveCompetition } from "./live-competition.js" */
/** @import { Competition, Standing } from "./types.js" */
import { list, t } from "../../base/i18n.js";
import { named } from "../../shell/holders.js";
import { avatar } from "../../ui/avatar.js";
import { classes, h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { figure, ordinal } from "./wording.js";

const PODIUM_PLACES = 3;
const NAMES_ON_A_STEP = 3;

/**
 * @param {Standing} standing
 * @param {boolean} [own]
 */
export function entrant({ player, status }, own = false) {
  const marks = [own && "you", status !== "in" && status !== "out" && status];
  return h(
    "span",
    { class: "entrant" },
    avatar(named(player)),
    h("bdi", {}, named(player).name),
    player.kind !== "person" && h("span", { class: "visually-hidden" }, ` ${t(`players.${player.kind}`)}`),
    marks.map((mark) => mark && h("span", { class: "badge" }, t(`competition.mark.${mark}`))),
  );
}

/** Those who have entered, before the start. @param {Competition} competition */
export const field = ({ standings, you }) =>
  h(
    "ul",
    { class: "entrants" },
    standings.map((standing, index) => h("li", {}, entrant(standing, index === you?.standing))),
  );

/**
 * @param {Competition} competition
 * @param {Column[]} columns
 * @param {Standing[]} [rows] In the order of its standings.
 */
export function standingsTable(competition, columns, rows = competition.standings) {
  const own = competition.you && rows[competition.you.standing];
  /** @param {Standing} standing */
  const row = (standing) =>
    h(
      "tr",
      { class: classes(standing === own && "own", standing.status !== "in" && "out") },
      h("td", {}, standing.place ?? "–"),
      h("th", { scope: "row" }, entrant(standing, standing === own)),
      columns.map(({ cell }) => h("td", { class: "numeric" }, cell(standing))),
    );
  const head = h(
    "tr",
    {},
    h("th", { scope: "col" }, t("competition.place")),
    h("th", { scope: "col" }, t("competition.player")),
    columns.map(({ label }) => h("th", { scope: "col", class: "numeric" }, label)),
  );
  return h(
    "table",
    { class: "data-table competition-standings", "aria-label": t("competition.standings") },
    h("thead", {}, head),
    h("tbody", {}, rows.map(row)),
  );
}

/**
 * @param {LiveCompetition} live
 * @param {Format} format
 * @param {AbortSignal} [signal]
 */
export const liveStandings = (live, format, signal) =>
  live.part(
    ({ standings, status, you }) => [standings, status, you?.standing],
    (competition) => standingsTable(competition, format.columns(competition), format.ranked?.(competition)),
    signal,
  );

/**
 * Those who share a place share its step.
 * @param {Competition} competition
 * @param {Format} format
 */
export function podium(competition, format) {
  const { standings, ending } = competition;
  /** @param {number} score */
  const scored = (score) =>
    format.score?.(competition, score) ??
    (score ? t("competition.points", { count: score, points: figure(score) }) : null);
  const at = (/** @type {number} */ place) => standings.filter((standing) => standing.place === place);
  /** @param {Standing[]} sharing */
  function namesOf(sharing) {
    const names = sharing.slice(0, NAMES_ON_A_STEP).map(({ player }) => named(player).name);
    const more = sharing.length - names.length;
    return list(more ? [...names, t("competition.others", { count: more })] : names);
  }
  const steps = Array.from({ length: PODIUM_PLACES }, (_, index) => index + 1)
    .filter((place) => at(place).length > 0)
    .map((place) => {
      const [{ player, score }] = at(place);
      return h(
        "li",
        { "data-place": place },
        place === 1 && icon("crown"),
        avatar(named(player)),
        h("bdi", {}, namesOf(at(place))),
        h("div", {}, h("b", {}, ordinal(place)), score !== null && h("small", {}, scored(score))),
      );
    });
  return h(
    "section",
    { class: "competition-podium" },
    at(1).length > 0 && h("h2", {}, t("competition.won", { count: at(1).length, names: namesOf(at(1)) })),
    ending && ending !== "decided" && h("p", { class: "muted" }, t(`competition.ending.${ending}`)),
    h("ol", {}, steps),
  );
}
