/** The door of a shared table, reached by an invite or from the lobby: see who is there, then sit or watch. */

/** @import { List, Preview } from "../../base/api-types.js" */
/** @import { GameModule, Page } from "../../shell/types.js" */
import { api, Problem } from "../../base/api.js";
import { t, worded } from "../../base/i18n.js";
import { entryOf, loadGame, unfinishedGames } from "../../shell/games.js";
import { ensurePlayer, setPlayer } from "../../shell/player.js";
import { navigate } from "../../shell/router.js";
import { avatar } from "../../ui/avatar.js";
import { button } from "../../ui/button.js";
import { h } from "../../ui/dom.js";
import { refusalSlot } from "../../ui/refusal.js";
import { loadingState, notice } from "../../ui/states.js";
import { artOf } from "../lobby/tiles.js";
import { whyNoSeat } from "../table/seating.js";
import { doorPanel, nameField } from "./door.js";
import { lookUpInvite } from "./invites.js";

/**
 * @param {Preview} preview
 * @param {GameModule} module
 * @param {Record<string, string>} params
 */
function doorForm(preview, module, params) {
  const noSeat = whyNoSeat(preview, module);
  const race = Boolean(module.ownScreen?.(preview.settings));
  const name = nameField();
  const asksName = noSeat !== "finished" && !preview.club_id;
  const refusal = refusalSlot();
  /** @param {boolean} watch @param {boolean} [line] */
  const go = (watch, line) =>
    refusal.attempt(async () => {
      // A racer may go by a name that an account has reserved, which no new guest can have.
      if (race) await ensurePlayer();
      await enter(params, (asksName && name.value.trim()) || undefined, watch);
      if (line) await api.post(`sessions/${preview.id}/line`);
      await navigate(`table/${preview.id}`, { replace: true });
    });

  const full = noSeat === "full";
  const label = t(full ? "join.wait" : race ? "join.race" : "join.sit");
  const sit = button({ label, tone: "primary", submit: true, onClick: () => go(full, full) });
  return h(
    "form",
    { class: "stack", onsubmit: (event) => event.preventDefault() },
    preview.locked && noSeat !== "finished"
      ? notice(t("join.locked"))
      : noSeat && notice(t(`join.${noSeat}`)),
    asksName && name.element,
    refusal.element,
    h(
      "div",
      { class: "row" },
      (!noSeat || full) && sit,
      button({ label: t("join.watch"), icon: "eye", onClick: () => go(true) }),
    ),
  );
}

/**
 * @param {string} id
 * @returns {Promise<Preview>}
 */
async function listedTable(id) {
  /** @type {string | undefined} */
  let cursor;
  do {
    /** @type {List<Preview>} */
    const { items, next } = await api.get("tables", { query: { limit: 100, cursor } });
    const listed = items.find((table) => table.id === id);
    if (listed) return listed;
    cursor = next ?? undefined;
  } while (cursor);
  throw new Problem(404, { code: "no_longer_listed" });
}

/**
 * @param {Record<string, string>} params
 * @param {string | undefined} name
 * @param {boolean} watch
 */
async function enter({ code, id }, name, watch) {
  const player = await ensurePlayer(name);
  const renaming = name !== undefined && name !== player.name;
  if (code) await api.post("join", { code, name, watch });
  else if (!watch) await api.post(`sessions/${id}/seats`, { name });
  if (renaming) setPlayer(await api.get("me"));
}

/** @type {Page} */
export default async function joinPage(visit) {
  const { params, room, player, signal, makeBare } = visit;
  const invite = params.code ? await lookUpInvite(params.code) : null;
  if (invite?.kind === "competition")
    return (await import("../competitions/door.js")).competitionDoor(invite.preview, visit);
  if (invite?.kind === "club") return (await import("../clubs/door.js")).clubDoor(invite.preview, visit);
  /** @type {[Preview, Awaited<ReturnType<typeof unfinishedGames>>]} */
  const [preview, { items: unfinished }] = await Promise.all([
    invite?.preview ?? listedTable(params.id),
    unfinishedGames(),
  ]);
  signal.throwIfAborted();
  if (
    unfinished.some(({ id, seat, host_id }) => id === preview.id && (seat !== null || host_id === player?.id))
  ) {
    navigate(`table/${preview.id}`, { replace: true });
    return loadingState();
  }

  const { game, seats, capacity, settings, host } = preview;
  const module = await loadGame(game);
  const race = Boolean(module.ownScreen?.(settings));
  if (race) makeBare();
  const hostName = seats.find(({ seat }) => seat === host)?.name;
  const untitled = hostName ? t("join.title", { name: hostName }) : t("join.title.no_host");
  const about = [worded(entryOf(game).name), module.variant?.(settings)].filter(Boolean).join(" · ");
  const company = seats.map((seat) =>
    h(
      "li",
      {},
      avatar(seat),
      h("bdi", {}, seat.name),
      seat.kind !== "person" && h("small", {}, t(`players.${seat.kind}`)),
    ),
  );
  return doorPanel(room, {
    art: artOf(game),
    title: preview.title ?? (race ? t("join.race") : untitled),
    about,
    form: doorForm(preview, module, params),
    below: [
      h("h2", { class: "eyebrow" }, t("players.count", { taken: seats.length, capacity })),
      h("ul", {}, company),
    ],
  });
}
