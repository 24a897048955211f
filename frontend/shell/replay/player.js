/** Plays a recorded round of any game on that game's own table. */

/** @import { GameModule, TableHost, Visit } from "../types.js" */
/** @import { Frame, Recording } from "./timeline.js" */
import { announce } from "../../base/announce.js";
import { loadAssets } from "../../base/assets.js";
import { t } from "../../base/i18n.js";
import { fill, h } from "../../ui/dom.js";
import { emptyState, notice } from "../../ui/states.js";
import { loadGame, startGame } from "../games.js";
import { createStage } from "../stage.js";
import { framesOf } from "./timeline.js";
import { createTransport } from "./transport.js";

/** Time to read a step, once its animation is over. */
const BEAT = 900;

/**
 * @param {string} game
 * @param {TableHost["settings"]} settings
 * @param {AbortSignal} signal
 * @returns {TableHost}
 */
const replayHost = (game, settings, signal) => ({
  mode: "replay",
  settings,
  act: async () => false,
  advice: async () => null,
  openPanel() {},
  clock: () => h("span", { hidden: true }),
  start: (others) => startGame(game, others),
  signal,
});

/**
 * What has been told so far, never what is to come. A line takes the replay back to its step.
 * @param {Frame[]} frames
 * @param {(position: number) => void} goTo
 */
function createStory(frames, goTo) {
  const lines = frames.map(({ sentences }, position) =>
    h("li", {}, h("button", { type: "button", onclick: () => goTo(position) }, sentences.join(" "))),
  );
  const list = h("ol", { "data-empty": t("replay.story.empty") }, lines);
  return {
    element: h(
      "section",
      { class: "panel replay-story" },
      h("h2", { class: "eyebrow" }, t("replay.story")),
      list,
    ),
    /** @param {number} at */
    show(at) {
      for (const [position, line] of lines.entries()) {
        line.hidden = position > at || frames[position].sentences.length === 0;
        line.ariaCurrent = position === at ? "step" : null;
      }
      list.scrollTop = list.scrollHeight;
    },
  };
}

/**
 * @param {GameModule} module
 * @param {Frame[]} frames
 * @param {TableHost} host
 * @param {Promise<unknown>} shown
 */
function playerOf(module, frames, host, shown) {
  const last = frames.length - 1;
  const stage = createStage(module, host, () => {});
  const transport = createTransport(last, { goTo: stepTo, toggle });
  const story = createStory(frames, stepTo);
  const caption = h("p", { class: "replay-caption" });
  const undrawn = Object.assign(notice(t("replay.not_drawn")), { hidden: true });
  const element = h(
    "div",
    { class: "replay", "aria-busy": true },
    h("div", { class: "replay-screen night" }, stage.element, undrawn, caption, transport.element),
    h("div", { class: "replay-side" }, story.element, stage.aside),
  );

  let at = 0;
  /** Stands for one stretch of playing, so that a pause and a quick restart do not leave two going. */
  let run = /** @type {object | null} */ (null);

  /**
   * @param {number} position
   * @param {boolean} [animated]
   */
  async function show(position, animated = false) {
    const { scene, events, sentences, drawn } = frames[position];
    at = position;
    transport.show(at, run !== null);
    element.ariaBusy = "true";
    await stage.show(scene, animated && drawn ? events : []);
    if (at !== position) return;
    undrawn.hidden = drawn;
    fill(caption, sentences.join(" "));
    story.show(at);
    for (const sentence of sentences) announce(sentence);
    element.dataset.step = `${at}`;
    element.ariaBusy = "false";
  }

  function stop() {
    run = null;
    transport.show(at, false);
  }

  /** @param {number} position */
  function stepTo(position) {
    stop();
    stage.skip();
    if (position >= 0 && position <= last && position !== at) show(position, position === at + 1);
  }

  async function play() {
    const mine = {};
    run = mine;
    transport.show(at, true);
    // The first wait, though empty, lets the key that started this pass: the stage would take it for a skip.
    for (let wait = 0; ; wait = BEAT) {
      await new Promise((resolve) => setTimeout(resolve, wait));
      if (run !== mine || host.signal.aborted) return;
      await show(at === last ? 0 : at + 1, true);
      if (run === mine && at === last) return stop();
    }
  }

  function toggle() {
    if (run) stop();
    else play();
  }

  transport.show(0, false);
  story.show(0);
  shown.then(() => {
    element.firstElementChild?.scrollIntoView({ block: "nearest" });
    return show(0);
  });
  return element;
}

/**
 * @param {Recording} recording
 * @param {Pick<Visit, "signal" | "shown">} visit `shown` resolves once the element is in the document.
 * @returns {Promise<HTMLElement>}
 */
export async function replayPlayer(recording, { signal, shown }) {
  const [module] = await Promise.all([loadGame(recording.game), loadAssets("shell/replay")]);
  const frames = framesOf(module, recording);
  if (frames.length > 0)
    return playerOf(module, frames, replayHost(recording.game, recording.settings ?? {}, signal), shown);
  return emptyState({ icon: "history", title: t("replay.gone.title"), text: t("replay.gone.text") });
}
