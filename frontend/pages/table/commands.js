/** What can be done to a table apart from playing at it. */

/** @import { Seat, Session } from "../../base/api-types.js" */
/** @import { LiveTable } from "./live-table.js" */
import { api } from "../../base/api.js";
import { t } from "../../base/i18n.js";
import { clubPath, hasControls, isPupil, knownClub } from "../../shell/clubs.js";
import { resumeOrStart } from "../../shell/games.js";
import { currentPlayer } from "../../shell/player.js";
import { navigate, refresh } from "../../shell/router.js";
import { confirmDialog } from "../../ui/dialog.js";

/** @param {Session} session */
export const isHost = ({ shared, host_id, status }) =>
  shared && host_id === currentPlayer()?.id && status !== "finished";

/** The host can, and so can the organisers of its club. @param {Session} session */
export const canDirect = (session) => hasControls(session) && session.status !== "finished";

/** @param {Session} session */
export const hasChips = ({ seats }) => seats.some(({ chips }) => typeof chips === "number");

/** The challenge that a table is a try at, or practice for. It shows no other game. @param {Session} session */
export const challengeOf = ({ challenge_id }) =>
  challenge_id ?? new URLSearchParams(location.search).get("challenge");

/** Where the way out leads. @param {Session} session */
export function exitOf(session) {
  if (session.competition_id) return `competitions/${session.competition_id}`;
  const challenge = challengeOf(session);
  if (challenge) return `challenge/${encodeURIComponent(challenge)}`;
  return session.club_id ? clubPath(session.club_id) : "./";
}

/** @param {Session} session */
export function exitLabel(session) {
  if (session.competition_id) return t("table.to_competition");
  if (challengeOf(session)) return t("table.to_challenge");
  const club = knownClub(session.club_id);
  return t(club ? `table.to_${club.kind}` : "state.to_lobby");
}

/** A class's pupils start none. @param {Session} session */
export const mayStartAnother = (session) => !challengeOf(session) && !isPupil(knownClub(session.club_id));

/** @param {LiveTable} table */
export const addBot = (table) => api.post(`${table.path}/bots`);

/**
 * @param {LiveTable} table
 * @param {Partial<Pick<Session, "paused" | "listed" | "locked" | "chat" | "title" | "settings"> & { host: string }>} changes
 */
export const change = (table, changes) => api.patch(table.path, changes);

/**
 * @param {LiveTable} table
 * @param {Seat} seat
 */
export async function remove(table, { seat, name, kind }) {
  const sure =
    kind === "house" ||
    (await confirmDialog({
      title: t("table.remove.title", { name }),
      text: t("table.remove.text"),
      confirm: t("table.remove.confirm"),
      danger: true,
    }));
  if (sure) await api.delete(`${table.path}/seats/${seat}`);
}

/** @param {LiveTable} table */
export async function endNight(table) {
  const sure = await confirmDialog({
    title: t("table.end.title"),
    text: t("table.end.text"),
    confirm: t("table.end"),
    danger: true,
  });
  if (sure) await api.post(`${table.path}/end`);
}

/** @param {LiveTable} table */
const isInRound = (table) =>
  table.shown.status === "playing" &&
  table.shown.seat !== null &&
  table.module.inRound(table.sceneOf(table.shown));

/** What is lost by giving up the seat. @param {LiveTable} table */
const seatWarning = (table) =>
  table.module.leaveWarning?.(table.sceneOf(table.shown)) ??
  t(isInRound(table) ? "table.leave.in_round" : "table.leave.text");

/** Gives up the seat, and stays to watch. @param {LiveTable} table */
export async function stand(table) {
  const sure =
    table.shown.status === "waiting" ||
    (await confirmDialog({
      title: t("table.stand.title"),
      text: seatWarning(table),
      confirm: t("table.stand"),
    }));
  if (sure) await api.post(`${table.path}/stand`);
}

/** @param {LiveTable} table */
export async function leave(table) {
  const { shown } = table;
  const warnings = [shown.seat !== null && seatWarning(table), isHost(shown) && t("table.leave.host")];
  const sure =
    shown.challenge_id || // A try waits for its player.
    !(isInRound(table) || shown.shared) ||
    (await confirmDialog({
      title: t("table.leave.title"),
      text: warnings.filter(Boolean).join(" "),
      confirm: t("table.leave"),
      danger: true,
    }));
  if (!sure) return;
  table.departing = true;
  try {
    await api.delete(`${table.path}/seats/me`);
    await navigate(exitOf(shown), { replace: true });
  } finally {
    table.departing = false;
  }
}

/** @param {LiveTable} table */
export async function takeSeat(table) {
  await api.post(`${table.path}/seats`);
  if (!table.signal.aborted) await refresh();
}

/** @param {LiveTable} table */
export async function rematch(table) {
  const next = await api.post(`${table.path}/rematch`);
  await navigate(`table/${next.id}`);
}

/** Starts the coached twin of this table, where the game has one; otherwise null. @param {LiveTable} table */
export function coachStarter({ shown, module }) {
  const settings =
    shown.coached || shown.shared || shown.challenge_id ? null : module.withCoach?.(shown.settings);
  return settings ? () => resumeOrStart(shown.game, settings) : null;
}
