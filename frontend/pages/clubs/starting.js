/** Starting a night of a club: the same as an earlier one, or through a game's own set-up. */

/** @import { Club, NightCard } from "../../base/api-types.js" */
/** @import { GameEntry } from "../../shell/types.js" */
import { api } from "../../base/api.js";
import { t, worded } from "../../base/i18n.js";
import { clubPath, isPupil } from "../../shell/clubs.js";
import { entriesOf, usualSettings } from "../../shell/games.js";
import { currentPlayer, currentRoom } from "../../shell/player.js";
import { navigate } from "../../shell/router.js";
import { openSetUp } from "../../shell/set-up.js";
import { button, linkButton } from "../../ui/button.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { artOf } from "../lobby/tiles.js";
import { addressOf, isCompetition, isTonight, join } from "./going.js";
import { dayOf, practiceRule, say, titleOf } from "./wording.js";

const ICONS = { table: "users", challenge: "edit", race: "flag", tournament: "trophy", league: "grid" };

/**
 * Whoever played in a competition is entered for the next.
 * @param {Club} club
 * @param {NightCard} like
 */
export async function repeat(club, like) {
  /** @type {NightCard} */
  const night = await api.post(`${clubPath(club.id)}/nights`, { like: like.id });
  if (isCompetition(night) && like.joined && !night.joined) await join(night);
  await navigate(addressOf(club, night));
}

/**
 * @param {Club} club
 * @param {GameEntry} entry
 * @param {() => void} close
 */
function waysOf(club, { id, name, starts = [], pages = [], tournaments, league }, close) {
  /** @param {keyof typeof ICONS} kind */
  const looks = (kind) => ({ label: t(`club.kind.${kind}`), icon: ICONS[kind] });
  /** @param {keyof typeof ICONS} kind @param {string} path @param {Record<string, string>} [query] */
  const link = (kind, path, query) =>
    linkButton({ ...looks(kind), href: `${path}?${new URLSearchParams({ ...query, club: club.id })}` });
  const shared = starts.find(({ setUp }) => setUp);
  const settings = { ...usualSettings(id), ...shared?.settings };
  const setUp = () => openSetUp(id, settings, `${worded(name)} · ${club.name}`, club.id).then(close);
  const allowed = currentRoom()?.competitions;
  const competes = allowed === "anyone" || (allowed === "accounts" && currentPlayer()?.has_password);
  return [
    shared && button({ ...looks("table"), onClick: setUp }),
    ...pages.map(({ night, path }) => night && link(night, path)),
    competes && tournaments && link("tournament", "competitions/new", { game: id, format: "tournament" }),
    competes && league && link("league", "competitions/new", { game: id, format: "league" }),
  ].filter((way) => way instanceof HTMLElement);
}

/** @param {Club} club */
function openNewNight(club) {
  const usual = (/** @type {GameEntry} */ { id }) => club.games.toReversed().indexOf(id);
  const entries = entriesOf(currentRoom() ?? { games: [] }).sort((one, other) => usual(other) - usual(one));
  const games = entries.map((entry) => {
    const [name, ways] = [worded(entry.name), waysOf(club, entry, () => dialog.close())];
    return (
      ways.length > 0 &&
      h(
        "div",
        { class: "club-game", role: "group", "aria-label": name },
        h("span", { class: "thumb felt" }, artOf(entry.id)),
        h("h3", {}, name),
        h("div", { class: "row" }, ways),
      )
    );
  });
  /** @type {HTMLDialogElement} */
  const dialog = openDialog({
    title: say(club, "new_night"),
    body: h(
      "div",
      { class: "stack" },
      h("p", { class: "muted" }, say(club, "new_night.text")),
      games,
      h("small", { class: "muted" }, practiceRule(club)),
    ),
  });
}

/** @param {Club} club */
export function startButtons(club) {
  if (isPupil(club)) return null;
  const { last_night: last, live } = club;
  // A challenge stays open for weeks, and last week's table may never have been closed.
  const isOver = (/** @type {NightCard} */ night) =>
    night.kind === "challenge" || night.status === "finished" || !isTonight(night);
  // Or a member who meant to join tonight's would open a second one.
  const isOnAgain = live.some((each) => !isOver(each) && each.game === last?.game && each.kind === last.kind);
  const again = last && isOver(last) && !isOnAgain && currentRoom()?.games.includes(last.game) ? last : null;
  const tone = live.every(isOver) ? "primary" : "plain";
  return h(
    "div",
    { class: "club-starts" },
    again &&
      button({
        label: t("club.again"),
        detail: `${titleOf(again)} · ${dayOf(again.began_at)}`,
        icon: "again",
        key: "s",
        tone,
        onClick: () => repeat(club, again),
      }),
    button({
      label: say(club, "new_night"),
      icon: "plus",
      key: "n",
      tone: again ? "plain" : tone,
      onClick: () => openNewNight(club),
    }),
  );
}
