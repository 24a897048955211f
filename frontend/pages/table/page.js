/** A table: the game on its stage, and around it all that every game shares. */

/** @import { Session } from "../../base/api-types.js" */
/** @import { Page, Visit } from "../../shell/types.js" */
import { announce } from "../../base/announce.js";
import { api, isProblem } from "../../base/api.js";
import { t, worded } from "../../base/i18n.js";
import { leaveBrokenButton } from "../../shell/broken-tables.js";
import { readClub } from "../../shell/clubs.js";
import { failurePage } from "../../shell/failure.js";
import { entryOf, loadGame } from "../../shell/games.js";
import { noticeSlot } from "../../shell/policy.js";
import { button } from "../../ui/button.js";
import { h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { playSound } from "../../ui/sound.js";
import { toast } from "../../ui/toast.js";
import { tableBar } from "./bar.js";
import { tableChat } from "./chat.js";
import { curtain } from "./curtain.js";
import { hostButton } from "./host/button.js";
import { LiveTable } from "./live-table.js";
import { logOfPlay } from "./log.js";
import { playerList } from "./players.js";
import { recordPanel } from "./record.js";
import { statusLine } from "./status-line.js";
import { timeBank } from "./time-bank.js";

/**
 * Where others are waiting, a sound and the tab's title say when it is the reader's go.
 * @param {LiveTable} table
 * @param {Visit["setTitle"]} setTitle
 */
function callToTurn(table, setTitle) {
  const name = worded(entryOf(table.shown.game).name);
  let called = table.shown.turn;
  table.on("shown", ({ turn, seat, waiting_for, paused }) => {
    const due = turn !== null && seat !== null && waiting_for.includes(seat) && !paused;
    setTitle(due ? `● ${t("table.your_turn")} · ${name}` : name);
    if (!due || turn === called) return;
    called = turn;
    playSound("turn");
    const outOfSight = document.querySelector("dialog[open]") || scrollY > innerHeight / 2;
    (outOfSight ? toast : announce)(t("table.your_turn"));
  });
}

/** What may take the place of the table's name: the room's notice, and a lost connection. @param {LiveTable} table */
function connectionBanner(table) {
  const banner = h("div", { class: "connection", hidden: true }, icon("offline"), t("table.reconnecting"));
  table.on("online", (online) => {
    if (banner.hidden === online) return;
    banner.hidden = online;
    announce(t(online ? "table.reconnected" : "table.reconnecting"));
  });
  return h("div", { class: "bar-news" }, noticeSlot(), banner);
}

/** @type {Page} */
export default async function tablePage({ params, player, signal, shown, setTitle }) {
  /** @type {Session} */
  let session;
  try {
    // Asking for what follows version 0 brings the recent events, for the log.
    session = await api.get(`sessions/${encodeURIComponent(params.id)}`, { query: { after: 0 }, signal });
  } catch (error) {
    if (!isProblem(error, "broken_session")) throw error;
    return failurePage(error, { bare: false, signal }, leaveBrokenButton([params.id]));
  }
  const [module, above] = await Promise.all([
    loadGame(session.game),
    session.competition_id
      ? import("../competitions/at-table.js").then(({ aboveTable }) => aboveTable(session, signal))
      : null,
    session.club_id && !session.competition_id && readClub(session.club_id, signal),
  ]);
  const ownScreen = await module.ownScreen?.(session.settings)?.();
  signal.throwIfAborted();

  const table = new LiveTable(session, module, signal, above);
  const chat = session.shared ? tableChat(table) : null;
  if (ownScreen && chat) {
    table.on(
      "played",
      ({ event }) => event.type === "closed_by_operator" && toast(t("log.closed_by_operator")),
    );
    shown.then(() => table.open());
    const hosting = hostButton(table, (looks) => button({ ...looks, iconOnly: true, tone: "quiet" }));
    return ownScreen({
      table,
      chatButton: chat.opener,
      hostButton: hosting,
      connection: connectionBanner(table),
    });
  }
  const { element: playArea, aside } = table.stage;
  playArea.append(curtain(table), statusLine(table));
  if (session.shared && session.seat !== null) playArea.append(timeBank(table));
  if (session.shared) callToTurn(table, setTitle);

  const record = player && !player.class_id && session.seat !== null && recordPanel(table, player.id);
  const log = h(
    "section",
    { class: "panel talk" },
    h("h2", { class: "eyebrow" }, t("log.title")),
    logOfPlay(table),
  );
  // In company the talk comes first, where the game's panels cannot push it about as they come and go.
  const panels = chat
    ? [
        h("section", { class: "panel company" }, playerList(table, { beside: true })),
        chat.panel,
        log,
        aside,
        record,
      ]
    : [aside, record, log];
  const page = h(
    "div",
    { class: "table-page", "data-game": session.game, "data-status": session.status },
    h(
      "div",
      { class: "table-screen" },
      tableBar(table, chat?.opener ?? null, connectionBanner(table)),
      above?.strip,
      playArea,
    ),
    h("div", { class: "table-side" }, panels),
  );
  table.on("shown", ({ status }) => {
    page.dataset.status = status;
  });
  shown.then(() => table.open()).then(() => signal.aborted || above?.follow(table));
  return page;
}
