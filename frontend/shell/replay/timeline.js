/** A recorded round as a row of scenes, each with the events that lead to it and their sentences. */

/** @import { Result, Seat, Settings, TableEvent } from "../../base/api-types.js" */
/** @import { GameModule, Scene } from "../types.js" */
import { t } from "../../base/i18n.js";
import { namer } from "../stage.js";

/**
 * @typedef {object} Step
 * @property {any} view Null where today's rules no longer give what was stored.
 * @property {TableEvent[]} events
 * @property {(number | null)[]} chips By seat number.
 */

/**
 * @typedef {object} Recording
 * @property {string} game
 * @property {Step[]} steps The first is drawn from cold.
 * @property {Pick<Seat, "seat" | "name" | "kind">[]} seats
 * @property {number | null} [seat] Through whose eyes it is seen.
 * @property {number} [capacity]
 * @property {Settings} [settings]
 * @property {number} [round]
 * @property {Result | null} [result]
 */

/**
 * A frame that is not `drawn` has the scene of the last one that was.
 * @typedef {{ scene: Scene, events: TableEvent[], sentences: string[], drawn: boolean }} Frame
 */

/**
 * @param {Recording} recording
 * @param {Step} step
 * @returns {Scene}
 */
function sceneOf(recording, step) {
  const { seats, seat = null, capacity = seats.length, settings = {}, round = 1, result = null } = recording;
  const taken = seats.map((each) => ({ ...each, chips: step.chips[each.seat] ?? null }));
  return {
    mode: "replay",
    view: step.view,
    seat,
    seats: taken,
    nameOf: namer(taken),
    capacity,
    settings,
    round,
    legal_actions: [],
    side_actions: [],
    last_result: step === recording.steps.at(-1) ? result : null,
    session: null,
  };
}

/**
 * @param {GameModule} module
 * @param {Recording} recording
 */
export function framesOf(module, recording) {
  /** @type {Frame[]} */
  const frames = [];
  for (const step of recording.steps) {
    const drawn = step.view !== null;
    const scene = drawn ? sceneOf(recording, step) : frames.at(-1)?.scene;
    if (!scene) break;
    const sentences = step.events.flatMap((event) =>
      event.type === "timed_out"
        ? t("replay.timed_out", { name: scene.nameOf(event.seat) })
        : (module.describe(event, scene) ?? []),
    );
    // A step with nothing to tell would be a press that seems to do nothing, so it joins the one before.
    const before = sentences.length === 0 ? frames.pop() : undefined;
    const events = [...(before?.events ?? []), ...step.events];
    frames.push({ scene, events, sentences: before?.sentences ?? sentences, drawn });
  }
  return frames;
}
