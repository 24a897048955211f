/** What a competition's invite shows: enter, watch, or put it on a television. */

/** @import { Visit } from "../../shell/types.js" */
/** @import { Card, Competition, OwnCard } from "./types.js" */
import { api, isProblem, Problem } from "../../base/api.js";
import { t, worded } from "../../base/i18n.js";
import { entryOf, loadGame } from "../../shell/games.js";
import { currentPlayer, ensurePlayer, setPlayer } from "../../shell/player.js";
import { navigate } from "../../shell/router.js";
import { button } from "../../ui/button.js";
import { h } from "../../ui/dom.js";
import { refusalSlot } from "../../ui/refusal.js";
import { loadingState, notice } from "../../ui/states.js";
import { doorPanel, nameField } from "../join/door.js";
import { artOf } from "../lobby/tiles.js";
import { loadFormat } from "./formats.js";
import { stageOf, titleOf } from "./wording.js";

/**
 * As a new guest, if need be.
 * @param {string} id
 * @param {{ code?: string, name?: string, watch?: boolean }} entry
 * @returns {Promise<Competition>}
 */
export async function enterCompetition(id, entry) {
  const player = await ensurePlayer(entry.name);
  const entered = await api.post(`competitions/${id}/entries`, entry).catch((error) => {
    throw isProblem(error, "removed") ? new Problem(403, { code: "removed_by_director" }) : error;
  });
  if (entry.name && entry.name !== player.name) setPlayer(await api.get("me"));
  return entered;
}

/**
 * @param {Card} card
 * @param {string} code
 */
function doorForm({ id, status, entry_open, entrants, capacity, club_id }, code) {
  const [name, refusal] = [nameField(), refusalSlot()];
  /** @param {boolean} watch @param {string} [page] */
  const go = (watch, page = "") =>
    refusal.attempt(async () => {
      const { your_sessions } = await enterCompetition(id, {
        code,
        watch,
        name: (entry_open && !club_id && name.value.trim()) || undefined,
      });
      // A latecomer is dealt in at once, and would pay blinds while they looked for their table.
      const [seated] = watch ? [] : your_sessions;
      await navigate(seated ? `table/${seated}` : `competitions/${id}${page}`, { replace: true });
    });
  const closed = status === "finished" ? "finished" : entrants >= capacity ? "full" : "closed";
  const label = t(status === "waiting" ? "competition.enter" : "competition.enter_late");
  return h(
    "form",
    { class: "stack", onsubmit: (event) => event.preventDefault() },
    entry_open ? !club_id && name.element : notice(t(`competition.door.${closed}`)),
    refusal.element,
    h(
      "div",
      { class: "row" },
      entry_open && button({ label, tone: "primary", submit: true, onClick: () => go(false) }),
      button({
        label: t(status === "finished" ? "competition.results" : "join.watch"),
        icon: "eye",
        onClick: () => go(true),
      }),
    ),
    button({ label: t("competition.door.television"), tone: "quiet", onClick: () => go(true, "/tv") }),
  );
}

/**
 * @param {Card} card
 * @param {Visit} visit
 */
export async function competitionDoor(card, visit) {
  /** @type {[{ items: OwnCard[] } | null, Awaited<ReturnType<typeof loadFormat>>, Awaited<ReturnType<typeof loadGame>>]} */
  const [own, format, game] = await Promise.all([
    currentPlayer() && api.get("competitions", { query: { status: "open", limit: 100 } }),
    loadFormat(card.format),
    loadGame(card.game),
  ]);
  visit.signal.throwIfAborted();
  if (own?.items.some(({ id, standing }) => id === card.id && standing)) {
    navigate(`competitions/${card.id}`, { replace: true });
    return loadingState();
  }
  const entered = t("competition.entrants", { count: card.entrants });
  return doorPanel(visit.room, {
    art: artOf(card.game),
    title: titleOf(card),
    about: [worded(entryOf(card.game).name), stageOf(card), entered].join(" · "),
    form: doorForm(card, visit.params.code),
    below: [
      card.status === "playing" && h("small", {}, t("competition.door.returning")),
      h("small", { class: "muted" }, format.facts(card, game).join(" · ")),
    ],
  });
}
