/** The countdown of each seat. */

/** @import { Session } from "../../base/api-types.js" */
/** @import { Feed } from "../../shell/feed.js" */
import { countdown } from "../../ui/clock.js";

const TICK = 200;

/**
 * @param {() => Session} shown The version on screen.
 * @param {Feed} feed
 * @param {AbortSignal} signal
 * @returns {(seat: number) => HTMLElement}
 */
export function seatClocks(shown, feed, signal) {
  /** @type {Map<number, ReturnType<typeof countdown>>} */
  const clocks = new Map();

  function tick() {
    const { deadline, turn_seconds, paused, waiting_for } = feed.latest;
    for (const [seat, clock] of clocks) {
      const running = deadline && !paused && waiting_for.includes(seat) && shown().waiting_for.includes(seat);
      clock.show(running && turn_seconds ? feed.until(deadline) : null, turn_seconds ?? 1);
    }
  }

  if (feed.latest.turn_seconds) {
    const timer = setInterval(tick, TICK);
    signal.addEventListener("abort", () => clearInterval(timer));
  }

  return (seat) => {
    const clock = clocks.get(seat) ?? countdown();
    clocks.set(seat, clock);
    tick();
    return clock.element;
  };
}
