/** Keeps an open page in step with the operators: their notice, their rules for guests, and a ban. */

import { api, refusals } from "../base/api.js";
import { h } from "../ui/dom.js";
import { currentRoom, playerChanges, wasLoggedOut } from "./player.js";
import { refresh } from "./router.js";

const LOOK_EVERY = 60_000;

/** Fires `change` when the notice or a rule does. */
export const policyChanges = new EventTarget();

const strip = h("div");
/** For the foot of a page, where a dismissed notice can be read again. */
export const noticeLink = h("span");

/** @type {HTMLElement | null} */
let slot = null;
let frameless = false;
/** Nothing is downloaded until there is something to tell. */
let anyTold = false;

/** For a page with no height to spare: the notice goes here, and not above it. */
export function noticeSlot() {
  slot = h("div", { hidden: true });
  return slot;
}

/** @param {boolean} [withoutFrame] */
export async function drawNotices(withoutFrame = frameless) {
  frameless = withoutFrame;
  const room = currentRoom();
  anyTold ||= Boolean(room?.notice || room?.player?.name_was_reset);
  if (!anyTold) return;
  if (!strip.isConnected) document.getElementById("main")?.before(strip);
  const { draw } = await import("./notices/draw.js");
  await draw(() => ({ strip, link: noticeLink, slot: slot?.isConnected ? slot : null, frameless }));
}

export async function lookAtPolicy() {
  if (document.hidden || !currentRoom()) return;
  const policy = await api.get("room/policy").catch(() => null);
  const room = currentRoom();
  if (!room || JSON.stringify({ ...room, ...policy }) === JSON.stringify(room)) return;
  Object.assign(room, policy);
  policyChanges.dispatchEvent(new Event("change"));
}

export function followOperators() {
  setInterval(lookAtPolicy, LOOK_EVERY);
  document.addEventListener("visibilitychange", lookAtPolicy);
  for (const code of ["guest_cannot_chat", "guest_cannot_list"])
    refusals.addEventListener(code, lookAtPolicy);
  policyChanges.addEventListener("change", () => drawNotices());
  // The refusal may be of a log-in as someone else, so the server is asked about this browser's player.
  refusals.addEventListener("banned", wasLoggedOut);
  playerChanges.addEventListener("banned", () => refresh(true));
}
