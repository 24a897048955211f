/** Joins a game session's feed to the stage, and sends what the player does. */

/** @import { Action, Session, TableEvent } from "../../base/api-types.js" */
/** @import { GameModule, Scene, TableHost } from "../../shell/types.js" */
/** @import { Move } from "../../ui/action-bar.js" */
/** @import { ButtonOptions } from "../../ui/button.js" */
import { api, isProblem } from "../../base/api.js";
import { t } from "../../base/i18n.js";
import { clubPath, wasPutOut } from "../../shell/clubs.js";
import { sleep } from "../../shell/connection.js";
import { Feed } from "../../shell/feed.js";
import { startGame } from "../../shell/games.js";
import { currentPlayer, noteLoggedOut, wasLoggedOut } from "../../shell/player.js";
import { navigate, refresh } from "../../shell/router.js";
import { createStage, namer } from "../../shell/stage.js";
import { guardSecondTap } from "../../ui/second-tap.js";
import { toast } from "../../ui/toast.js";
import { seatClocks } from "./clocks.js";
import { openFeatured } from "./featured-panel.js";

/** Milliseconds before each new try at advice that did not come. */
const ADVICE_RETRIES = [400, 1000, 2000, 4000, 8000];

/**
 * @typedef {object} Happenings
 * @property {Session} heard A newer version has arrived. It may not be on screen for a while.
 * @property {Session} shown It has been drawn, so its result may be told.
 * @property {{ event: TableEvent, scene: Scene }} played One event has been shown.
 * @property {boolean} online
 * @property {Session} retold The table is the same, but what stands above it has news.
 */

/**
 * What a competition adds to one of its tables.
 * @typedef {object} AboveTable
 * @property {string} format
 * @property {() => string} title
 * @property {string} label Which of its tables this is.
 * @property {HTMLElement} strip Goes under the bar.
 * @property {(make: (options: ButtonOptions, caption?: string) => HTMLElement) => HTMLElement[]} buttons For the bar.
 * @property {() => HTMLElement[]} pauseCard
 * @property {() => (ButtonOptions | false)[]} menu Takes the place of the ways to give up a seat.
 * @property {(session: Session) => { text: string, moves: Move[] } | null} status For a reader who is not playing here.
 * @property {(table: LiveTable) => void} follow Called once the table is on screen.
 */

export class LiveTable {
  #happenings = new EventTarget();
  /** The turn that an action on its way has spent. @type {string | null} */
  #sending = null;
  #inFlight = 0;
  #sent = Promise.resolve(true);
  #drawn = Promise.resolve();
  departing = false;
  /** Where a reader goes who may no longer see the table. */
  exit;

  /**
   * @param {Session} session
   * @param {GameModule} module
   * @param {AbortSignal} signal
   * @param {AboveTable | null} above
   */
  constructor(session, module, signal, above) {
    this.above = above;
    this.exit = session.club_id ? clubPath(session.club_id) : "";
    /** The version on screen. */
    this.shown = session;
    this.module = module;
    this.signal = signal;
    this.path = `sessions/${session.id}`;
    this.feed = new Feed(
      session,
      {
        onSession: (newer) => this.#hear(newer),
        onStatus: (online) => this.#emit("online", online),
        onGone: ({ code, facts }) => (code === "broken_session" ? refresh() : this.#lose(facts.removed)),
      },
      signal,
    );
    /** @type {TableHost} */
    const host = {
      mode: session.seat === null ? "watch" : "play",
      settings: session.settings,
      act: (action, options) => guardSecondTap(this.act(action, options)),
      advice: () => this.#advice(),
      openPanel: () => this.stage.featured && openFeatured(this.stage.featured),
      clock: seatClocks(() => this.shown, this.feed, signal),
      start: (settings) => startGame(session.game, settings),
      signal,
    };
    this.stage = createStage(module, host, (event, scene) => this.#emit("played", { event, scene }));
  }

  /** Draws the table from cold, once it is in the document. */
  open() {
    this.#show({ ...this.shown, events: [] });
    return this.#drawn;
  }

  /** Resolves once all that has been heard so far is on screen. */
  rested() {
    return this.#drawn;
  }

  retell() {
    this.#emit("retold", this.shown);
  }

  /**
   * @template {keyof Happenings} Name
   * @param {Name} name
   * @param {(detail: Happenings[Name]) => unknown} listener
   */
  on(name, listener) {
    this.#happenings.addEventListener(name, (event) => listener(/** @type {CustomEvent} */ (event).detail));
  }

  /** @param {Session} session @returns {Scene} */
  sceneOf(session) {
    const { view, seat, seats, capacity, settings, round, legal_actions, side_actions, last_result } =
      session;
    return {
      mode: seat === null ? "watch" : "play",
      nameOf: namer([...seats, ...session.former_seats.toReversed()]),
      ...{ view, seat, seats, capacity, settings, round, legal_actions, side_actions, last_result, session },
    };
  }

  /** @type {TableHost["act"]} */
  act(action, { queue = false } = {}) {
    const offered = (/** @type {Action[]} */ offers) => offers.some(({ type }) => type === action.type);
    if (offered(this.shown.side_actions) && !offered(this.shown.legal_actions))
      return this.#send(action, null);
    if (this.#turnIsOpen()) {
      this.#sent = this.#send(action, this.shown.turn);
      return this.#sent;
    }
    this.stage.skip();
    if (!queue) return Promise.resolve(false);
    this.#sent = this.#sent.then(async () => {
      this.stage.skip();
      await this.#drawn;
      return this.#turnIsOpen() && allows(this.shown, action) && this.#send(action, this.shown.turn);
    });
    return this.#sent;
  }

