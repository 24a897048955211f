/** The two arms over the felt, and the plaque that says how they met. */

/** @import { Side, Throws } from "./types.js" */
/** @import { Verdict } from "./words.js" */
import { t } from "../../base/i18n.js";
import { classes, fill, h } from "../../ui/dom.js";
import { animate, pop } from "../../ui/motion.js";
import { playSound } from "../../ui/sound.js";
import { handArt } from "./hand-art.js";
import { CHOICES, SIDES } from "./sides.js";

const BEAT = 210;

export function createHands() {
  const arm = (/** @type {Side} */ side) => h("div", { class: `rps-arm rps-${side}` });
  const arms = { you: arm("you"), opponent: arm("opponent") };
  const caption = h("div", { class: "rps-caption" });
  const element = h("div", { class: "rps-hands" }, arms.you, arms.opponent);

  /**
   * @param {Throws | null} throws Null is two fists that have yet to open.
   * @param {Side | null} [winner]
   */
  function pose(throws, winner = null) {
    for (const side of SIDES) {
      const hand = arms[side];
      hand.dataset.pose = throws ? (throws[side] ?? "none") : "fist";
      hand.toggleAttribute("data-won", winner === side);
      hand.toggleAttribute("data-lost", winner !== null && winner !== side);
      fill(hand, handArt(throws?.[side] ?? "rock", { arm: true }));
    }
  }

  /** @param {string} text */
  const say = (text) => fill(caption, h("p", { class: "rps-call" }, text));

  /** @param {Verdict} verdict */
  function declare({ title, why, winner }) {
    const tone = winner && (winner === "you" ? "won" : "lost");
    const plaque = h("p", { class: classes("plaque", tone) }, title, " ", h("small", {}, why));
    fill(caption, plaque);
    return plaque;
  }

  /** @param {Side} side */
  function pump(side) {
    const raised = side === "you" ? "-13deg" : "13deg";
    const swing = [{ rotate: "0deg", easing: "ease-out" }, { rotate: raised, easing: "ease-in" }, {}];
    return animate(arms[side], swing, { duration: BEAT, easing: "linear" });
  }

  return {
    element,
    caption,
    pose,
    say,
    declare,
    /**
     * Three beats, then both hands open, and only then the verdict.
     * @param {Throws} throws
     * @param {Verdict} verdict
     */
    async play(throws, verdict) {
      pose(null);
      for (const choice of CHOICES) {
        say(t(`rps.call.${choice}`));
        await Promise.all(SIDES.map(pump));
        playSound("tap");
      }
      pose(throws);
      await Promise.all(SIDES.map((side) => animate(arms[side], { scale: [1.1, 1] }, { duration: 200 })));
      pose(throws, verdict.winner);
      pop(declare(verdict));
    },
  };
}
