/** The maker's page of a challenge: its link, and its results as they come in. */

/** @import { Page } from "../../../shell/types.js" */
/** @import { Challenge, Results } from "../types.js" */
import { api, apiUrl, isProblem } from "../../../base/api.js";
import { date, language, t } from "../../../base/i18n.js";
import { navigate, refresh } from "../../../shell/router.js";
import { button, linkButton } from "../../../ui/button.js";
import { confirmDialog } from "../../../ui/dialog.js";
import { fill, h } from "../../../ui/dom.js";
import { notice } from "../../../ui/states.js";
import { linkPanel } from "./link.js";
import { titleOf } from "./mine.js";
import { entrantsTable, hardestWords, totals } from "./results.js";

const REFRESH = 2000;

/** @param {string} id */
async function remove(id) {
  const wording = { title: t("hangman.results.delete.title"), text: t("hangman.results.delete.text") };
  if (!(await confirmDialog({ ...wording, confirm: t("hangman.results.delete"), danger: true }))) return;
  await api.delete(`challenges/${id}`);
  await navigate("hangman/words", { replace: true });
}

/** @type {Page} */
export default async function resultsPage({ params, player, signal }) {
  const id = encodeURIComponent(params.id);
  const path = `hangman/challenges/${id}/results`;
  const seen = {};
  /** @type {[Challenge, Results]} */
  const [challenge, first] = await Promise.all([
    api.get(`challenges/${id}`, { signal }),
    api.get(path, { signal, seen }),
  ]);
  const [figures, table, hardest] = [h("div"), h("div"), h("div")];
  const live = h("span", { class: "badge good", role: "status" }, t("hangman.results.live"));

  /** @param {Results | null} results Null when there is no news. */
  function draw(results) {
    if (!results) return;
    const waiting = (/** @type {string} */ key) => h("p", { class: "muted" }, t(key));
    fill(figures, totals(results));
    fill(table, results.entrants.length ? entrantsTable(results) : waiting("hangman.results.nobody"));
    fill(hardest, results.hardest.length ? hardestWords(results) : waiting("hangman.results.no_words"));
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
      if (!document.hidden) draw(await api.get(path, { signal, seen }));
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
    { class: "page" },
    h(
      "header",
      { class: "page-head" },
      h("p", {}, h("a", { href: "hangman/words" }, t("hangman.challenge.mine"))),
      h("h1", {}, titleOf(challenge)),
      h("p", {}, `${t(`hangman.language.${challenge.settings.language}`)} · ${date(challenge.created_at)}`),
    ),
    linkPanel(challenge),
    !player?.has_password &&
      notice([t("hangman.results.guest"), " ", h("a", { href: "account" }, t("hangman.results.guest.keep"))]),
    h(
      "div",
      { class: "hm-columns" },
      h(
        "section",
        { class: "panel stack" },
        h("div", { class: "row" }, h("h2", {}, t("hangman.results")), live),
        figures,
        table,
        h(
          "div",
          { class: "row" },
          linkButton({ label: t("hangman.results.csv"), icon: "download", ...csv }),
          button({
            label: t("hangman.results.delete"),
            icon: "trash",
            tone: "quiet",
            onClick: () => remove(id),
          }),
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
