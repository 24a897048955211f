/** The maker's page of a challenge: its link, and its results as they come in. */

/** @import { Page } from "../../../shell/types.js" */
/** @import { Challenge, Results } from "../types.js" */
import { api, apiUrl, isProblem } from "../../../base/api.js";
import { date, language, t } from "../../../base/i18n.js";
import { backToClub } from "../../../shell/clubs.js";
import { refresh } from "../../../shell/router.js";
import { button, linkButton } from "../../../ui/button.js";
import { fill, h } from "../../../ui/dom.js";
import { notice } from "../../../ui/states.js";
import { clubOrNone } from "../club.js";
import { challengeControls } from "./controls.js";
import { openEntrant } from "./entrant.js";
import { linkPanel } from "./link.js";
import { closingText, titleOf } from "./mine.js";
import { entrantsTable, hardestWords, MOST_MARKED, totals } from "./results.js";

const REFRESH = 2000;

/** @type {Page} */
export default async function resultsPage({ params, player, signal }) {
  const id = encodeURIComponent(params.id);
  const path = `hangman/challenges/${id}/results`;
  const seen = {};
  const news = () => api.get(path, { signal, seen, query: { attempts: false } });
  /** @type {[Challenge, Results]} */
  const [challenge, first] = await Promise.all([api.get(`challenges/${id}`, { signal }), news()]);
  const club = await clubOrNone(challenge.club_id, signal);
  const [figures, hardest] = [h("div"), h("div")];
  const nobody = h("p", { class: "muted" }, t("hangman.results.nobody"));
  const table = entrantsTable(
    (entrant, words) => openEntrant(id, entrant, words, async () => draw(await news())),
    signal,
  );
  const live = h("span", { class: "badge good", role: "status" }, t("hangman.results.live"));

  /** @param {Results | null} results Null when there is no news. */
  function draw(results) {
    if (!results) return;
    fill(figures, totals(results));
    table.show(results);
    nobody.hidden = results.entrants.length > 0;
    table.element.hidden = !nobody.hidden;
    fill(
      hardest,
      results.hardest.length
        ? hardestWords(results)
        : h("p", { class: "muted" }, t("hangman.results.no_words")),
    );
  }

  /** @param {boolean} connected */
  function showConnection(connected) {
    if (live.classList.contains("good") === connected) return;
    live.className = connected ? "badge good" : "badge bad";
    live.textContent = t(connected ? "hangman.results.live" : "hangman.results.stale");
  }

  async function watch() {
    if (signal.aborted) return;
    try {
      if (!document.hidden) draw(await news());
      if (
        !challenge.closed &&
        Date.parse(challenge.closes_at ?? "") < Date.now() &&
        !document.querySelector("dialog[open]")
      ) {
        const now = await api.get(`challenges/${id}`, { signal });
        if (now.closed) return refresh();
      }
      showConnection(true);
    } catch (error) {
      if (!isProblem(error)) throw error;
      if (isProblem(error, 401, 404)) return refresh();
      showConnection(false);
    }
    setTimeout(watch, REFRESH);
  }

  draw(first);
  setTimeout(watch, REFRESH);
  const csv = { href: apiUrl(`${path}.csv`, { language: language() }), download: "" };
  return h(
    "div",
    { class: "page hm-results" },
    h(
      "header",
      { class: "page-head" },
      h(
        "p",
        { class: "hm-screen" },
        club ? backToClub(club) : h("a", { href: "hangman/words" }, t("hangman.challenge.mine")),
      ),
      h("h1", {}, titleOf(challenge)),
      h(
        "p",
        {},
        [
          t(`hangman.language.${challenge.settings.language}`),
          date(challenge.created_at),
          closingText(challenge),
        ]
          .filter(Boolean)
          .join(" · "),
      ),
    ),
    challengeControls(challenge),
    challenge.closed ? notice(t("hangman.results.closed")) : linkPanel(challenge, club),
    !player?.has_password &&
      notice([t("hangman.results.guest"), " ", h("a", { href: "account" }, t("hangman.results.guest.keep"))]),
    h(
      "div",
      { class: "hm-columns" },
      h(
        "section",
        { class: "panel stack" },
        h(
          "div",
          { class: "row" },
          h("h2", {}, t("hangman.results")),
          h("span", { class: "hm-screen", hidden: challenge.closed }, live),
        ),
        figures,
        first.words.length <= MOST_MARKED &&
          h("p", { class: "hm-paper" }, t("hangman.results.key", { words: first.words.join(" · ") })),
        nobody,
        table.element,
        h(
          "div",
          { class: "row" },
          linkButton({ label: t("hangman.results.csv"), icon: "download", ...csv }),
          button({ label: t("hangman.results.print"), icon: "list", onClick: () => print() }),
        ),
      ),
      h(
        "section",
        { class: "panel stack" },
        h("h2", {}, t("hangman.results.hardest")),
        hardest,
        h(
          "details",
          {},
          h("summary", {}, t("hangman.results.all_words")),
          h(
            "ul",
            { class: "hm-entries" },
            first.words.map((word) => h("li", {}, h("b", {}, word))),
          ),
        ),
      ),
    ),
  );
}
