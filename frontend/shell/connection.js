/**
 * Live updates of one game session: a WebSocket where one gets through, and otherwise the long poll.
 * Each attempt asks for what follows the last version heard and only one runs at a time, so no event
 * comes twice or out of order.
 */

/** @import { Session } from "../base/api-types.js" */
/** @import { Problem } from "../base/api.js" */
import { api, apiUrl, isProblem } from "../base/api.js";

const HANDSHAKE = 4000;
const LONG_POLL_SECONDS = 25;
const BRIEF_POLL_GAP = 1500;
const LONGEST_RETRY = 5000;
/** How long the long poll serves before the socket is tried again. It doubles with each failure. */
const SOCKET_REST = 15_000;

/**
 * @param {number} milliseconds
 * @param {AbortSignal} signal Ends the wait early.
 * @returns {Promise<void>}
 */
export function sleep(milliseconds, signal) {
  return new Promise((resolve) => {
    const wake = () => {
      signal.removeEventListener("abort", wake);
      resolve();
    };
    signal.addEventListener("abort", wake);
    setTimeout(wake, signal.aborted ? 0 : milliseconds);
  });
}

/** Whether asking again is of no use. @param {unknown} error */
export const isGone = (error) => isProblem(error, 401, 403, 404, "broken_session");

/**
 * @typedef {object} Listener
 * @property {() => number} version The last one heard.
 * @property {(session: Session) => void} onSession
 * @property {(online: boolean) => void} onStatus
 * @property {(why: Problem) => void} onGone The game session is no longer this reader's to see, or is broken.
 */

export class Connection {
  #attempt = new AbortController();
  #failures = 0;
  #socketRest = SOCKET_REST;
  #socketDue = 0;
  /** A browser has six connections to a host, so only the tab last used holds one open for a long poll. */
  #tabs = new BroadcastChannel("tapete.long-poll");
  #holdsPoll = false;
  #polling = false;

  /**
   * @param {string} id
   * @param {Listener} listener
   * @param {AbortSignal} signal
   */
  constructor(id, listener, signal) {
    this.path = `sessions/${id}`;
    this.listener = listener;
    this.#tabs.onmessage = () => this.#yieldPoll();
    addEventListener("focus", () => this.claimPoll(), { signal });
    document.addEventListener("visibilitychange", () => document.hidden && this.#yieldPoll(), { signal });
    signal.addEventListener("abort", () => {
      this.#attempt.abort();
      this.#tabs.close();
    });
    this.claimPoll();
    this.#run(signal);
  }

  /** Starts afresh. A socket can die without a word, as when a phone sleeps. */
  reconnect() {
    this.claimPoll();
    this.#attempt.abort();
  }

  claimPoll() {
    if (this.#holdsPoll || document.hidden) return;
    this.#holdsPoll = true;
    this.#tabs.postMessage("mine");
    if (this.#polling) this.#attempt.abort();
  }

  #yieldPoll() {
    if (this.#holdsPoll && this.#polling) this.#attempt.abort();
    this.#holdsPoll = false;
  }

  /** @param {AbortSignal} left */
  async #run(left) {
    while (!left.aborted) {
      this.#attempt = new AbortController();
      const { signal } = this.#attempt;
      this.#polling = Date.now() < this.#socketDue;
      try {
        await (this.#polling ? this.#keepPolling(signal) : this.#trySocket(signal));
      } catch (error) {
        if (signal.aborted) continue;
        if (isGone(error)) return this.listener.onGone(error);
        this.listener.onStatus(false);
        await sleep(Math.min(LONGEST_RETRY, 300 * 2 ** this.#failures++) * (0.5 + Math.random() / 2), signal);
      }
    }
  }

  /** @param {AbortSignal} signal */
  async #trySocket(signal) {
    // A failed socket never says why. A plain request does, and tells a dead server from a plain proxy.
    if (this.#failures > 0) await this.#poll(0, signal);
    const worked = await this.#listen(signal);
    if (signal.aborted) return;
    await this.#poll(0, signal);
    if (worked) {
      this.#socketRest = SOCKET_REST;
      return sleep(500, signal);
    }
    this.#socketDue = Date.now() + this.#socketRest;
    this.#socketRest *= 2;
  }

  /**
   * @param {AbortSignal} signal
   * @returns {Promise<boolean>} Once the socket has closed: whether anything came through it.
   */
  #listen(signal) {
    const url = apiUrl(`${this.path}/live`, { after: this.listener.version() });
    const socket = new WebSocket(url.replace(/^http/, "ws"));
    return new Promise((resolve) => {
      let spoke = false;
      const end = () => {
        clearTimeout(timer);
        socket.onmessage = null;
        // Browsers log an error when a socket is closed in mid-handshake.
        if (socket.readyState === WebSocket.CONNECTING) socket.onopen = () => socket.close();
        else socket.close();
        resolve(spoke);
      };
      const timer = setTimeout(end, HANDSHAKE);
      signal.addEventListener("abort", end);
      socket.onclose = end;
      socket.onmessage = ({ data }) => {
        spoke = true;
        clearTimeout(timer);
        this.#hear(JSON.parse(data));
      };
    });
  }

  /** @param {AbortSignal} signal */
  async #keepPolling(signal) {
    const holds = this.#holdsPoll && this.#failures === 0;
    const before = this.listener.version();
    await this.#poll(holds ? LONG_POLL_SECONDS : 0, signal);
    if (!this.#holdsPoll) await sleep(BRIEF_POLL_GAP, signal);
    else if (this.listener.version() === before) await sleep(250, signal);
  }

  /**
   * @param {number} wait
   * @param {AbortSignal} signal
   */
  async #poll(wait, signal) {
    const query = { after: this.listener.version(), wait };
    const session = await api.get(this.path, { query, signal, patience: (wait + 8) * 1000 });
    signal.throwIfAborted();
    this.#hear(session);
  }

  /** @param {Session} session */
  #hear(session) {
    this.#failures = 0;
    this.listener.onStatus(true);
    this.listener.onSession(session);
  }
}
