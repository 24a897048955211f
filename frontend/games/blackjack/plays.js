/** The buttons for a decision, at the table and in a drill. */

/** @import { Move } from "../../ui/action-bar.js" */
/** @import { Advice, Play } from "./types.js" */
import { playName, valueText } from "./wording.js";

/** @type {Record<Play, string>} */
const KEYS = {
  hit: "h",
  stand: "s",
  double: "d",
  split: "p",
  surrender: "r",
  insure: "i",
  decline_insurance: "n",
};

/** @type {Play[]} */
const OCCASIONAL = ["double", "split", "surrender"];

/**
 * With advice, each button shows its value and the best one stands out.
 * @param {Play[]} plays
 * @param {(play: Play) => unknown} choose
 * @param {Advice | null} [advice]
 * @returns {{ main: Move[], occasional: Move[] }}
 */
export function playMoves(plays, choose, advice) {
  /** @param {Play} play @returns {Move} */
  const move = (play) => ({
    id: play,
    label: playName(play),
    detail: advice ? valueText(advice.ev[play] ?? 0) : undefined,
    key: KEYS[play],
    tone: play === advice?.best ? "primary" : "plain",
    class: `bj-play-${play}`,
    onClick: () => choose(play),
  });
  return {
    main: plays.filter((play) => !OCCASIONAL.includes(play)).map(move),
    occasional: plays.filter((play) => OCCASIONAL.includes(play)).map(move),
  };
}
