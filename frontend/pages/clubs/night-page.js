/** One night of a club: its places, its ledger, and whether it counts. */

/** @import { Club } from "../../base/api-types.js" */
/** @import { Night } from "./types.js" */
import { api, isProblem } from "../../base/api.js";
import { date, loadStrings, t } from "../../base/i18n.js";
import { clubPath, organises } from "../../shell/clubs.js";
import { currentRoom } from "../../shell/player.js";
import { refresh } from "../../shell/router.js";
import { button, linkButton } from "../../ui/button.js";
import { h } from "../../ui/dom.js";
import { notice } from "../../ui/states.js";
import { csvLink, ledgerOf } from "../table/ledger.js";
import { saved } from "./forms.js";
import { clubFrame, membersPage, panel } from "./frame.js";
import { addressOf, wayIn } from "./going.js";
import { figureOf, marksOf } from "./night-rows.js";
import { resultsTable } from "./results-table.js";
import { repeat } from "./starting.js";
import { watchClub } from "./watching.js";
import { kindOf, titleOf } from "./wording.js";

/**
 * @param {Night} night
 * @param {AbortSignal} signal
 */
async function ledgerPanel({ id }, signal) {
  const table = { path: `sessions/${id}`, signal };
  try {
    const [shown] = await Promise.all([api.get(table.path, { signal }), loadStrings("pages/table")]);
    return panel(
      t("ledger.title"),
      null,
      await ledgerOf({ ...table, shown }),
      shown.seats.some((/** @type {{ kind: string }} */ { kind }) => kind === "house") &&
        h("small", { class: "muted" }, t("club.practice")),
      h("div", { class: "row" }, csvLink(table)),
    );
  } catch (error) {
    if (!isProblem(error, 404, "broken_session")) throw error;
    return null; // The results outlast the table, and are open to one whom its host removed.
  }
}

/**
 * @param {Club} club
 * @param {Night} night
 */
function tools(club, night) {
  const { id, game, kind, status, left_out } = night;
  const over = status === "finished";
  const href = kind === "race" && organises(club) ? `${game}/races/${id}` : addressOf(club, night);
  async function turnOver() {
    await api.patch(`${clubPath(club.id)}/nights/${id}`, { left_out: !left_out });
    await saved(t(left_out ? "club.put_back.done" : "club.leave_out.done"));
  }
  return h(
    "div",
    { class: "row" },
    over ? linkButton({ href, label: t("club.night.see"), icon: "eye" }) : wayIn(club, night),
    currentRoom()?.games.includes(game) &&
      button({ label: t("club.night.again"), icon: "again", onClick: () => repeat(club, night) }),
    organises(club) &&
      button({
        label: t(left_out ? "club.put_back" : "club.leave_out"),
        icon: left_out ? "plus" : "minus",
        onClick: turnOver,
      }),
  );
}

export default membersPage(async (club, visit) => {
  const { params, signal, setTitle } = visit;
  /** @type {Night} */
  const night = await api.get(`${clubPath(club.id)}/nights/${encodeURIComponent(params.night)}`, { signal });
  const { game, title, results, began_at } = night;
  const figure = figureOf(night);
  watchClub(club, signal, {
    shows: ({ live }) => live.find(({ id }) => id === night.id)?.status,
    draw: () => refresh(),
  });
  const when = date(began_at, { dateStyle: "full", timeStyle: "short" });
  const places =
    results.length > 0
      ? resultsTable(club, game, results, figure === "points" ? [figure] : [figure, "rounds"])
      : h("p", { class: "muted" }, t("club.night.no_results"));
  const standings = `${clubPath(club.id)}/standings?game=${game}&season=${night.season}`;
  const page = clubFrame(
    club,
    visit,
    "nights",
    h(
      "div",
      { class: "page-head club-night" },
      h("h2", {}, titleOf(night), " ", marksOf(night)),
      h("p", {}, [title && kindOf(night), when].filter(Boolean).join(" · ")),
    ),
    night.left_out && notice(t("club.left_out.text")),
    h(
      "div",
      { class: "club-columns" },
      panel(t("club.results"), h("a", { href: standings }, t("club.tab.standings")), places),
      figure === "chips" && (await ledgerPanel(night, signal)),
    ),
    tools(club, night),
  );
  setTitle(`${titleOf(night)} · ${club.name}`);
  return page;
});
