/** Past rounds as rows, each a link to its replay. */

import { date, signed, t, worded } from "../../../base/i18n.js";
/** @import { Result } from "../../../base/api-types.js" */
/** @import { GameModule } from "../../../shell/types.js" */
/** @import { Child } from "../../../ui/dom.js" */
import { entryOf } from "../../../shell/games.js";
import { h } from "../../../ui/dom.js";
import { icon } from "../../../ui/icons.js";
import { gameArt } from "../game-picker.js";

/**
 * @typedef {Result & { game: string, session_id: string, ranked: boolean, counted: boolean, ended_at: string,
 *   counts: Record<string, number> }} PlayedRound
 */

/** @param {string} time */
export const timeOf = (time) => date(time, { timeStyle: "short" });

/** @param {{ href: string, lead: Node, title: string, about: (string | false | undefined)[], end: Child }} row */
export const pastRow = ({ href, lead, title, about, end }) =>
  h(
    "li",
    {},
    h(
      "a",
      { href },
      lead,
      h("span", {}, h("b", {}, title), h("small", {}, about.filter(Boolean).join(" · "))),
      h("span", { class: "past-end" }, end),
      icon("forward"),
    ),
  );

/** @param {Result} result */
export const outcomeOf = ({ outcome, chips }) => [
  h("span", { class: `badge ${{ won: "good", lost: "bad", drawn: "" }[outcome]}` }, t(`history.${outcome}`)),
  chips ? h("b", {}, signed(chips)) : null,
];

/**
 * @param {PlayedRound} round
 * @param {GameModule} module
 */
export const roundRow = (round, module) =>
  pastRow({
    href: `history/${round.session_id}/${round.round}`,
    lead: gameArt(round.game),
    title: module.summarize(round.detail, round),
    about: [worded(entryOf(round.game).name), timeOf(round.ended_at), round.ranked && t("table.kind.ranked")],
    end: outcomeOf(round),
  });

/** A list that starts a new heading with each of the reader's calendar days. */
export function listByDay() {
  const element = h("div", { class: "stack" });
  let day = "";
  let rows = h("ul");
  return {
    element,
    /**
     * @param {string} time
     * @param {HTMLElement} row
     */
    add(time, row) {
      const itsDay = date(time, { dateStyle: "full" });
      if (itsDay !== day) {
        day = itsDay;
        rows = h("ul", { class: "past-list" });
        element.append(h("section", { class: "panel past-day" }, h("h2", { class: "eyebrow" }, day), rows));
      }
      rows.append(row);
    },
  };
}
