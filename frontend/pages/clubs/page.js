/** A club's front door: what is on now, the way to start a night, and how things stand. */

/** @import { Club, List } from "../../base/api-types.js" */
/** @import { Night, Standings } from "./types.js" */
import { api } from "../../base/api.js";
import { t, worded } from "../../base/i18n.js";
import { clubPath } from "../../shell/clubs.js";
import { entryOf } from "../../shell/games.js";
import { fill, h } from "../../ui/dom.js";
import { clubFrame, goHome, membersPage, panel } from "./frame.js";
import { inviting } from "./invite.js";
import { liveNights } from "./live.js";
import { nightRow } from "./night-rows.js";
import { passwordNotice } from "./password.js";
import { resultsTable } from "./results-table.js";
import { startButtons } from "./starting.js";
import { watchClub } from "./watching.js";

const LEADERS = 5;
const PAST_NIGHTS = 4;
/** A longer list of what is on would push the way to start a night off a phone's screen. */
const SHORT_LIST = 3;

/**
 * @param {Club} club
 * @param {string} game
 * @param {AbortSignal} signal
 */
async function leaders(club, game, signal) {
  const path = `${clubPath(club.id)}/standings`;
  /** @type {Standings} */
  const { items, figures } = await api.get(`${path}/${game}`, { query: { limit: 200 }, signal });
  const rows = items.filter(({ member_id }, at) => at < LEADERS || member_id === club.you.member_id);
  return panel(
    worded(entryOf(game).name),
    h("a", { href: `${path}?game=${game}` }, t("club.all_standings")),
    rows.length > 0
      ? resultsTable(club, game, rows, [...figures, "played"])
      : h("p", { class: "muted" }, t("club.standings.none.text")),
  );
}

/**
 * @param {Club} club
 * @param {AbortSignal} signal
 */
async function record(club, signal) {
  const path = `${clubPath(club.id)}/nights`;
  /** @type {List<Night>} */
  const { items } = await api.get(path, { query: { limit: PAST_NIGHTS + club.live.length }, signal });
  const played = items.filter(({ results }) => results.length > 0).slice(0, PAST_NIGHTS);
  if (played.length === 0) {
    const steps = ["link", "night", "standings"].map((step) => h("li", {}, t(`club.how.${step}`)));
    return [
      panel(t("club.invite.first"), null, inviting(club)),
      panel(t("club.how"), null, h("ol", { class: "club-steps" }, steps)),
    ];
  }
  const rows = played.map((night) => nightRow(club, night));
  return [
    await leaders(club, played[0].game, signal),
    panel(
      t("club.latest"),
      h("a", { href: path }, t("club.all_nights")),
      h("ul", { class: "club-nights" }, rows),
    ),
  ];
}

export default membersPage(async (club, visit) => {
  if (club.kind === "class") return goHome(club);
  const { signal } = visit;
  const starts = h("div", {}, startButtons(club));
  const past = h("div", { class: "club-columns" }, await record(club, signal));
  watchClub(club, signal, {
    shows: ({ live, last_night }) => [live.map(({ id }) => id), last_night?.id, last_night?.status],
    draw(latest) {
      fill(starts, startButtons(latest));
      // What is on show will do if the room does not answer.
      record(latest, signal).then(
        (panels) => fill(past, panels),
        () => {},
      );
    },
  });
  const live = liveNights(club, signal);
  const now = club.live.length > SHORT_LIST ? [starts, live] : [live, starts];
  return clubFrame(club, visit, "home", now, passwordNotice(club), past);
});
