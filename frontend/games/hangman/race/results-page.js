/** A race's results, for its host: the same marks as a challenge's, with the standings. */

/** @import { Session } from "../../../base/api-types.js" */
/** @import { Page } from "../../../shell/types.js" */
/** @import { Entrant } from "../types.js" */
/** @import { RaceResults } from "./types.js" */
import { api, apiUrl } from "../../../base/api.js";
import { loadAssets } from "../../../base/assets.js";
import { date, language, t } from "../../../base/i18n.js";
import { backToClub } from "../../../shell/clubs.js";
import { refresh } from "../../../shell/router.js";
import { button, linkButton } from "../../../ui/button.js";
import { openDialog } from "../../../ui/dialog.js";
import { h } from "../../../ui/dom.js";
import { notice } from "../../../ui/states.js";
import { missesOf, wordLine } from "../challenge/marks.js";
import { entrantsTable, hardestWords, MOST_MARKED, nameOf, totals } from "../challenge/results.js";
import { clubOrNone } from "../club.js";
import { renameForm } from "./hosting.js";
import { standings } from "./racers.js";

/** @param {Session} session @param {Entrant} entrant @param {string[]} words */
function openMarks(session, entrant, words) {
  const seat = session.seats.find(({ player_id }) => player_id === entrant.id);
  const lines = words.map((word, place) => wordLine(word, missesOf(entrant.marks[place])));
  openDialog({
    title: nameOf(entrant),
    body: h(
      "div",
      { class: "stack" },
      h("ol", { class: "hm-rounds" }, lines),
      seat && renameForm(session.id, seat.seat, entrant.name, () => refresh()),
    ),
  });
}

/** @type {Page} */
export default async function resultsPage({ params, player, signal }) {
  const id = encodeURIComponent(params.id);
  const path = `hangman/races/${id}/results`;
  /** @type {[Session, RaceResults, unknown]} */
  const [session, results] = await Promise.all([
    api.get(`sessions/${id}`, { signal }),
    api.get(path, { signal, query: { attempts: false } }),
    loadAssets("games/hangman/race"),
  ]);
  const club = await clubOrNone(session.club_id, signal);
  const table = entrantsTable((entrant, words) => openMarks(session, entrant, words), signal);
  table.show(results);
  const placed = results.entrants.flatMap((each) =>
    each.place ? { name: nameOf(each), place: each.place, points: each.points } : [],
  );
  const csv = { href: apiUrl(`${path}.csv`, { language: language() }), download: "" };
  const panel = (/** @type {string} */ title, /** @type {Node} */ body) =>
    h("section", { class: "panel stack" }, h("h2", {}, title), body);
  return h(
    "div",
    { class: "page hm-results" },
    h(
      "header",
      { class: "page-head" },
      h(
        "p",
        { class: "hm-screen" },
        club ? backToClub(club) : h("a", { href: "hangman/race" }, t("race.yours")),
      ),
      h("h1", {}, session.title ?? t("hangman.race")),
      h("p", {}, `${t(`race.state.${session.status}`)} · ${date(session.updated_at)}`),
    ),
    !player?.has_password &&
      notice([t("race.results.guest"), " ", h("a", { href: "account" }, t("hangman.results.guest.keep"))]),
    h(
      "div",
      { class: "hm-columns" },
      h(
        "section",
        { class: "panel stack" },
        h("h2", {}, t("hangman.results")),
        totals(results),
        results.words.length <= MOST_MARKED &&
          h("p", { class: "hm-paper" }, t("hangman.results.key", { words: results.words.join(" · ") })),
        table.element,
        h(
          "div",
          { class: "row" },
          linkButton({ label: t("hangman.results.csv"), icon: "download", ...csv }),
          button({ label: t("hangman.results.print"), icon: "list", onClick: () => print() }),
          linkButton({ label: t("race.back"), icon: "trophy", tone: "quiet", href: `table/${id}` }),
        ),
      ),
      h(
        "div",
        { class: "stack" },
        results.hardest.length > 0 && panel(t("hangman.results.hardest"), hardestWords(results)),
        placed.length > 0 && panel(t("race.standings"), standings(placed)),
      ),
    ),
  );
}
