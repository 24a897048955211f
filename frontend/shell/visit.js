/** Putting the page for the present address on screen, or the reason why it cannot be. */

import { apiUrl, isProblem, Problem } from "../base/api.js";
import { loadAssets } from "../base/assets.js";
/** @import { Route, Visit } from "./types.js" */
import { loadingState } from "../ui/states.js";
import { failurePage } from "./failure.js";
import { drawFrame } from "./frame.js";
import { codePage, currentPlayer, forgetRoom, loadRoom } from "./player.js";
import { matchRoute, navigate } from "./router.js";

/** The last page stays this long, so that a quick one does not flicker in. */
const LINGER = 200;

const main = /** @type {HTMLElement} */ (document.getElementById("main"));

/** @type {AbortController | undefined} */
let present;
/** The server's version when this document was loaded. @type {string | undefined} */
let release;

/** Scripts load as pages are opened, so a tab that outlives an upgrade would mix two releases. */
async function reloadIfUpgraded() {
  // With the cookie, the reply would renew it, and could undo a log-in made meanwhile.
  const room = await fetch(apiUrl("room"), { credentials: "omit" })
    .then((reply) => (reply.ok ? reply.json() : null))
    .catch(() => null);
  if (room && room.version !== release) location.reload();
}

/** @param {string | null | undefined} title */
function setTitle(title) {
  document.title = title && title !== "Tapete" ? `${title} · Tapete` : "Tapete";
}

/** @param {string | null} reason */
const banPage = async (reason) => (await import("./ban/page.js")).banPage(reason);

/** Nothing, for anyone else. */
async function pupilStrip() {
  const player = currentPlayer();
  return player?.class_id ? [await (await import("./pupil/sign-in.js")).pupilStrip(player)] : [];
}

/**
 * @param {ReturnType<typeof matchRoute>} match
 * @param {Omit<Visit, "params" | "query" | "room" | "player">} tools
 */
async function build(match, tools) {
  if (!match) {
    await loadRoom();
    throw new Problem(404, { code: "not_found" });
  }
  const { route, params } = match;
  const [room, page] = await Promise.all([
    loadRoom(),
    route.load(),
    route.assets && loadAssets(route.assets),
  ]);
  release ??= room.version;
  if (room.ban && !route.wayIn) throw new Problem(403, { code: "banned", ...room.ban });
  if (room.player?.class_id && !route.forPupils)
    return navigate(`classes/${room.player.class_id}`, { replace: true });
  const query = new URLSearchParams(location.search);
  return page.default({ ...tools, params, query, room, player: room.player });
}

/**
 * @param {Route[]} routes
 * @param {boolean} fresh
 */
export async function showPage(routes, fresh) {
  const first = !present;
  if (release) reloadIfUpgraded();
  present?.abort();
  present = new AbortController();
  const { signal } = present;
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  main.inert = true;
  const slow = setTimeout(() => {
    if (signal.aborted) return;
    main.replaceChildren(loadingState());
    main.inert = false;
  }, LINGER);

  const match = matchRoute(routes, location);
  const frame = { bare: match?.route.bare ?? false, hidden: match?.route.frameless ?? false };
  let title = "";
  let markShown = () => {};
  const page = await build(match, {
    signal,
    shown: new Promise((resolve) => {
      markShown = resolve;
    }),
    setTitle(wanted) {
      title = wanted;
      if (!signal.aborted) setTitle(wanted);
    },
    makeBare() {
      frame.bare = true;
    },
  }).catch(async (error) => {
    if (isProblem(error, "members_only") && error.facts.class_id && !signal.aborted) {
      return navigate(codePage(error.facts.class_id), { replace: true });
    }
    if (isProblem(error, 401)) forgetRoom();
    // A pupil who was removed from a race is still shown no other game.
    if (isProblem(error) && error.facts.race) frame.bare = true;
    frame.hidden = false;
    markShown = () => {};
    if (isProblem(error, "banned")) return banPage(error.facts.reason);
    return signal.aborted
      ? null
      : failurePage(error, { bare: frame.bare || Boolean(currentPlayer()?.class_id), signal });
  });
  const strip = await pupilStrip();
  clearTimeout(slow);
  if (signal.aborted || !page) return;

  frame.bare ||= strip.length > 0;
  drawFrame(frame);
  main.replaceChildren(...(frame.hidden ? [] : strip), page);
  main.inert = false;
  setTitle(title || page.querySelector("h1")?.textContent);
  if (fresh) scrollTo(0, 0);
  /** @type {HTMLElement | null} */
  const wantsFocus = page.querySelector("[autofocus]");
  const heading = first ? null : page.querySelector("h1");
  heading?.setAttribute("tabindex", "-1");
  (wantsFocus ?? heading)?.focus({ preventScroll: true });
  markShown();
}
