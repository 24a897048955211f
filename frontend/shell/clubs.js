/** The club that a table, a set-up or a page belongs to, and the reader's part in it. */

/** @import { Club, Session } from "../base/api-types.js" */
import { api, isProblem } from "../base/api.js";
import { t } from "../base/i18n.js";
import { linkButton } from "../ui/button.js";
import { h } from "../ui/dom.js";
import { invitationCard } from "./invitation.js";
import { currentPlayer } from "./player.js";

/** As each was last read. @type {Map<string, Club>} */
const known = new Map();

/** Its page, and its path in the API. @param {string} id */
export const clubPath = (id) => `clubs/${encodeURIComponent(id)}`;

/** A class has a page of its own. @param {Pick<Club, "id" | "kind">} club */
export const homeOf = ({ id, kind }) => (kind === "class" ? `classes/${id}` : clubPath(id));

/**
 * @param {string} id
 * @param {AbortSignal} [signal]
 * @returns {Promise<Club>}
 */
export async function readClub(id, signal) {
  const club = await api.get(clubPath(id), { signal });
  known.set(id, club);
  return club;
}

/** A club that this player has read since the room was loaded. @param {string | null} id */
export function knownClub(id) {
  const club = known.get(id ?? "");
  return club && club.you.player.id === currentPlayer()?.id ? club : null;
}

/** Whether the reader has lost their place in a club. @param {string | null} id */
export const wasPutOut = async (id) =>
  id !== null &&
  readClub(id).then(
    () => false,
    (error) => isProblem(error, "unknown_club"),
  );

/** @param {Pick<Club, "role"> | null} club */
export const organises = (club) => club?.role === "owner" || club?.role === "organiser";

/** @param {Pick<Club, "kind" | "role"> | null} club */
export const isPupil = (club) => club?.kind === "class" && !organises(club);

/**
 * A table's controls are its host's and, once its club has been read, the organisers'. They are never a pupil's.
 * @param {Session} session
 */
export const hasControls = ({ shared, host_id, club_id, competition_id }) =>
  shared &&
  !isPupil(knownClub(club_id)) &&
  (host_id === currentPlayer()?.id || (!competition_id && organises(knownClub(club_id))));

/** @param {Pick<Club, "id" | "kind" | "name">} club */
export const backToClub = (club) =>
  linkButton({ href: homeOf(club), label: club.name, icon: "back", tone: "quiet", class: "way-back" });

/** Its one link. A pupil is not given it. @param {Club} club */
export const clubInvitation = (club) =>
  club.invite_code
    ? invitationCard(club, clubPath(club.id), {
        code: t(`invite.code.${club.kind}`),
        message: t("invite.message.club", { name: club.name }),
      })
    : null;

/** A night's own link is of no use to a newcomer, and members need none. @param {Club} club */
export const nightInvitation = (club) =>
  club.invite_code
    ? h(
        "div",
        { class: "stack" },
        h("small", { class: "muted" }, t("invite.night", { name: club.name })),
        clubInvitation(club),
      )
    : null;
