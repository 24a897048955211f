/** Who is at a shared table, with the host's means to change that. */

/** @import { Seat, Session } from "../../base/api-types.js" */
/** @import { LiveTable } from "./live-table.js" */
import { compact, t } from "../../base/i18n.js";
import { avatar } from "../../ui/avatar.js";
import { button } from "../../ui/button.js";
import { fill, h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { aboutButton } from "./about.js";
import { addBot, canDirect, remove } from "./commands.js";
import { canInvite, openInvite } from "./invite.js";
import { mayRename, openRename } from "./rename.js";
import { whyNoSeat } from "./seating.js";

/** A longer list starts folded, since the stage shows the same people and the chat needs the room. */
const SHORT_LIST = 4;

/**
 * @param {Session} session
 * @param {Seat} taken
 */
function marksOf(session, { seat, kind, leaving }) {
  const marks = [
    seat === session.seat && "you",
    seat === session.host && "host",
    kind !== "person" && kind,
    leaving && "leaving",
  ];
  return marks.map((mark) => mark && h("span", { class: "badge" }, t(`players.${mark}`)));
}

/**
 * @param {LiveTable} table
 * @param {{ beside: boolean }} options Beside the table it can fold, and offers the invitation.
 */
export function playerList(table, { beside }) {
  const list = h("ul", { class: "players" });
  const count = h("span", { class: "muted" });
  const inviting = button({ label: t("invite.short"), icon: "link", onClick: () => openInvite(table) });
  const adding = button({ label: t("players.add_bot"), icon: "bot", onClick: () => addBot(table) });
  const line = h("p", { class: "muted in-line" });
  /** @type {Map<number, HTMLElement>} */
  const stacks = new Map();
  let drawn = "";

  /**
   * @param {Session} session
   * @param {Seat} taken
   */
  function row(session, taken) {
    const stack = h("b");
    stacks.set(taken.seat, stack);
    const removable = canDirect(session) && taken.seat !== session.seat && !taken.leaving;
    return h(
      "li",
      {},
      avatar(taken),
      h(
        "span",
        { class: "who" },
        h("bdi", {}, taken.name || t("ledger.anonymous")),
        marksOf(session, taken),
        taken.seat !== session.seat && aboutButton(table, taken),
      ),
      stack,
      taken.seat === session.seat &&
        mayRename(session) &&
        button({
          label: t("players.rename"),
          icon: "edit",
          iconOnly: true,
          tone: "quiet",
          onClick: () => openRename(session),
        }),
      removable &&
        button({
          label: t("players.remove", { name: taken.name }),
          icon: "close",
          iconOnly: true,
          tone: "quiet",
          onClick: () => remove(table, taken),
        }),
    );
  }

  /** @param {Session} session */
  function draw(session) {
    const { seats, capacity, settings } = session;
    const hasFreeSeat = !table.above && !whyNoSeat(session, table.module);
    // Stacks change with every bet; rebuilding the rows for that would take the focus from a button.
    const company = JSON.stringify([
      session.host,
      session.host_id,
      session.status,
      seats.map(({ chips, ...rest }) => rest),
    ]);
    if (company !== drawn)
      fill(
        list,
        seats.map((taken) => row(session, taken)),
        hasFreeSeat &&
          h("li", { class: "free" }, h("i"), t("players.free", { count: capacity - seats.length })),
      );
    drawn = company;
    for (const { seat, chips } of seats)
      stacks.get(seat)?.replaceChildren(chips === null ? "" : compact(chips));
    line.hidden = session.line.length === 0;
    line.textContent = t("line.names", { names: session.line.map(({ name }) => name).join(", ") });
    count.textContent = t("players.count", { taken: seats.length, capacity });
    inviting.hidden = !beside || !canInvite(session) || session.status === "finished";
    adding.hidden = !(canDirect(session) && hasFreeSeat && "bots" in settings);
  }

  draw(table.shown);
  table.on("shown", draw);
  const head = [h("h2", { class: "eyebrow" }, t("players.title")), count];
  const buttons = h("div", { class: "row" }, inviting, adding);
  if (!beside) return [h("div", { class: "panel-head" }, head), list, line, buttons];
  const summary = h("summary", { class: "panel-head" }, head, icon("down"));
  return [h("details", { open: table.shown.capacity <= SHORT_LIST }, summary, list, line), buttons];
}
