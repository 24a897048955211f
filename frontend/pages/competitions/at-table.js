/** What a competition adds to one of its tables: its clock, its standings, and the way to the next table. */

/** @import { Session } from "../../base/api-types.js" */
/** @import { Move } from "../../ui/action-bar.js" */
/** @import { AboveTable, LiveTable } from "../table/live-table.js" */
/** @import { Format, Status } from "./contract.js" */
/** @import { LiveCompetition } from "./live-competition.js" */
import { t } from "../../base/i18n.js";
import { sleep } from "../../shell/connection.js";
import { navigate } from "../../shell/router.js";
import { linkButton } from "../../ui/button.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { toast } from "../../ui/toast.js";
import { openDirector, pauseButton } from "./director.js";
import { openCompetition } from "./formats.js";
import { leaveCompetition, ownResult, ownStatus } from "./own-status.js";
import { liveStandings } from "./standings.js";
import { isPlaying, tableNumber, titleOf, watchingAddress } from "./wording.js";

/** The last hand stays in view this long before the podium, or the next pairing. */
const LAST_LOOK = 3000;
/** How long the reason for a move stays above the new table. */
const MOVE_TOLD = 20_000;

/** The reader's latest move, for the page that it leads to. @type {{ to: string, why: string } | null} */
let lastMove = null;

/**
 * @param {LiveCompetition} live
 * @param {Format} format
 */
function openStandings(live, format) {
  const open = new AbortController();
  const dialog = openDialog({
    title: t("competition.standings"),
    body: liveStandings(live, format, open.signal),
    actions: linkButton({ href: live.path, label: t("competition.tables_and_more") }),
  });
  dialog.addEventListener("close", () => open.abort());
  dialog.querySelector(".own")?.scrollIntoView({ block: "nearest" });
}

/**
 * @param {LiveCompetition} live
 * @param {Format} format
 * @param {Parameters<AboveTable["buttons"]>[0]} make
 */
function barButtons(live, format, make) {
  const director = make({
    label: t("director.short"),
    icon: "crown",
    key: "k",
    onClick: () => openDirector(live, format),
  });
  live.watch(({ directing, ending }) => director.toggleAttribute("hidden", !directing || Boolean(ending)));
  const standings = make(
    {
      label: t("competition.standings"),
      icon: "trophy",
      key: "l",
      onClick: () => openStandings(live, format),
    },
    t("competition.standings.short"),
  );
  return [director, standings];
}

/**
 * @param {LiveCompetition} live
 * @param {Format} format
 * @param {Session} session
 * @returns {Status | null}
 */
function statusAt(live, format, session) {
  const competition = live.latest;
  /** @param {string} id @param {string} label @param {string} address @returns {Move} */
  const way = (id, label, address) => ({ id, label, onClick: () => navigate(address) });
  if (competition.status === "finished") {
    const text = ownResult(competition) ?? t("competition.is_over");
    return { text, moves: [{ ...way("results", t("competition.results"), live.path), tone: "primary" }] };
  }
  const closed = session.status === "finished";
  if (session.seat !== null && isPlaying(competition) && !closed) return null;

  const own = ownStatus(live, format);
  const [other] = competition.tables.filter(({ id }) => id !== session.id);
  const onward = format.overview
    ? way("standings", t("competition.tables_and_more"), live.path)
    : other && closed && competition.tables.length === 1
      ? way("watch", t("competition.watch_last"), watchingAddress(other.id))
      : other && way("tables", t("competition.other_tables"), live.path);
  return {
    text: closed ? `${own.text} ${t("competition.table_closed")}` : own.text,
    moves: onward ? [...own.moves, onward] : own.moves,
  };
}

/**
 * Leads to the reader's seat wherever it goes, and in the end to the podium.
 * @param {LiveCompetition} live
 * @param {Format} format
 * @param {LiveTable} table
 */
function followSeat(live, format, table) {
  const wasOver = live.latest.status === "finished";
  // Whoever chose to watch this table stays, unless they are given a seat meanwhile.
  const spurned = new URLSearchParams(location.search).has("watch") && live.latest.your_sessions[0];
  /** @type {Promise<unknown> | undefined} */
  let look;
  // The next pairing's clock is already running, so a short clock gets a short look.
  const seconds = format.waitsForEntrants ? live.latest.settings.turn_seconds : Infinity;
  const lastLook = () => (look ??= sleep(Math.min(LAST_LOOK, seconds * 100), live.signal));
  live.watch(async () => {
    await table.rested();
    const stillSeated = live.latest.your_sessions.includes(table.shown.id);
    if (format.waitsForEntrants && table.shown.seat !== null && !stillSeated) await lastLook();
    const { your_sessions } = live.latest;
    const [seated] = your_sessions;
    if (live.latest.status === "finished" && !wasOver) {
      await lastLook();
      await table.rested();
      if (!live.signal.aborted) await navigate(live.path, { replace: true });
    } else if (
      seated &&
      !your_sessions.includes(table.shown.id) &&
      seated !== spurned &&
      !live.signal.aborted
    ) {
      const why = format.whyMoved(live.latest);
      lastMove = why ? { to: seated, why } : null;
      await navigate(`table/${seated}`, { replace: true });
    }
  });
}

/**
 * @param {Session} first
 * @param {AbortSignal} signal
 * @returns {Promise<AboveTable>}
 */
export async function aboveTable({ id, competition_id }, signal) {
  const { live, format } = await openCompetition(`${competition_id}`, signal);
  const number = tableNumber(live.latest, id);
  let arrival = lastMove?.to === id ? lastMove.why : null;
  const note = h("p", { class: "competition-note" });
  /** @param {Session} session */
  function drawNote(session) {
    const dealing = live.latest.status === "playing" && session.status === "playing";
    const waits = live.latest.ending ? t("competition.last_round") : format.tableNote(live.latest, session);
    note.textContent = dealing ? (arrival ?? waits) : null;
  }
  return {
    format: live.latest.format,
    title: () => titleOf(live.latest),
    label: number ? t("competition.table", { number }) : t(`competition.format.${live.latest.format}`),
    strip: h("div", { class: "competition-strip" }, format.strip(live), note),
    buttons: (make) => barButtons(live, format, make),
    pauseCard: () => [
      h("p", { class: "muted" }, t("competition.paused.text")),
      live.part(
        ({ directing, paused }) => directing && paused,
        ({ directing, paused }) => directing && paused && pauseButton(live),
      ),
    ],
    menu: () => [
      isPlaying(live.latest) && {
        label: t("competition.leave"),
        icon: "leave",
        onClick: () => leaveCompetition(live),
      },
    ],
    status: (session) => statusAt(live, format, session),
    follow(table) {
      followSeat(live, format, table);
      table.on("shown", drawNote);
      table.on("retold", drawNote);
      // The result of a hand is not told before the stage has shown it.
      live.watch(() => table.rested().then(() => table.retell()));
      if (!arrival) return;
      lastMove = null;
      toast(arrival);
      sleep(MOVE_TOLD, signal).then(() => {
        arrival = null;
        table.retell();
      });
    },
  };
}
