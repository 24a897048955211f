/** A shared table before it starts: the invitation, who has come, and the host's start button. */

/** @import { Session } from "../../shell/api-types.js" */
/** @import { Move } from "../../ui/action-bar.js" */
/** @import { LiveTable } from "./live-table.js" */
import { t } from "../../shell/i18n.js";
import { namer } from "../../shell/stage.js";
import { actionBar } from "../../ui/action-bar.js";
import { h } from "../../ui/dom.js";
import { isHost } from "./commands.js";
import { invitation, listingSwitch } from "./invite.js";
import { playerList } from "./players.js";

/** @param {Session} session */
const awaited = ({ seats, host }) =>
  seats.length < 2 || host === null
    ? t("waiting.for_players")
    : t("waiting.for_host", { name: namer(seats)(host) });

/** @param {LiveTable} table */
export function waitingRoom(table) {
  const starter = actionBar();
  const hostOnly = h("div", {}, listingSwitch(table));

  /** @param {Session} session */
  function draw(session) {
    /** @type {Move} */
    const start = {
      id: "start",
      label: t("waiting.start"),
      detail: t("players.count", { taken: session.seats.length, capacity: session.capacity }),
      icon: "play",
      tone: "primary",
      key: "enter",
      onClick: () => table.act({ type: "start" }),
    };
    const canStart = session.legal_actions.some(({ type }) => type === "start");
    starter.show(canStart ? [start] : [], awaited(session));
    hostOnly.hidden = !isHost(session);
  }

  draw(table.shown);
  table.on("shown", draw);
  const seated = table.shown.seat !== null;
  return h(
    "div",
    { class: "curtain-card waiting-room" },
    h("h2", {}, t(seated ? "waiting.title" : "waiting.title.watching")),
    seated && h("div", { class: "stack" }, invitation(table), hostOnly),
    h("div", { class: "company" }, playerList(table, { beside: false })),
    starter.element,
  );
}
