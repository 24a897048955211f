/** The log of play. Each line also goes to the live region. */

/** @import { Session, TableEvent } from "../../base/api-types.js" */
/** @import { Scene } from "../../shell/types.js" */
/** @import { LiveTable } from "./live-table.js" */
import { announce } from "../../base/announce.js";
import { hasString, t } from "../../base/i18n.js";
import { heldBy } from "../../shell/holders.js";
import { namer } from "../../shell/stage.js";
import { h } from "../../ui/dom.js";
import { toast } from "../../ui/toast.js";
import { changedSettings, TABLE_NEWS } from "./news.js";

const PERSON = /** @type {const} */ ("person");
export const LINES_KEPT = 200;
const UNTOLD = ["chat_posted", "chat_changed", "line_changed"];
/** On a phone the log is out of sight, and these must not be missed by the player whom they concern. */
const PERSONAL_NEWS = ["timed_out", "host_changed"];

/**
 * A list that scrolls, and follows its end unless the reader has scrolled back.
 * @param {string} label
 * @param {string} emptyText
 */
export function scroller(label, emptyText) {
  const list = h("ol", { "data-empty": emptyText });
  // A reversed column keeps its scroll at the end by itself.
  const element = h("div", { class: "scroller", role: "group", tabindex: 0, "aria-label": label }, list);
  return {
    element,
    list,
    /** @param {HTMLElement} line */
    add(line) {
      list.append(line);
      if (list.childElementCount > LINES_KEPT) list.firstElementChild?.remove();
    },
  };
}

/**
 * Who held the seats when one of a session's events happened, if not those who do now.
 * @param {Session} session
 * @param {TableEvent} event
 */
function holdersAt({ events, former_seats }, event) {
  const index = events.indexOf(event);
  const known = former_seats.filter((former) => index < former.events);
  // Release 1.0.0 kept no leaver's name.
  const unknown = events.slice(index).filter(({ type }) => type === "seat_left");
  return [
    ...known,
    ...unknown.map(({ seat }) => ({ seat, name: namer([])(seat), kind: PERSON, parting: "left" })),
  ];
}

/**
 * @param {LiveTable} table
 * @param {TableEvent} event
 * @param {Scene} present The scene of the session that brought the event.
 */
function sentenceFor(table, event, present) {
  const session = present.session ?? table.shown;
  const holders = holdersAt(session, event);
  const scene = heldBy(present, holders);
  let key = `log.${event.type}`;
  if (event.type === "settings_changed") return changedSettings(event.settings);
  if (!hasString(key)) return UNTOLD.includes(event.type) ? null : table.module.describe(event, scene);
  if (!session.shared && event.type !== "timed_out") return null;
  const removed = holders.find(({ seat }) => seat === event.seat)?.parting === "removed";
  if (event.type === "seat_left" && removed) key = "log.seat_removed";
  if (event.type === "table_finished" && session.ended_by_host) key = "log.table_closed";
  if (table.above && hasString(`${key}.competition`)) key += ".competition";
  const own = event.seat === scene.seat && hasString(`${key}.you`);
  return t(own ? `${key}.you` : key, { name: scene.nameOf(event.seat) });
}

/** What happened before the page was opened. @param {LiveTable} table */
function recap(table) {
  const { events, view } = table.shown;
  const scene = table.sceneOf(table.shown);
  const views = table.module.recap?.(events, view) ?? events.map(() => view);
  return events.flatMap((event, index) => {
    const told = views[index] || hasString(`log.${event.type}`);
    return (told && sentenceFor(table, event, { ...scene, view: views[index] })) || [];
  });
}

/** @param {LiveTable} table */
export function logOfPlay(table) {
  const lines = scroller(t("log.title"), t("log.empty"));
  for (const sentence of recap(table)) lines.add(h("li", {}, sentence));
  let roundsOver = table.shown.last_result?.round;
  let startsRound = false;
  table.on("played", ({ event, scene }) => {
    const sentence = sentenceFor(table, event, scene);
    if (!sentence) return;
    const personal = PERSONAL_NEWS.includes(event.type) && event.seat === scene.seat;
    (personal || TABLE_NEWS.includes(event.type) ? toast : announce)(sentence);
    lines.add(h("li", { class: startsRound ? "new-round" : null }, sentence));
    startsRound = false;
  });
  table.on("shown", ({ last_result }) => {
    startsRound ||= last_result?.round !== roundsOver;
    roundsOver = last_result?.round;
  });
  return lines.element;
}
