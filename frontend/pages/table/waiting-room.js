/** A shared table before it starts: the invitation, who has come, and the host's start button. */

/** @import { Session } from "../../base/api-types.js" */
/** @import { Move } from "../../ui/action-bar.js" */
/** @import { LiveTable } from "./live-table.js" */
import { api } from "../../base/api.js";
import { t } from "../../base/i18n.js";
import { namer } from "../../shell/stage.js";
import { actionBar } from "../../ui/action-bar.js";
import { button } from "../../ui/button.js";
import { h } from "../../ui/dom.js";
import { canDirect, isHost } from "./commands.js";
import { invitation, listingSwitch } from "./invite.js";
import { playerList } from "./players.js";
import { askedToRematch } from "./rematch.js";
import { openRename } from "./rename.js";

/** @param {Session} session */
function awaited({ seats, host, can_start }) {
  if (!can_start) return t("waiting.for_players");
  return host === null ? t("waiting.for_the_host") : t("waiting.for_host", { name: namer(seats)(host) });
}

/** The host came straight from the lobby, so nobody has asked for their name. @param {LiveTable} table */
function hostName(table) {
  const name = h("bdi");
  /** @param {Session} session */
  const draw = ({ seats, seat }) => name.replaceChildren(seat === null ? "" : namer(seats)(seat));
  draw(table.shown);
  table.on("shown", draw);
  return h(
    "p",
    { class: "host-name" },
    h("span", {}, t("waiting.seen_as"), " ", name),
    button({ label: t("waiting.rename"), icon: "edit", onClick: () => openRename(table.shown) }),
  );
}

/**
 * The host's first job is to invite. A guest first wants to see that they are in, and who else is.
 * @param {LiveTable} table
 */
function contents(table) {
  const company = h("div", { class: "company" }, playerList(table, { beside: false }));
  const [hosting, seated] = [isHost(table.shown), table.shown.seat !== null];
  if (!hosting && !seated) return [h("h2", {}, t("waiting.title.watching")), company];
  if (!hosting) return [h("h2", {}, t("waiting.title.guest")), company, invitation(table)];
  if (table.shown.club_id) return [h("h2", {}, t("waiting.title.club")), company, invitation(table)];
  const inviting = h(
    "div",
    { class: "stack" },
    seated && hostName(table),
    invitation(table),
    listingSwitch(table),
  );
  return [h("h2", {}, t("waiting.title")), inviting, company];
}

/** @param {LiveTable} table */
export function waitingRoom(table) {
  const starter = actionBar();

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
      onClick: () => api.post(`${table.path}/start`),
    };
    const canStart = session.can_start && canDirect(session);
    starter.show(canStart ? [start] : [], awaited(session));
  }

  draw(table.shown);
  table.on("shown", draw);
  const [title, ...rest] = contents(table);
  return h(
    "div",
    { class: "curtain-card waiting-room" },
    title,
    askedToRematch(table),
    rest,
    starter.element,
  );
}
