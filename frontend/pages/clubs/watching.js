/** Keeping an open page of a club up to date. */

/** @import { Club } from "../../base/api-types.js" */
import { isProblem } from "../../base/api.js";
import { readClub } from "../../shell/clubs.js";
import { refresh } from "../../shell/router.js";

const EVERY = 4000;

/** By a page's signal, so that its parts share one request. @type {WeakMap<AbortSignal, ((club: Club) => unknown)[]>} */
const watchers = new WeakMap();

/** What the whole page is drawn from. @param {Club} club */
const frameOf = ({ name, you, season, invite_code }) => JSON.stringify([name, you, season, invite_code]);

/**
 * @param {Club} first
 * @param {AbortSignal} signal
 * @param {((club: Club) => unknown)[]} listeners
 */
function poll(first, signal, listeners) {
  let asking = false;
  async function ask() {
    if (document.hidden || asking) return;
    asking = true;
    try {
      const club = await readClub(first.id, signal);
      // Nobody's half-filled form is closed for a change that can wait.
      if (frameOf(club) !== frameOf(first) && !document.querySelector("dialog[open]")) return refresh();
      for (const listener of listeners) listener(club);
    } catch (error) {
      if (isProblem(error, 401, 403, 404)) return refresh();
      if (!isProblem(error)) throw error; // What is on show will do until the room answers again.
    } finally {
      asking = false;
    }
  }
  const timer = setInterval(ask, EVERY);
  signal.addEventListener("abort", () => clearInterval(timer));
  document.addEventListener("visibilitychange", ask, { signal });
}

/**
 * The page is built again if the reader's place in the club changes, or ends.
 * @param {Club} club
 * @param {AbortSignal} signal
 * @param {{ shows: (club: Club) => unknown, draw: (club: Club) => unknown }} [part] Drawn when what it shows changes.
 */
export function watchClub(club, signal, part) {
  if (signal.aborted) return;
  const listeners = watchers.get(signal) ?? [];
  if (!watchers.has(signal)) poll(club, signal, listeners);
  watchers.set(signal, listeners);
  if (!part) return;
  let drawn = JSON.stringify(part.shows(club));
  listeners.push((latest) => {
    const wanted = JSON.stringify(part.shows(latest));
    if (wanted !== drawn) part.draw(latest);
    drawn = wanted;
  });
}
