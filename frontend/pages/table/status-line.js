/** The line under the stage that says where the reader stands, when they are not simply playing. */

import { list, t } from "../../base/i18n.js";
/** @import { Session } from "../../base/api-types.js" */
/** @import { Move } from "../../ui/action-bar.js" */
/** @import { LiveTable } from "./live-table.js" */
import { openSession, playUsual } from "../../shell/games.js";
import { named, tookPart } from "../../shell/holders.js";
import { currentPlayer } from "../../shell/player.js";
import { navigate } from "../../shell/router.js";
import { actionBar } from "../../ui/action-bar.js";
import { h } from "../../ui/dom.js";
import { exitLabel, exitOf, mayStartAnother, rematch } from "./commands.js";
import { watchingStatus } from "./watching.js";

/** @param {Session} session */
async function playAgain({ game, settings, id, club_id }) {
  const next = await openSession(game, settings, club_id);
  // A game that can be played only once comes back as itself; the usual game follows it instead.
  if (next.id !== id) return navigate(`table/${next.id}`);
  return playUsual(game);
}

/** @param {Session} session */
function howItEnded({ ended_by_host, closed_by_operator, seats }) {
  if (closed_by_operator) return t("log.closed_by_operator");
  if (ended_by_host) return t("log.table_closed");
  const names = seats.filter(({ removed }) => removed).map((seat) => named(seat).name);
  return names.length > 0 ? t("finished.removed", { names: list(names) }) : t("finished.text");
}

/**
 * @param {LiveTable} table
 * @param {Session} session
 * @returns {{ text: string, moves: Move[] }}
 */
function afterTheEnd(table, session) {
  const { shared, seat } = session;
  /** @type {Move} */
  const exit = {
    id: "exit",
    label: exitLabel(session),
    onClick: () => navigate(exitOf(session)),
  };
  if (session.closed_by_operator) return { text: howItEnded(session), moves: [exit] };
  const welcome = seat !== null || (shared && (tookPart(session) || session.host_id === currentPlayer()?.id));
  const text = welcome && session.rematch ? t("finished.rematch_offered") : howItEnded(session);
  if (!mayStartAnother(session) || !welcome) return { text, moves: [exit] };
  const label = shared ? (session.rematch ? "finished.join_rematch" : "finished.rematch") : "finished.again";
  const onClick = () => (shared ? rematch(table) : playAgain(session));
  return { text, moves: [exit, { id: "again", label: t(label), tone: "primary", key: "enter", onClick }] };
}

/**
 * @param {LiveTable} table
 * @param {Session} session
 * @returns {{ text: string, moves: Move[] } | null}
 */
function statusOf(table, session) {
  if (table.above) return table.above.status(session);
  if (session.status === "finished") return afterTheEnd(table, session);
  if (session.ending) return { text: t("table.ending"), moves: [] };
  if (session.seat === null) return watchingStatus(table, session);
  const leaving = session.seats.some(({ seat, leaving }) => seat === session.seat && leaving);
  return leaving ? { text: t("table.leaving"), moves: [] } : null;
}

/**
 * A dock with nothing left to press gives its room to this line.
 * @param {HTMLElement | null} dock
 * @param {boolean} outOfPlay
 */
function makeWay(dock, outOfPlay) {
  if (!dock || !outOfPlay) return;
  dock.hidden = false;
  dock.hidden = ![...dock.querySelectorAll("button:enabled, a")].some(
    (control) => control.getClientRects().length > 0 && getComputedStyle(control).visibility === "visible",
  );
}

/** @param {LiveTable} table */
export function statusLine(table) {
  const [text, bar] = [h("p"), actionBar()];
  const element = h("div", { class: "status-line", hidden: true }, text, bar.element);
  /** @param {Session} session */
  function draw(session) {
    const status = statusOf(table, session);
    element.hidden = !status;
    text.textContent = status?.text ?? "";
    bar.show(status?.moves ?? []);
    bar.element.hidden = !status?.moves.length;
    const { dock } = table.stage;
    if (table.above && dock) dock.hidden = Boolean(status);
    else makeWay(dock, session.status === "finished" || session.seat === null);
  }
  table.on("shown", draw);
  table.on("retold", draw);
  return element;
}
