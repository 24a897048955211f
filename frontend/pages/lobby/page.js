/** The lobby: a tile for each game, and whatever is waiting for the reader. */

/** @import { Preview } from "../../base/api-types.js" */
/** @import { Page } from "../../shell/types.js" */

import { t } from "../../base/i18n.js";
import { entriesOf, unfinishedGames } from "../../shell/games.js";
import { currentPlayer } from "../../shell/player.js";
import { takesNewcomer } from "../../shell/room-invite.js";
import { linkButton } from "../../ui/button.js";
import { h } from "../../ui/dom.js";
import { notice } from "../../ui/states.js";
import { clubEntry, yourClubs } from "./clubs.js";
import { banners, joinForm } from "./company.js";
import { yourCompetitions } from "./competitions.js";
import { recentTables, sharedTables } from "./recent.js";
import { listedTables, openTables, yourChallenges, yourTables } from "./tables.js";
import { gameTile, usualGameOf } from "./tiles.js";

/** @param {{ registration_open: boolean }} room */
const closedDoor = (room) =>
  notice(
    h(
      "div",
      { class: "row" },
      h("p", {}, t(room.registration_open ? "error.invite_needed" : "lobby.closed")),
      linkButton({ href: "account", label: t("nav.log_in"), tone: "primary" }),
    ),
  );

/** Rare, so no other visit waits for its script. @param {string[]} ids */
async function brokenTables(ids) {
  const { brokenNotice, leaveBrokenButton } = await import("../../shell/broken-tables.js");
  return brokenNotice(ids, leaveBrokenButton(ids));
}

/** @type {Page} */
export default async function lobbyPage({ room, signal, setTitle }) {
  const entries = entriesOf(room);
  const offered = (/** @type {{ game: string }} */ { game }) => entries.some(({ id }) => id === game);
  const [{ items: unfinished, broken }, listed, challenges, recent, competitions, clubs] = await Promise.all([
    unfinishedGames(),
    listedTables(signal),
    currentPlayer() && yourChallenges(offered, signal),
    sharedTables(),
    yourCompetitions(offered),
    yourClubs(signal),
  ]);
  const onTiles = entries.map((entry) => usualGameOf(entry, unfinished));
  const others = unfinished.filter(
    (session) => offered(session) && !session.competition_id && !onTiles.includes(session),
  );
  const isNews = (/** @type {Preview} */ table) =>
    offered(table) && !others.some(({ id }) => id === table.id);
  const [shared, solo] = [others.filter((each) => each.shared), others.filter((each) => !each.shared)];
  const admitted = takesNewcomer(room) || currentPlayer() !== null;
  const aboutBroken = broken.length > 0 && (await brokenTables(broken));
  setTitle("Tapete");
  return h(
    "div",
    { class: "page lobby" },
    h(
      "header",
      { class: "page-head" },
      h("h1", {}, t("lobby.title")),
      admitted && h("p", {}, t("lobby.lead")),
    ),
    !admitted && closedDoor(room),
    aboutBroken,
    clubs?.(
      (night) =>
        offered(night) && ![...unfinished, ...(competitions.listed ?? [])].some(({ id }) => id === night.id),
    ),
    competitions.open,
    shared.length > 0 && yourTables(t("lobby.your_seats"), shared),
    recentTables(recent.filter(offered), unfinished, true),
    h(
      "ul",
      { class: "tiles", "aria-label": t("lobby.games") },
      entries.map((entry, index) => gameTile(entry, onTiles[index], index + 1)),
    ),
    h("div", { class: "with-company" }, banners(entries), joinForm(), admitted && clubEntry()),
    recentTables(recent.filter(offered), unfinished, false),
    competitions.past,
    solo.length > 0 && yourTables(t("lobby.unfinished"), solo),
    challenges,
    openTables(listed, isNews, signal),
  );
}
