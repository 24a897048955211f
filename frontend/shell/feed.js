/** One game session as it changes: the newest version, and the way to change it. */

/** @import { Action, Session } from "../base/api-types.js" */
/** @import { Problem } from "../base/api.js" */
import { api, isProblem } from "../base/api.js";
import { Connection, isGone, sleep } from "./connection.js";

const RETRIES = [300, 700, 1500, 3000, 3000, 5000, 5000];
/** How long the live stream may lag behind a reply, or a deadline, before it is taken for dead. */
const STREAM_GRACE = 2500;
const LONGEST_WATCH = 3_600_000;

/**
 * @typedef {object} FeedListener
 * @property {(session: Session) => void} onSession Each newer version, in order.
 * @property {(online: boolean) => void} onStatus
 * @property {(why: Problem) => void} onGone
 */

export class Feed {
  /** @type {Connection | null} */
  #connection = null;
  /** @type {Set<() => void>} */
  #waiters = new Set();
  #watchdog = 0;
  #clockSkew = 0;

  /**
   * @param {Session} session
   * @param {FeedListener} listener
   * @param {AbortSignal} signal
   */
  constructor(session, listener, signal) {
    this.latest = session;
    this.path = `sessions/${session.id}`;
    this.listener = listener;
    this.signal = signal;
    this.#keepTime(session);
    // Nothing happens at a solo table without a clock but what this page asks for.
    if (session.shared || session.turn_seconds) {
      const live = { ...listener, version: () => this.latest.version, onSession: this.#accept.bind(this) };
      this.#connection = new Connection(session.id, live, signal);
    }
    const wake = () => document.hidden || this.resync();
    document.addEventListener("visibilitychange", wake, { signal });
    addEventListener("online", wake, { signal });
    addEventListener("offline", () => this.resync(), { signal });
  }

  /** Milliseconds until a time on the server's clock, however wrong this device's is. @param {string} time */
  until(time) {
    return Date.parse(time) - (Date.now() + this.#clockSkew);
  }

  async resync() {
    if (this.#connection) return this.#connection.reconnect();
    try {
      this.#accept(await api.get(this.path, { signal: this.signal }));
      this.listener.onStatus(true);
    } catch (error) {
      if (isGone(error)) this.listener.onGone(error);
      else if (isProblem(error)) this.#loseTouch();
    }
  }

  /**
   * Plays an action. With a `turn` it is safe to repeat, so it is retried until the server answers.
   * @param {Action} action
   * @param {string | null} turn
   */
  async play(action, turn) {
    const body = turn ? { ...action, turn } : action;
    const options = { signal: this.signal, patience: 10_000 };
    for (let attempt = 0; ; attempt++) {
      try {
        return await this.catchUp(await api.post(`${this.path}/actions`, body, options));
      } catch (error) {
        if (!isProblem(error) || !error.passing || !turn || attempt === RETRIES.length) throw error;
        this.listener.onStatus(false);
        await sleep(Math.max(RETRIES[attempt], (error.facts.retry_after ?? 0) * 1000), this.signal);
      }
    }
  }

  /**
   * Resolves once the feed has reached the version of a reply. A reply holds only its own events, so where
   * others play too it is left to the live stream, which has everyone's in order.
   * @param {Session} reply
   * @returns {Promise<void>}
   */
  async catchUp(reply) {
    this.listener.onStatus(true);
    if (!this.#connection) return this.#accept(reply);
    this.#connection.claimPoll();
    return new Promise((resolve) => {
      const timer = setTimeout(() => this.signal.aborted || this.resync(), STREAM_GRACE);
      const check = () => {
        if (this.latest.version < reply.version) return;
        this.#waiters.delete(check);
        clearTimeout(timer);
        resolve();
      };
      this.#waiters.add(check);
      check();
    });
  }

  #loseTouch() {
    this.listener.onStatus(false);
    this.#resyncIn(STREAM_GRACE);
  }

  /** @param {number} milliseconds */
  #resyncIn(milliseconds) {
    clearTimeout(this.#watchdog);
    this.#watchdog = setTimeout(() => this.signal.aborted || this.resync(), milliseconds);
  }

  /** @param {Session} session */
  #accept(session) {
    if (session.version <= this.latest.version || this.signal.aborted) return;
    this.latest = session;
    this.#keepTime(session);
    this.listener.onSession(session);
    for (const check of this.#waiters) check();
  }

  /** @param {Session} session */
  #keepTime({ now, deadline }) {
    this.#clockSkew = Date.parse(now) - Date.now();
    clearTimeout(this.#watchdog);
    if (deadline) this.#resyncIn(Math.min(this.until(deadline), LONGEST_WATCH) + STREAM_GRACE);
  }
}
