/** The log of play. Each line also goes to the live region. */

/** @import { TableEvent } from "../../base/api-types.js" */
/** @import { Scene } from "../../shell/types.js" */
/** @import { LiveTable } from "./live-table.js" */
import { announce } from "../../base/announce.js";
import { hasString, t } from "../../base/i18n.js";
import { namer } from "../../shell/stage.js";
import { h } from "../../ui/dom.js";
import { toast } from "../../ui/toast.js";

const LINES_KEPT = 200;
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
    /** @param {HTMLElement} line */
    add(line) {
      list.append(line);
      if (list.childElementCount > LINES_KEPT) list.firstElementChild?.remove();
    },
  };
}

/**
 * @param {LiveTable} table
 * @param {TableEvent} event
 * @param {Scene} scene
 */
function sentenceFor(table, event, scene) {
  const key = `log.${event.type}`;
  if (!hasString(key)) return event.type === "chat_posted" ? null : table.module.describe(event, scene);
  if (!table.shown.shared && event.type !== "timed_out") return null;
  const own = event.seat === scene.seat && hasString(`${key}.you`);
  return t(own ? `${key}.you` : key, { name: scene.nameOf(event.seat) });
}

/**
 * What happened before the page was opened, as far as the game can retell it.
 * @param {LiveTable} table
 */
function recap(table) {
  let scene = table.sceneOf(table.shown);
  const events = table.module.recap?.(table.shown.events) ?? [];
  const newestFirst = events.toReversed().map((event) => {
    const sentence = sentenceFor(table, event, scene);
    if (event.type === "seat_taken") {
      // Until then the seat was somebody else's.
      const seats = scene.seats.filter(({ seat }) => seat !== event.seat);
      scene = { ...scene, seats, nameOf: namer(seats), seat: scene.seat === event.seat ? null : scene.seat };
    }
    return sentence;
  });
  return newestFirst.filter(Boolean).reverse();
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
    (PERSONAL_NEWS.includes(event.type) && event.seat === scene.seat ? toast : announce)(sentence);
    lines.add(h("li", { class: startsRound ? "new-round" : null }, sentence));
    startsRound = false;
  });
  table.on("shown", ({ last_result }) => {
    startsRound ||= last_result?.round !== roundsOver;
    roundsOver = last_result?.round;
  });
  return lines.element;
}
