/** One competition as it changes, and the parts of a page that follow it. */

/** @import { GameModule } from "../../shell/types.js" */
/** @import { Child } from "../../ui/dom.js" */
/** @import { Competition } from "./types.js" */
import { api } from "../../base/api.js";
import { clubPath, wasPutOut } from "../../shell/clubs.js";
import { isGone, sleep } from "../../shell/connection.js";
import { navigate, refresh } from "../../shell/router.js";
import { fill, h } from "../../ui/dom.js";

const LONG_POLL_SECONDS = 25;
const POLL_GAP = 250;
const RETRY = 2000;
const TICK = 250;

export class LiveCompetition {
  #changes = new EventTarget();
  #attempt = new AbortController();
  #clockSkew = 0;
  #stopped = false;
  online = true;

  /**
   * @param {Competition} competition
   * @param {GameModule} game
   * @param {AbortSignal} signal
   */
  constructor(competition, game, signal) {
    this.latest = competition;
    this.game = game;
    this.signal = signal;
    this.path = `competitions/${competition.id}`;
    this.#accept(competition);
    // A request can die without a word, as when a phone sleeps.
    const askAfresh = () => this.#attempt.abort();
    document.addEventListener("visibilitychange", askAfresh, { signal });
    addEventListener("online", askAfresh, { signal });
    signal.addEventListener("abort", () => this.stop());
    this.#follow();
  }

  stop() {
    this.#stopped = true;
    this.#attempt.abort();
  }

  /** Milliseconds until a time on the server's clock. @param {string} time */
  until(time) {
    return Date.parse(time) - (Date.now() + this.#clockSkew);
  }

  /**
   * Calls the listener now, and after each change.
   * @param {(competition: Competition) => unknown} listener
   * @param {AbortSignal} [signal]
   */
  watch(listener, signal = this.signal) {
    this.#changes.addEventListener("change", () => listener(this.latest), { signal });
    listener(this.latest);
  }

  /**
   * Content that is drawn again only when what it `shows` changes, so that its buttons keep the focus.
   * @param {(competition: Competition) => unknown} shows
   * @param {(competition: Competition, signal: AbortSignal) => Child} draw Its signal ends with that drawing.
   * @param {AbortSignal} [signal]
   */
  part(shows, draw, signal = this.signal) {
    const element = h("div", { class: "live-part" });
    let drawing = new AbortController();
    /** @type {string | undefined} */
    let drawn;
    signal.addEventListener("abort", () => drawing.abort());
    this.watch((competition) => {
      const wanted = JSON.stringify([shows(competition)]);
      if (wanted === drawn) return;
      drawn = wanted;
      drawing.abort();
      drawing = new AbortController();
      const keyOf = (/** @type {Element | null} */ control) => control?.getAttribute("class");
      const focused = element.contains(document.activeElement) && keyOf(document.activeElement);
      fill(element, draw(competition, drawing.signal));
      const alike = [...element.querySelectorAll("button")].filter((each) => keyOf(each) === focused);
      if (alike.length === 1) alike[0].focus({ preventScroll: true });
    }, signal);
    return element;
  }

  /**
   * Text that follows the clock.
   * @param {() => string} read
   * @param {AbortSignal} [signal]
   */
  ticking(read, signal = this.signal) {
    const element = h("span", { role: "timer" }, read());
    const timer = setInterval(() => {
      if (signal.aborted) return clearInterval(timer);
      if (element.textContent !== read()) element.textContent = read();
    }, TICK);
    return element;
  }

  /**
   * Sends a command, and takes in what it changed.
   * @param {"post" | "patch" | "delete"} method
   * @param {string} [path] After the competition's own.
   * @param {unknown} [body]
   */
  async send(method, path = "", body = undefined) {
    const reply = await api[method](this.path + path, body);
    if (reply) this.#accept(reply);
  }

  async #follow() {
    while (!this.#stopped && this.latest.status !== "finished") {
      this.#attempt = new AbortController();
      const { signal } = this.#attempt;
      // A browser has six connections to a host, so a tab out of sight holds none open.
      const wait = document.hidden || !this.online ? 0 : LONG_POLL_SECONDS;
      try {
        const query = { after: this.latest.version, wait };
        const newer = await api.get(this.path, { query, signal, patience: (wait + 8) * 1000 });
        this.online = true;
        this.#accept(newer);
      } catch (error) {
        if (signal.aborted) continue;
        if (isGone(error)) return this.#lose();
        this.online = false;
        this.#changes.dispatchEvent(new Event("change"));
      }
      await sleep(document.hidden || !this.online ? RETRY : POLL_GAP, signal);
    }
  }

  /** The page that follows says why. */
  async #lose() {
    const { club_id } = this.latest;
    const putOut = await wasPutOut(club_id);
    if (!this.signal.aborted)
      await (putOut ? navigate(clubPath(`${club_id}`), { replace: true }) : refresh());
  }

  /** @param {Competition} competition */
  #accept(competition) {
    if (competition.version < this.latest.version) return;
    this.latest = competition;
    this.#clockSkew = Date.parse(competition.now) - Date.now();
    this.#changes.dispatchEvent(new Event("change"));
  }
}
