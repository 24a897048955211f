/** The door of a shared table, reached by an invite or from the lobby: see who is there, then sit or watch. */

/** @import { List, Preview } from "../../base/api-types.js" */
/** @import { GameModule, Page } from "../../shell/types.js" */
import { api, Problem } from "../../base/api.js";
import { assetUrl } from "../../base/assets.js";
import { t, worded } from "../../base/i18n.js";
import { entryOf, loadGame, unfinishedGames } from "../../shell/games.js";
import { currentPlayer, ensurePlayer, MAX_NAME_LENGTH, setPlayer } from "../../shell/player.js";
import { navigate } from "../../shell/router.js";
import { avatar } from "../../ui/avatar.js";
import { button } from "../../ui/button.js";
import { textField } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { refusalSlot } from "../../ui/refusal.js";
import { loadingState, notice } from "../../ui/states.js";
import { whyNoSeat } from "../table/seating.js";

/**
 * @param {Preview} preview
 * @param {GameModule} module
 * @param {Record<string, string>} params
 */
function doorForm(preview, module, params) {
  const noSeat = whyNoSeat(preview, module);
  const name = textField({
    label: t("join.name"),
    value: currentPlayer()?.name ?? "",
    attributes: { maxlength: MAX_NAME_LENGTH, autocomplete: "nickname", autofocus: !currentPlayer() },
  });
  const refusal = refusalSlot();
  /** @param {boolean} watch @param {boolean} [line] */
  const go = (watch, line) =>
    refusal.attempt(async () => {
      await enter(params, name.value.trim() || undefined, watch);
      if (line) await api.post(`sessions/${preview.id}/line`);
      await navigate(`table/${preview.id}`, { replace: true });
    });

  const full = noSeat === "full";
  const label = t(full ? "join.wait" : "join.sit");
  const sit = button({ label, tone: "primary", submit: true, onClick: () => go(full, full) });
  return h(
    "form",
    { class: "stack", onsubmit: (event) => event.preventDefault() },
    preview.locked && noSeat !== "finished"
      ? notice(t("join.locked"))
      : noSeat && notice(t(`join.${noSeat}`)),
    noSeat !== "finished" && name.element,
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
 * @param {Record<string, string>} params An invite's `code`, or the `id` of a listed table.
 * @returns {Promise<Preview>}
 */
async function previewOf({ code, id }) {
  if (code) return api.get(`invites/${encodeURIComponent(code)}`);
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
export default async function joinPage({ params, room, player, signal, makeBare }) {
  const [preview, { items: unfinished }] = await Promise.all([previewOf(params), unfinishedGames()]);
  signal.throwIfAborted();
  if (
    unfinished.some(({ id, seat, host_id }) => id === preview.id && (seat !== null || host_id === player?.id))
  ) {
    navigate(`table/${preview.id}`, { replace: true });
    return loadingState();
  }

  const { game, seats, capacity, settings, host } = preview;
  const module = await loadGame(game);
  if (module.ownScreen?.(settings)) makeBare();
  const hostName = seats.find(({ seat }) => seat === host)?.name;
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
  const loggingIn = [t("join.closed"), " ", h("a", { href: "account" }, t("nav.log_in"))];
  return h(
    "div",
    { class: "page door" },
    h(
      "div",
      { class: "panel" },
      h(
        "div",
        { class: "felt" },
        h("img", { src: assetUrl(`games/${game}/tile.svg`), alt: "", width: 360, height: 300 }),
      ),
      h(
        "div",
        { class: "stack" },
        h(
          "header",
          { class: "page-head" },
          h(
            "h1",
            {},
            preview.title ?? (hostName ? t("join.title", { name: hostName }) : t("join.title.no_host")),
          ),
          h("p", {}, about),
        ),
        player || room.registration_open ? doorForm(preview, module, params) : notice(loggingIn),
        h("h2", { class: "eyebrow" }, t("players.count", { taken: seats.length, capacity })),
        h("ul", {}, company),
      ),
    ),
  );
}
