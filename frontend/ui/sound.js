/** Quiet sounds, synthesized on the spot. */

import { preference } from "../base/preferences.js";

/** @typedef {[hertz: number, start: number, seconds: number, kind?: OscillatorType | "noise"]} Note */

/** @satisfies {Record<string, Note[]>} */
const SOUNDS = {
  card: [[2400, 0, 0.09, "noise"]],
  flip: [[1300, 0, 0.06, "noise"]],
  shuffle: [0, 1, 2, 3, 4, 5].map((step) => [2000 + step * 150, step * 0.06, 0.06, "noise"]),
  chip: [
    [2900, 0, 0.03],
    [3500, 0.05, 0.04],
  ],
  tap: [[190, 0, 0.08, "triangle"]],
  right: [[784, 0, 0.16]],
  wrong: [[165, 0, 0.22, "triangle"]],
  win: [523, 659, 784, 1047].map((hertz, step) => [hertz, step * 0.085, 0.32]),
  lose: [311, 233].map((hertz, step) => [hertz, step * 0.15, 0.3, "triangle"]),
  draw: [440, 440].map((hertz, step) => [hertz, step * 0.13, 0.12]),
  turn: [659, 988].map((hertz, step) => [hertz, step * 0.12, 0.4]),
  chat: [[1175, 0, 0.09]],
};

const VOLUME = 0.07;

/** @type {AudioContext | undefined} */
let audio;
/** @type {Map<string, number>} */
const lastPlayed = new Map();

/**
 * @param {AudioContext} context
 * @param {Note} note
 */
function voiceOf(context, [frequency, , seconds, kind = "sine"]) {
  if (kind !== "noise") {
    const source = new OscillatorNode(context, { frequency, type: kind });
    return { source, output: source };
  }
  const buffer = context.createBuffer(1, Math.ceil(context.sampleRate * seconds), context.sampleRate);
  buffer.copyToChannel(
    new Float32Array(buffer.length).map(() => Math.random() * 4 - 2),
    0,
  );
  const source = new AudioBufferSourceNode(context, { buffer });
  return { source, output: source.connect(new BiquadFilterNode(context, { type: "bandpass", frequency })) };
}

function wakeAudio() {
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
  return audio;
}

// Safari lets sound start only within a tap, and the call to a turn comes without one.
addEventListener("touchend", () => preference("sound", true) && wakeAudio());

/** @param {keyof typeof SOUNDS} name */
export function playSound(name) {
  // Browsers refuse sound before the first tap, and skipped animations would play theirs all at once.
  const refused = navigator.userActivation?.hasBeenActive === false;
  const tooSoon = performance.now() - (lastPlayed.get(name) ?? -Infinity) < 50;
  const unwanted = !preference("sound", true) || (document.hidden && name !== "turn" && name !== "chat");
  if (refused || tooSoon || unwanted) return;
  lastPlayed.set(name, performance.now());
  const context = wakeAudio();
  for (const note of /** @type {Note[]} */ (SOUNDS[name])) {
    const start = context.currentTime + note[1];
    const { source, output } = voiceOf(context, note);
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(VOLUME, start + 0.008);
    envelope.gain.exponentialRampToValueAtTime(0.0005, start + note[2]);
    output.connect(envelope).connect(context.destination);
    source.start(start);
    source.stop(start + note[2]);
  }
}
