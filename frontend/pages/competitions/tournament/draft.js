/** A tournament's settings while they are chosen. The server proposes whatever the director has left alone. */

/** @import { Settings } from "../../../base/api-types.js" */
/** @import { Wish } from "../contract.js" */
import { api } from "../../../base/api.js";
import { sleep } from "../../../shell/connection.js";

/** Milliseconds for which a stepper may be tapped again before the server is asked. */
const SETTLING = 300;

export class Draft {
  /** @type {Settings} */
  #chosen;
  /** @type {{ settings: Settings, last_level: number, minutes: number, payouts: number[] }} */
  proposal = { settings: {}, last_level: 0, minutes: 0, payouts: [] };
  #wishes = 0;
  #answered = -1;
  minutes = 120;

  /** @param {Wish} wish */
  constructor({ id, from, signal }) {
    this.game = id;
    this.signal = signal;
    this.#chosen = { ...from?.settings };
    this.people = Math.max(from?.entrants ?? 0, from?.settings.fill_to ?? 0, from ? 2 : 8);
  }

  /** @returns {Settings} */
  get settings() {
    return { ...this.proposal.settings, ...this.#chosen };
  }

  /** Whether the schedule was edited or copied, and so follows no proposal. */
  get ownLevels() {
    return Boolean(this.#chosen.levels);
  }

  /** @param {Settings} settings */
  choose(settings) {
    Object.assign(this.#chosen, settings);
  }

  /** @param {string[]} names */
  forget(...names) {
    for (const name of names) delete this.#chosen[name];
  }

  /** Asks for a new proposal, once no more is being changed. */
  async reconsider() {
    const wish = ++this.#wishes;
    await sleep(SETTLING, this.signal);
    if (wish === this.#wishes) await this.settle();
  }

  /** Resolves once the proposal answers the latest wish. */
  async settle() {
    while (this.#answered !== this.#wishes) {
      const { game, people, minutes, signal } = this;
      const [wish, { levels, payouts, ...settings }] = [this.#wishes, this.#chosen];
      const proposal = await api.post(
        "competitions/proposals",
        { game, people, minutes, settings },
        { signal },
      );
      if (wish === this.#wishes) [this.proposal, this.#answered] = [proposal, wish];
    }
  }
}
