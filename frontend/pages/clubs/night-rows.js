/** A night as a row of a list, with who did best. */

/** @import { Club } from "../../base/api-types.js" */
/** @import { Figure, Night } from "./types.js" */
import { t } from "../../base/i18n.js";
import { clubPath } from "../../shell/clubs.js";
import { h } from "../../ui/dom.js";
import { gameArt } from "../records/game-picker.js";
import { dayOf, figureName, figureText, nameOf, titleOf } from "./wording.js";

/**
 * What a night is counted in.
 * @param {Night} night
 * @returns {Figure}
 */
export function figureOf({ kind, results }) {
  if (["tournament", "league", "sit_and_go"].includes(kind)) return "points";
  return results.some(({ chips }) => chips !== 0) ? "chips" : "rounds_won";
}

/** @param {Night} night */
export const marksOf = ({ status, kind, left_out }) => [
  status !== "finished" &&
    h("span", { class: "badge good" }, t(`club.status.${kind === "challenge" ? "open" : status}`)),
  left_out && h("span", { class: "badge bad" }, t("club.left_out")),
];

/**
 * @param {Club} club
 * @param {Night} night
 */
export function nightRow(club, night) {
  const figure = figureOf(night);
  const placed = night.results.filter(({ place }) => place !== null);
  const best = placed.map((result) =>
    h(
      "span",
      { class: result.member_id === club.you.member_id ? "own" : null },
      `${result.place}. `,
      h("bdi", {}, nameOf(result)),
      " ",
      h("b", {}, figureText(figure, result[figure])),
    ),
  );
  const about = [
    dayOf(night.began_at),
    t("club.players", { count: night.players }),
    best.length > 0 && figureName(figure, night.game),
  ];
  return h(
    "li",
    {},
    h(
      "a",
      { href: `${clubPath(club.id)}/nights/${night.id}` },
      gameArt(night.game),
      h(
        "div",
        {},
        h("h3", {}, titleOf(night), " ", marksOf(night)),
        h("small", {}, about.filter(Boolean).join(" · ")),
        best.length > 0 && h("p", {}, best),
      ),
    ),
  );
}
