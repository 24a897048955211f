/** Where the reader stands in a competition, and what they can do next. */

/** @import { Move } from "../../ui/action-bar.js" */
/** @import { Format, Status } from "./contract.js" */
/** @import { LiveCompetition } from "./live-competition.js" */
/** @import { Competition } from "./types.js" */
import { loadStrings, t } from "../../base/i18n.js";
import { navigate, refresh } from "../../shell/router.js";
import { confirmDialog } from "../../ui/dialog.js";
import { figure, ordinal, ownStanding, tableNumber } from "./wording.js";

/** "You finished 3rd of 12, with 20 points." @param {Competition} competition */
export function ownResult(competition) {
  const { place, score } = ownStanding(competition) ?? {};
  if (!place) return null;
  const result = t("competition.you.placed", { place: ordinal(place), entrants: competition.entrants });
  const earned = score && competition.format === "tournament";
  return earned
    ? `${result} ${t("competition.you.scored", { count: score, points: figure(score) })}`
    : result;
}

/** @param {LiveCompetition} live */
export async function leaveCompetition(live) {
  const { status, format, directing, you, club_id } = live.latest;
  const sure =
    status === "waiting" ||
    !you ||
    (await confirmDialog({
      title: t("competition.leave.title"),
      text: t(`${format}.leave.text`),
      confirm: t("competition.leave"),
      danger: true,
    }));
  if (!sure) return;
  if (directing || club_id || (you && status !== "waiting")) return live.send("delete", "/entries/me");
  live.stop(); // It is about to be private to them.
  await live.send("delete", "/entries/me").catch((error) => refresh().then(() => Promise.reject(error)));
  await navigate("./", { replace: true });
}

/** A club's member has a name there, and so passes no door. @param {LiveCompetition} live @returns {Move[]} */
function entering(live) {
  const { entry_open, invite_code, status, club_id } = live.latest;
  if (!entry_open || !invite_code) return [];
  const label = t(status === "waiting" ? "competition.enter" : "competition.enter_late");
  const onClick = () => (club_id ? live.send("post", "/entries", {}) : navigate(`join/${invite_code}`));
  return [{ id: "enter", label, key: "e", onClick }];
}

/** Whoever passed the name field by has a made-up name. @returns {Move} */
function renaming() {
  async function onClick() {
    const [{ openRename }] = await Promise.all([import("../table/rename.js"), loadStrings("pages/table")]);
    openRename({ club_id: null });
  }
  return { id: "rename", label: t("competition.rename"), key: "r", onClick };
}

/** @param {LiveCompetition} live @returns {Status} */
function beforeTheStart(live) {
  const { you, directing, standings, settings, starts_at, club_id } = live.latest;
  const entrants = standings.filter(({ status }) => status !== "pending").length;
  const own = ownStanding(live.latest);
  if (own?.status === "pending" && !directing) return { text: t("competition.you.pending"), moves: [] };
  const ready = entrants > 0 && Math.max(entrants, settings.fill_to ?? 0) > 1;
  const moves = you ? [] : entering(live);
  if (you && !club_id) moves.push(renaming());
  if (directing) {
    const onClick = () => live.send("post", "/start");
    const label = t("competition.start");
    moves.push({ id: "start", label, tone: "primary", key: "s", disabled: !ready, onClick });
  }
  const who = own
    ? t("competition.you.entered", { name: own.player.name })
    : t(`competition.you.${directing ? "directing" : "watching"}`);
  const start = !ready ? "too_few" : starts_at ? "timed" : directing ? "yours" : "director";
  const sentences = [who, t(`competition.start.${start}`), you && t("competition.start.follows")];
  return { text: sentences.filter(Boolean).join(" "), moves };
}

/**
 * @param {LiveCompetition} live
 * @param {Format} format
 * @returns {Status}
 */
export function ownStatus(live, format) {
  const competition = live.latest;
  const { status, you, directing, your_sessions } = competition;
  const standing = ownStanding(competition);
  if (status === "waiting") return beforeTheStart(live);
  if (status === "finished") return { text: ownResult(competition) ?? "", moves: [] };
  if (!you || !standing) {
    return {
      text: t(`competition.you.${directing ? "directing" : "watching"}`),
      moves: entering(live),
    };
  }
  if (standing.status === "left" || standing.status === "removed") {
    const result = ownResult(competition) ?? (format.waitsForEntrants ? "" : t("competition.you.unplaced"));
    return { text: `${t(`competition.you.${standing.status}`)} ${result}`, moves: [] };
  }
  if (!you.holds_seat) return { text: t("competition.you.handed_over"), moves: [] };
  const [seated] = your_sessions;
  if (!seated) return format.ownStatus(live) ?? { text: t("competition.you.between_tables"), moves: [] };
  const onClick = () => navigate(`table/${seated}`);
  return {
    text: t("competition.you.seated", { number: tableNumber(competition, seated) ?? "" }),
    moves: [{ id: "table", label: t("competition.to_table"), tone: "primary", key: "enter", onClick }],
  };
}
