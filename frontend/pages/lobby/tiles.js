/** A game's tile, and the sheet of other ways to play that lies behind it. */

/** @import { Session } from "../../base/api-types.js" */
/** @import { GameEntry, Start } from "../../shell/types.js" */
import { assetUrl } from "../../base/assets.js";
import { t, worded } from "../../base/i18n.js";
import { isGameOf, playUsual, resumeOrStart, startGame, usualSettings } from "../../shell/games.js";
import { currentRoom } from "../../shell/player.js";
import { button, linkButton } from "../../ui/button.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";

/**
 * The unfinished game that a tile goes back to.
 * @param {GameEntry} entry
 * @param {Session[]} unfinished
 */
export const usualGameOf = ({ id }, unfinished) =>
  unfinished.find((session) => session.ranked && isGameOf(session, id, usualSettings(id)));

/** @param {string} game */
export const artOf = (game) =>
  h("img", { src: assetUrl(`games/${game}/tile.svg`), alt: "", width: 360, height: 300 });

/**
 * @param {string} game
 * @param {Pick<Start, "settings" | "setUp"> & Partial<Start>} start
 */
export async function begin(game, { settings, setUp, label, dayOf }) {
  const wanted = { ...usualSettings(game), ...settings };
  if (dayOf) return startGame(game, wanted);
  if (!setUp) return resumeOrStart(game, wanted);
  const { openSetUp } = await import("../../shell/set-up.js");
  return openSetUp(game, wanted, label && worded(label));
}

/**
 * @param {GameEntry} entry
 * @param {"plain" | "quiet"} [tone]
 */
export const tournamentLink = ({ id, tournaments, league }, tone) =>
  (tournaments || league) &&
  currentRoom()?.competitions !== "off" &&
  linkButton({
    href: `competitions/new?game=${id}`,
    label: t(tournaments ? "lobby.tournament" : "lobby.league"),
    icon: "trophy",
    tone,
  });

/** @param {GameEntry} entry */
function openWays(entry) {
  const { id, name, starts = [], pages = [] } = entry;
  /**
   * @param {string} label
   * @param {string} picture
   * @param {Parameters<typeof begin>[1]} start
   */
  const way = (label, picture, start) =>
    button({
      label,
      icon: picture,
      tone: "quiet",
      onClick: () => begin(id, start).then(() => dialog.close()),
    });
  const tools = pages.flatMap(({ path, link, icon: picture = "arrow" }) =>
    link ? [linkButton({ href: path, label: worded(link), icon: picture, tone: "quiet" })] : [],
  );
  const body = h(
    "div",
    { class: "menu" },
    starts.map((start) => way(worded(start.label), start.icon, start)),
    tournamentLink(entry, "quiet"),
    way(t("lobby.set_up"), "options", { settings: {}, setUp: true }),
    tools,
  );
  /** @type {HTMLDialogElement} */
  const dialog = openDialog({ title: worded(name), body });
}

/**
 * @param {GameEntry} entry
 * @param {Session | undefined} unfinished
 * @param {number} place Its key.
 */
export function gameTile(entry, unfinished, place) {
  const name = worded(entry.name);
  const play = button({
    label: t(unfinished ? "lobby.continue" : "lobby.play"),
    key: `${place}`,
    tone: "primary",
    class: "tile-play",
    onClick: () => playUsual(entry.id),
  });
  play.setAttribute("aria-label", t(unfinished ? "lobby.continue_game" : "lobby.play_game", { name }));
  return h(
    "li",
    { class: "tile felt", "data-game": entry.id },
    artOf(entry.id),
    unfinished && h("span", { class: "badge" }, icon("pause"), t("lobby.in_progress")),
    h("h2", {}, name),
    h("p", {}, worded(entry.tagline)),
    play,
    button({
      label: t("lobby.more", { name }),
      icon: "more",
      iconOnly: true,
      class: "tile-more",
      onClick: () => openWays(entry),
    }),
  );
}
