/** One past round: the reader's own, or one that someone has shared. */

/** @import { Result, Seat } from "../../base/api-types.js" */
/** @import { Page } from "../../shell/types.js" */
/** @import { Recording } from "../../shell/replay/timeline.js" */
import { api } from "../../base/api.js";
import { date, signed, t, worded } from "../../base/i18n.js";
import { entryOf, loadGame, playUsual } from "../../shell/games.js";
import { named } from "../../shell/holders.js";
import { replayPlayer } from "../../shell/replay/player.js";
import { button, linkButton } from "../../ui/button.js";
import { h } from "../../ui/dom.js";
import { shareButton } from "./share.js";

/**
 * @typedef {Omit<Required<Recording>, "seats"> & {
 *   seats: { seat: number, name: string | null, kind: Seat["kind"] }[], ended_at: string, share_url: string | null
 * }} Round
 */

/**
 * @param {string} game
 * @param {Result} result
 */
async function resultPlaque(game, result) {
  const { summarize } = await loadGame(game);
  return h(
    "p",
    { class: `plaque round-result ${result.outcome}` },
    t(`replay.outcome.${result.outcome}`),
    result.chips ? ` ${signed(result.chips)}` : "",
    h("small", {}, summarize(result.detail, result)),
  );
}

/**
 * @param {string} table The address of the table's history.
 * @param {number} round
 * @param {number} latest
 * @param {HTMLElement[]} between
 */
const neighbours = (table, round, latest, between) => [
  h(
    "div",
    {},
    round > 1 && linkButton({ href: `${table}/${round - 1}`, label: t("replay.earlier"), key: "p" }),
  ),
  between.length > 0 && h("div", { class: "row round-links" }, between),
  round < latest && linkButton({ href: `${table}/${round + 1}`, label: t("replay.later"), key: "n" }),
];

/** @type {Page} */
export default async function roundPage({ params, room, signal, shown }) {
  const own = !params.code;
  const id = encodeURIComponent(own ? params.id : params.code);
  const path = own
    ? `sessions/${id}/rounds/${Math.abs(Number.parseInt(params.round, 10)) || 1}`
    : `replays/${id}`;
  /** @type {[Round, false | { items: { round: number }[] }]} */
  const [round, newest] = await Promise.all([
    api.get(path, { signal }),
    own && api.get(`sessions/${id}/rounds`, { query: { limit: 1 }, signal }),
  ]);

  const seats = round.seats.map(named);
  const player = await replayPlayer({ ...round, seats }, { signal, shown });
  const game = worded(entryOf(round.game).name);
  const witness = seats.find(({ seat }) => seat === round.seat);
  const { links } = await loadGame(round.game);
  const further = witness && links ? links(id, round.round).map(linkButton) : [];
  const seenBy = witness
    ? t(own ? "replay.as_you" : "replay.as_player", { name: witness.name })
    : t("replay.as_spectator");
  const back = { href: `history/${id}`, label: t("replay.all_rounds"), icon: "back", iconOnly: true };
  const invitation = { label: t("replay.try", { game }), icon: "play", onClick: () => playUsual(round.game) };

  return h(
    "div",
    { class: "page round-page" },
    h(
      "header",
      { class: "round-head" },
      own && linkButton({ ...back, tone: "quiet" }),
      h(
        "div",
        {},
        h("h1", {}, t("replay.title", { game, round: round.round })),
        h("p", {}, `${seenBy} · ${date(round.ended_at)}`),
      ),
      own && witness && shareButton(path, round.share_url),
    ),
    !round.steps[0]?.view && round.result && (await resultPlaque(round.game, round.result)),
    player,
    h(
      "div",
      { class: "row round-foot" },
      newest
        ? neighbours(back.href, round.round, newest.items[0].round, further)
        : room.games.includes(round.game) && button({ ...invitation, tone: "primary" }),
    ),
  );
}
