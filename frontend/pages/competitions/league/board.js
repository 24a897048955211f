/** How far a league has got, and the matches that can be watched now. */

/** @import { LiveCompetition } from "../live-competition.js" */
/** @import { Competition, Pairing } from "../types.js" */
import { t } from "../../../base/i18n.js";
import { h } from "../../../ui/dom.js";
import { addressOf } from "./pairings.js";
import { closing, nameAt, roundsPlayed, scoreIn } from "./wording.js";

const MATCHES_SHOWN = 6; // The grid has the rest.

/** @param {Competition} competition */
function progress({ league: { pairings } }) {
  const done = pairings.filter(({ status }) => status === "finished").length;
  return { done, all: pairings.length };
}

/** In pairings, with those in play by their share of the rounds. @param {Competition} competition */
const played = ({ league, settings }) =>
  league.pairings.reduce(
    (sum, { status, rounds }) => sum + (status === "finished" ? 1 : rounds / settings.rounds),
    0,
  );

/** @param {Competition} competition @param {Pairing} pairing */
const match = (competition, { session_id, sides, rounds }) =>
  h(
    "li",
    {},
    h(
      "a",
      { href: addressOf(competition, `${session_id}`) },
      sides.map((side) => [
        h("bdi", {}, nameAt(competition, side)),
        h("b", {}, scoreIn(competition.game, side.score)),
      ]),
      h("small", {}, `${t("league.watch")} · ${roundsPlayed(competition, rounds)}`),
    ),
  );

/** @param {LiveCompetition} live */
export const board = (live) =>
  live.part(
    ({ league, closes_at, paused, standings }) => [league.pairings, closes_at, paused, standings],
    (competition) => {
      const { league, closes_at, paused } = competition;
      const counts = progress(competition);
      const playing = league.pairings.filter(({ status, session_id }) => status === "playing" && session_id);
      const more = playing.length - MATCHES_SHOWN;
      const notes = [
        paused ? t("competition.paused") : playing.length === 0 && t("league.nobody_playing"),
        more > 0 && t("league.more_matches", { count: more }),
        closes_at && closing(closes_at),
      ].filter(Boolean);
      const heading = t("league.progress", counts);
      return h(
        "div",
        { class: "league-board" },
        h("h2", {}, heading),
        h("progress", { value: played(competition), max: counts.all, "aria-label": heading }),
        playing.length > 0 &&
          h(
            "ul",
            {},
            playing.slice(0, MATCHES_SHOWN).map((pairing) => match(competition, pairing)),
          ),
        notes.length > 0 && h("p", {}, notes.join(" · ")),
      );
    },
  );
