/** The log of play. Each line also goes to the live region. */

/** @import { TableEvent } from "../../shell/api-types.js" */
/** @import { Scene } from "../../shell/types.js" */
/** @import { LiveTable } from "./live-table.js" */
import { announce } from "../../shell/announce.js";
import { hasString, t } from "../../shell/i18n.js";
import { h } from "../../ui/dom.js";

const LINES_KEPT = 200;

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
  return t(key, { name: scene.nameOf(event.seat) });
}

/** @param {LiveTable} table */
export function logOfPlay(table) {
  const lines = scroller(t("log.title"), t("log.empty"));
  let roundsOver = table.shown.last_result?.round;
  let startsRound = false;
  table.on("played", ({ event, scene }) => {
    const sentence = sentenceFor(table, event, scene);
    if (!sentence) return;
    announce(sentence);
    lines.add(h("li", { class: startsRound ? "new-round" : null }, sentence));
    startsRound = false;
  });
  table.on("shown", ({ last_result }) => {
    startsRound ||= last_result?.round !== roundsOver;
    roundsOver = last_result?.round;
  });
  return lines.element;
}
