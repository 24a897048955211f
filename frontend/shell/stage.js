/** A game's table on screen, shown one change at a time. Playing, watching and replay all use it. */

import { announce } from "../base/announce.js";
import { t } from "../base/i18n.js";
/** @import { Seat, TableEvent } from "../base/api-types.js" */
/** @import { GameModule, Scene, TableHost } from "./types.js" */
import { classes, h } from "../ui/dom.js";
import { resumeMotion, skipMotion } from "../ui/motion.js";

/** With more changes than this waiting, catching up matters more than the show. */
const MOST_BEHIND = 3;

/**
 * A scene's `nameOf`.
 * @param {Pick<Seat, "seat" | "name">[]} seats Where two have the same number, the first counts.
 * @returns {(seat: number) => string}
 */
export const namer = (seats) => (seat) =>
  seats.find((taken) => taken.seat === seat)?.name || t("table.seat", { number: seat + 1 });

/**
 * @param {GameModule} module
 * @param {TableHost} host
 * @param {(event: TableEvent, scene: Scene) => void} [onEvent] Called once an event has been shown.
 */
export function createStage(module, host, onEvent = (event, scene) => tell(module, event, scene)) {
  const table = module.createTable(host);
  const surface = h(
    "div",
    { class: classes("stage", table.ownFelt ? "floor night" : "felt") },
    table.element,
  );
  const dock = host.mode !== "replay" && table.controls ? h("div", { class: "dock" }, table.controls) : null;
  const element = h("div", { class: "play-area night" }, surface, dock);

  let shown = Promise.resolve();
  let waiting = 0;

  function skip() {
    if (waiting > 0) skipMotion();
  }

  /**
   * @param {Scene} scene
   * @param {TableEvent[]} events
   * @param {() => void} [beforeDraw]
   */
  async function play(scene, events, beforeDraw) {
    for (const event of events) {
      if (host.signal.aborted) return;
      // A slip in an animation must not keep the true view from being drawn.
      await (async () => table.animate?.(event, scene))().catch(console.error);
      onEvent(event, scene);
    }
    if (host.signal.aborted) return;
    beforeDraw?.();
    table.draw(scene);
  }

  surface.addEventListener("pointerdown", skip);
  host.signal.addEventListener("abort", skip);
  // On the window, this hears a key after the shortcuts have: it cannot press a button that its skip reveals.
  addEventListener("keydown", (event) => isSkipKey(event) && skip(), { signal: host.signal });

  return {
    element,
    surface,
    dock,
    aside: table.aside,
    featured: table.featured,
    skip,
    /**
     * Queues a change, and resolves once it has been drawn.
     * @param {Scene} scene
     * @param {TableEvent[]} [events]
     * @param {() => void} [beforeDraw]
     */
    show(scene, events = [], beforeDraw) {
      if (++waiting > MOST_BEHIND) skip();
      shown = shown
        .then(() => play(scene, events, beforeDraw))
        .catch(console.error)
        .finally(() => --waiting === 0 && resumeMotion());
      return shown;
    },
  };
}

/** @param {KeyboardEvent} event */
const isSkipKey = ({ key, target }) =>
  (key?.length === 1 || key === "Enter" || key === "Escape") &&
  !(target instanceof Element && target.matches("input, textarea"));

/**
 * @param {GameModule} module
 * @param {TableEvent} event
 * @param {Scene} scene
 */
function tell(module, event, scene) {
  const sentence = module.describe(event, scene);
  if (sentence) announce(sentence);
}