  #turnIsOpen() {
    const { turn } = this.shown;
    return turn !== null && turn !== this.#sending && turn === this.feed.latest.turn;
  }

  /**
   * @param {Action} action
   * @param {string | null} turn
   */
  async #send(action, turn) {
    if (turn) this.#sending = turn;
    this.#inFlight++;
    this.#mark();
    try {
      await this.feed.play(action, turn);
      return true;
    } catch (error) {
      if (this.signal.aborted) return false;
      if (!isProblem(error)) throw error;
      if (error.status === 401) return this.#showLogIn().then(() => false);
      toast(error.message, "bad");
      if (error.status !== 422) await this.feed.resync();
      return false;
    } finally {
      if (this.#sending === turn) this.#sending = null;
      this.#inFlight--;
      this.#mark();
    }
  }

  async #advice() {
    const { turn } = this.shown;
    const wanted = () => turn === this.feed.latest.turn && !this.signal.aborted;
    for (let attempt = 0; ; attempt++) {
      try {
        const advice = await api.get(`${this.path}/advice`);
        return wanted() ? advice : null;
      } catch (error) {
        if (isProblem(error, 409) || !wanted()) return null;
        const mayPass = isProblem(error) && (error.passing || error.status === 500);
        if (!mayPass || attempt === ADVICE_RETRIES.length) throw error;
        await sleep(
          Math.max(ADVICE_RETRIES[attempt], error.status === 429 ? error.facts.retry_after * 1000 : 0),
          this.signal,
        );
        if (!wanted()) return null;
      }
    }
  }

  /** @param {Session} session */
  #hear(session) {
    if (session.seat !== this.shown.seat) {
      if (this.departing) return;
      if (this.above) this.#drawn.then(() => (this.signal.aborted ? undefined : refresh()));
      else if (session.seat === null) this.#unseat(refresh);
      else refresh();
      return;
    }
    this.#emit("heard", session);
    this.#show(session);
  }

  /** @param {Session} session */
  #show(session) {
    const scene = this.sceneOf(session);
    this.#drawn = this.stage.show(scene, session.events, () => {
      this.shown = session;
    });
    this.#drawn.then(() => {
      if (this.signal.aborted) return;
      this.#emit("shown", session);
      this.#mark();
    });
    this.#mark();
  }

  /** @param {boolean} [removed] */
  async #lose(removed) {
    const { club_id } = this.shown;
    const putOut = !this.departing && (await wasPutOut(club_id));
    if (this.departing || this.signal.aborted) return;
    if (putOut) return navigate(clubPath(`${club_id}`), { replace: true });
    // The competition's page says why.
    if (this.above) return navigate(`competitions/${this.shown.competition_id}`, { replace: true });
    return this.#unseat(() => navigate(this.exit, { replace: true }), removed);
  }

  /** Says why the seat is no longer the reader's. @param {() => Promise<void>} goOn */
  async #unseat(goOn, removed = false) {
    this.departing = true;
    const loggedOut = await wasLoggedOut();
    if (this.signal.aborted) return;
    if (loggedOut) return this.#showLogIn();
    await goOn();
    toast(t(removed ? "error.removed" : "table.unseated"));
  }

  async #showLogIn() {
    const onRoster = Boolean(currentPlayer()?.class_id); // They are led to their class's door instead.
    noteLoggedOut();
    if (!onRoster) await navigate("account");
  }

  /** Tells the style sheet, and assistive technology, whether the table is at rest. */
  #mark() {
    const atRest = this.#inFlight === 0 && this.shown.version === this.feed.latest.version;
    this.stage.element.dataset.version = `${this.shown.version}`;
    this.stage.element.setAttribute("aria-busy", `${!atRest}`);
    this.stage.dock?.toggleAttribute("data-busy", this.shown.turn !== null && !this.#turnIsOpen());
  }

  /**
   * @template {keyof Happenings} Name
   * @param {Name} name
   * @param {Happenings[Name]} detail
   */
  #emit(name, detail) {
    this.#happenings.dispatchEvent(new CustomEvent(name, { detail }));
  }
}

/**
 * Whether an action that was held back is still on offer: a letter typed twice is not.
 * @param {Session} session
 * @param {Action} action
 */
const allows = (session, action) =>
  session.legal_actions.some(
    (offer) =>
      offer.type === action.type &&
      Object.entries(offer).every(([name, domain]) => domain.options?.includes(action[name]) ?? true),
  );
