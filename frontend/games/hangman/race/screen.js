/** A race's whole screen: a projector's for whoever has no seat, and a phone's for a racer. */

/** @import { Session } from "../../../base/api-types.js" */
/** @import { TableParts } from "../../../shell/types.js" */
/** @import { Move } from "../../../ui/action-bar.js" */
import { api } from "../../../base/api.js";
import { loadAssets } from "../../../base/assets.js";
import { t } from "../../../base/i18n.js";
import { isPupil, knownClub } from "../../../shell/clubs.js";
import { showOptions } from "../../../shell/frame.js";
import { navigate } from "../../../shell/router.js";
import { actionBar } from "../../../ui/action-bar.js";
import { button } from "../../../ui/button.js";
import { countdown } from "../../../ui/clock.js";
import { confetti } from "../../../ui/confetti.js";
import { confirmDialog, openDialog } from "../../../ui/dialog.js";
import { fill, h } from "../../../ui/dom.js";
import { invitation, raceBoard } from "./board.js";
import { againMove, hostMoves } from "./hosting.js";
import { hosts, phaseOf, racersOf, stillGuessing } from "./reading.js";

const TICK = 200;
const USUAL_REST = 10;

export const loadScreen = () => loadAssets("games/hangman/race").then(() => raceScreen);

/** An answer that was being typed must not fall on the next word. */
function closeQuestions() {
  for (const dialog of document.querySelectorAll("dialog"))
    if (!dialog.querySelector(".chat, .host-sheet")) dialog.close();
}

function openHelp() {
  const points = ["same", "ends", "points", "late"].map((each) => h("li", {}, t(`race.how.${each}`)));
  openDialog({ title: t("race.how"), body: h("div", { class: "prose" }, h("ul", {}, points)) });
}

/** @param {TableParts["table"]} table */
async function giveUp(table) {
  table.departing = true;
  await api.delete(`sessions/${table.shown.id}/seats/me`).catch((error) => {
    table.departing = false;
    throw error;
  });
}

/** @param {TableParts["table"]} table */
async function leave(table) {
  const session = table.shown;
  if (session.status !== "finished") {
    // A teacher only looks away: giving the race up would make a pupil its host.
    const keeps = hosts(session) && session.seat === null && session.seats.length > 0;
    const text = t(keeps ? "race.leave.projector" : hosts(session) ? "race.leave.host" : "race.leave.text");
    const wording = { title: t("race.leave.title"), text, confirm: t("race.leave") };
    if (!(await confirmDialog({ ...wording, danger: !keeps }))) return;
    if (!keeps) await giveUp(table);
  }
  if (session.club_id) return navigate(table.exit);
  await navigate(hosts(session) ? "hangman/race" : session.host === null ? table.exit : "./");
}

/** @param {TableParts["table"]} table @returns {Move[]} */
function movesFor(table) {
  const session = table.shown;
  const { id, status, seat, seats, capacity, locked, rematch } = session;
  if (hosts(session)) return hostMoves(table);
  if (status === "finished" && isPupil(knownClub(session.club_id))) {
    return [{ id: "class", label: t("race.to_class"), tone: "primary", onClick: () => leave(table) }];
  }
  if (status === "finished") return rematch && seat !== null ? [againMove(session)] : [];
  const own = seats.find((each) => each.seat === seat);
  const mayJoin = own ? own.leaving : !locked && seats.length < capacity;
  const onClick = () => api.post(`sessions/${id}/seats`);
  return mayJoin ? [{ id: "sit", label: t("race.sit"), tone: "primary", onClick }] : [];
}

/** @param {Session} session */
function subtitle(session) {
  const { number, total } = session.view;
  const own = racersOf(session).find(({ mine }) => mine);
  const where = { waiting: "hangman.race", playing: "hangman.progress", finished: "race.over" }[
    session.status
  ];
  return [t(where, { number, total }), own?.name].filter(Boolean).join(" · ");
}

/** @param {TableParts} parts */
function raceScreen({ table, chatButton, hostButton, connection }) {
  const racing = table.shown.seat !== null;
  const { element: playArea } = table.stage;
  if (!table.shown.club_id) table.exit = "hangman/race/left";

  const [title, under] = [h("h1"), h("p")];
  const clock = countdown();
  const board = raceBoard();
  const bar = actionBar();
  const waiting = h("p", { class: "race-wait", role: "status" });
  /** @param {string} label @param {string} icon @param {() => unknown} onClick */
  const tool = (label, icon, onClick) => button({ label, icon, onClick, iconOnly: true, tone: "quiet" });
  const code = button({
    label: t("race.invite"),
    tone: "quiet",
    class: "race-late",
    onClick: () => openDialog({ title: t("race.invite"), body: invitation(table.shown), wide: true }),
  });
  const page = h(
    "div",
    { class: "race night", "data-role": racing ? "racer" : "projector" },
    h(
      "header",
      { class: "race-bar" },
      tool(t("race.leave"), "back", () => leave(table)),
      h("div", { class: "race-title" }, title, under, connection),
      code,
      chatButton,
      hostButton,
      tool(t("race.how"), "help", openHelp),
      tool(t("options.title"), "options", () => showOptions(true)),
      clock.element,
    ),
    racing && playArea,
    board.element,
    waiting,
    bar.element,
  );

  function tick() {
    const { deadline, turn_seconds, settings } = table.shown;
    const whole = phaseOf(table.shown) === "word" ? turn_seconds : (settings.deal_seconds ?? USUAL_REST);
    clock.show(deadline ? table.feed.until(deadline) : null, whole || 1);
  }

  /** @param {Session} session */
  function draw(session) {
    const phase = phaseOf(session);
    const guessing = racing && phase === "word";
    const done = guessing && session.view.outcome !== null;
    if (phase === "finished" && page.dataset.phase && page.dataset.phase !== phase) confetti(page);
    if (racing && page.dataset.phase === "word" && !guessing) closeQuestions();
    page.dataset.phase = phase;
    page.toggleAttribute("data-done", done);
    fill(title, session.title ?? t("race.name_of_game"));
    fill(under, subtitle(session));
    code.hidden =
      racing ||
      isPupil(knownClub(session.club_id)) ||
      !session.invite_code ||
      session.locked ||
      session.status !== "playing";
    code.classList.toggle("worded", Boolean(session.club_id));
    fill(code, (!session.club_id && session.invite_code) || t("race.invite"));
    chatButton.hidden = !session.chat;
    playArea.hidden = !guessing;
    board.element.hidden = guessing;
    if (!guessing) board.draw(session);
    const others = t("race.guessing", { count: stillGuessing(session) });
    const note = done ? `${t(`race.wait.${session.view.outcome}`)} ${others}` : "";
    if (waiting.textContent !== note) fill(waiting, note);
    // While a host is guessing, their keys need the room: pausing and ending are in their sheet.
    const moves = guessing && !done && hosts(session) ? [] : movesFor(table);
    bar.show(moves);
    bar.element.hidden = moves.length === 0;
    tick();
  }

  const timer = setInterval(tick, TICK);
  table.signal.addEventListener("abort", () => clearInterval(timer));
  table.on("shown", draw);
  draw(table.shown);
  return page;
}
