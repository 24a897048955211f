/** What lets a newcomer into a room that is by invitation: the room's own link, or the page's address. */

import { refusals } from "../base/api.js";
import { preference, setPreference } from "../base/preferences.js";

const KEPT = "room_invite";
const LONGEST = 100;

/** The room's link leads to the lobby, and a guest is made only later, on any page. */
export function keepRoomInvite() {
  const code = new URLSearchParams(location.search).get("invite");
  if (code) setPreference(KEPT, code.slice(0, LONGEST));
  refusals.addEventListener("invite_needed", () => setPreference(KEPT, ""));
}

/** The server tries each part of it as a code. */
export const invitesHeld = () => `${location.pathname}${location.hash}/${preference(KEPT, "")}`;

/** Whether a visitor can start from the lobby. @param {import("../base/api-types.js").Room} room */
export const takesNewcomer = ({ registration_open, invite_only }) =>
  registration_open && (!invite_only || preference(KEPT, "") !== "");
