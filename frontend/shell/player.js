/** The room that this browser is in, and who it is there. The token itself stays in an HttpOnly cookie. */

/** @import { Player, Room } from "../base/api-types.js" */
import { api, Problem } from "../base/api.js";
import { t } from "../base/i18n.js";
import { toast } from "../ui/toast.js";
import { invitesHeld } from "./room-invite.js";

export const MAX_NAME_LENGTH = 32;

/** @type {Room | null} */
let room = null;
/** @type {Promise<Player> | null} */
let arriving = null;

/** Fires `change` when the player does, and `banned` when they turn out to be. */
export const playerChanges = new EventTarget();

/** @returns {Promise<Room>} */
export async function loadRoom() {
  room ??= /** @type {Room} */ (await api.get("room"));
  return room;
}

/** Has the next page ask again, as when the cookie turns out to be no longer good. */
export function forgetRoom() {
  room = null;
}

export const currentRoom = () => room;

export const currentPlayer = () => room?.player ?? null;

/** After logging in or out, or renaming. @param {Player | null} player */
export function setPlayer(player) {
  if (room) Object.assign(room, { player }, player && { ban: null });
  playerChanges.dispatchEvent(new Event("change"));
}

/** The page that asks for a pupil's code, and then leads back here. @param {string} classId */
export function codePage(classId) {
  const next = location.pathname.slice(new URL(document.baseURI).pathname.length);
  return `class?${new URLSearchParams({ club: classId, next })}`;
}

/** A pupil's sign-in has ended. The room is loaded afresh, since the browser may have an account behind it. */
export function leaveAsPupil() {
  const classId = currentPlayer()?.class_id;
  if (classId) location.replace(new URL(`${codePage(classId)}&ended`, document.baseURI));
  return Boolean(classId);
}

/** The cookie has turned out to be no longer good. */
export function noteLoggedOut() {
  if (leaveAsPupil()) return;
  if (currentPlayer()) toast(t("state.logged_out"), "bad");
  setPlayer(null);
}

/** @param {Room} now */
function noteBan(now) {
  room = now;
  playerChanges.dispatchEvent(new Event("banned"));
}

/** Asks the server whether the player that this page knows has been logged out meanwhile. A ban is not that. */
export async function wasLoggedOut() {
  if (!currentPlayer()) return false;
  const now = await api.get("room").catch(() => null);
  if (now?.ban && !room?.ban) noteBan(now);
  if (now && currentPlayer()?.class_id) return now.player?.id !== currentPlayer()?.id;
  return now?.player === null && !now.ban;
}

/** @param {string} [name] */
async function arrive(name) {
  // Another tab may have made a guest since this one loaded, and a second would replace its cookie.
  room = /** @type {Room} */ (await api.get("room"));
  if (room.ban) {
    noteBan(room);
    throw new Problem(403, { code: "banned" });
  }
  if (!room.player) {
    await api.post("players", { name: name || null, invite: room.invite_only ? invitesHeld() : null });
    room.player = await api.get("me");
  }
  setPlayer(room.player);
  return /** @type {Player} */ (room.player);
}

/**
 * The player, made as a guest if there is none yet.
 * @param {string} [name] For a new guest; without one the server makes it up.
 */
export async function ensurePlayer(name) {
  const known = currentPlayer();
  if (known) return known;
  arriving ??= arrive(name).finally(() => {
    arriving = null;
  });
  return arriving;
}
