/** The hand history page: paste or open a PHH file, and step through it on the table. */

import { api, isProblem } from "../../../base/api.js";
import { t } from "../../../base/i18n.js";
/** @import { Visit } from "../../../shell/types.js" */
/** @import { HoldemEvent, View } from "../types.js" */
import { replayPlayer } from "../../../shell/replay/player.js";
import { stepper } from "../../../ui/controls.js";
import { fill, h } from "../../../ui/dom.js";
import { notice } from "../../../ui/states.js";
import { refusalOf } from "./refusals.js";
import { createSource } from "./source.js";

/**
 * @typedef {object} Replayed
 * @property {number[] | null} finishing_stacks
 * @property {string[]} players
 * @property {{ view: View, events: HoldemEvent[] }[]} steps
 * @property {number} hands
 */

/** @param {Replayed} replayed */
const recordingOf = ({ players, steps }) => ({
  game: "holdem",
  seats: players.map((name, seat) => ({ seat, name, kind: /** @type {const} */ ("person") })),
  steps: steps.map((step) => ({ ...step, chips: step.view.seats.map(({ stack }) => stack) })),
});

/** @param {Visit} visit */
export default function historyPage({ signal }) {
  const refusal = h("div", { hidden: true });
  const chooser = h("div", { class: "holdem-hand-chooser", hidden: true });
  const screen = h("div", { class: "stack holdem-history-screen", tabindex: -1, hidden: true });
  let showing = new AbortController();
  signal.addEventListener("abort", () => showing.abort());

  /** Resolves to the number of hands in the file. @param {Blob} file @param {number} hand */
  async function show(file, hand) {
    showing.abort();
    showing = new AbortController();
    const mine = showing.signal;
    try {
      /** @type {Replayed} */
      const replayed = await api.post("holdem/replay", file, { query: { hand }, signal: mine });
      let placed = () => {};
      const shown = new Promise((resolve) => {
        placed = () => resolve(undefined);
      });
      const player = await replayPlayer(recordingOf(replayed), { signal: mine, shown });
      mine.throwIfAborted();
      fill(screen, !replayed.finishing_stacks && notice(t("holdem.history.unfinished")), player);
      [screen.hidden, refusal.hidden] = [false, true];
      placed();
      return replayed.hands;
    } catch (error) {
      if (mine.aborted) return 0;
      if (!isProblem(error)) throw error;
      fill(refusal, notice(refusalOf(error), "bad"));
      [screen.hidden, refusal.hidden] = [true, false];
      return error.facts.hands ?? 0;
    }
  }

  /** @param {Blob} file */
  async function open(file) {
    chooser.hidden = true;
    const hands = await show(file, 1);
    const label = t("holdem.history.which", { count: hands });
    const onChange = (/** @type {number} */ hand) => show(file, hand);
    fill(chooser, hands > 1 && stepper({ label, min: 1, max: hands, value: 1, onChange }).element);
    chooser.hidden = hands < 2;
    if (screen.hidden) return refusal.scrollIntoView({ block: "nearest" });
    source.fold();
    screen.focus({ preventScroll: true });
    screen.scrollIntoView({ block: "nearest" });
  }

  const source = createSource(open);
  return h(
    "div",
    { class: "page holdem-history" },
    h(
      "header",
      { class: "page-head" },
      h("h1", {}, t("holdem.history.title")),
      h("p", {}, t("holdem.history.lead")),
    ),
    source.element,
    chooser,
    refusal,
    screen,
  );
}
