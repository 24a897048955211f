/** The table: its parts, and what each shows for a scene or an event. */

/** @import { Table, TableHost } from "../../shell/types.js" */
/** @import { MatchEnded, RpsEvent, RpsScene, ThrowsShown, View } from "./types.js" */
/** @import { Verdict } from "./words.js" */
import { t } from "../../base/i18n.js";
import { asPlayed } from "../../shell/holders.js";
import { confetti } from "../../ui/confetti.js";
import { h } from "../../ui/dom.js";
import { pause, pop } from "../../ui/motion.js";
import { playSound } from "../../ui/sound.js";
import { createControls } from "./controls.js";
import { createHands } from "./hands.js";
import { createHistory } from "./history.js";
import { createReading } from "./reading.js";
import { createScoreboard } from "./scoreboard.js";
import { createSeal } from "./seal.js";
import { againstHouse, isPlaying, nameOf, roundsPlayed, sideOf } from "./sides.js";
import { choiceName, matchVerdict, roundVerdict, throwsOf } from "./words.js";

const WINNERS = /** @type {const} */ ({ won: "you", lost: "opponent", drawn: null });

/** What is said while the hands are closed. @param {RpsScene} scene */
function prompt(scene) {
  const { your_throw: thrown } = scene.view;
  if (scene.session?.status === "waiting") return "";
  if (!isPlaying(scene)) return t("rps.prompt.watching");
  if (thrown) return t("rps.prompt.thrown", { choice: choiceName(thrown), name: nameOf("opponent", scene) });
  return scene.legal_actions.length > 0 ? t("rps.prompt.choose") : "";
}

/**
 * Between two players the next throw is already awaited, so it leads and the result follows.
 * @param {Verdict} verdict
 * @param {RpsScene} scene
 * @returns {Verdict}
 */
const withPrompt = (verdict, scene) =>
  againstHouse(scene) || scene.legal_actions.length === 0
    ? verdict
    : { title: prompt(scene), why: `${verdict.title}. ${verdict.why}.`, winner: null };

/**
 * @param {TableHost} host
 * @returns {Table<View, RpsEvent>}
 */
export function createTable(host) {
  const scoreboard = createScoreboard(host);
  const hands = createHands();
  const history = createHistory();
  const seal = createSeal(host.mode !== "replay");
  const controls = createControls(host);
  const reading = createReading(host.signal);

  /** @param {RpsScene} scene */
  function drawHands(scene) {
    const { history: rounds, outcomes, ending, your_throw: thrown } = scene.view;
    // A replay opens on the view that the round before left behind.
    const toCome = scene.mode === "replay" && roundsPlayed(scene.view) < scene.round;
    const [last, winner] =
      thrown || toCome || rounds.length === 0 ? [null, null] : [rounds[0], WINNERS[outcomes[0]]];
    hands.pose(last, winner);
    if (ending) hands.declare(matchVerdict(ending.winner, ending.reason, scene));
    else if (last) hands.declare(withPrompt(roundVerdict(last, winner, asPlayed(scene)), scene));
    else hands.say(prompt(scene));
  }

  /**
   * @param {ThrowsShown} event
   * @param {RpsScene} scene
   */
  async function showRound(event, scene) {
    const throws = throwsOf(event, scene);
    const winner = sideOf(event.winner, scene);
    await hands.play(throws, roundVerdict(throws, winner, scene));
    playSound(winner ? (winner === "you" ? "win" : "lose") : "draw");
    if (winner === "you" && scene.mode !== "watch") confetti(hands.caption, 36);
    await pause(againstHouse(scene) ? 220 : 700);
  }

  /**
   * @param {MatchEnded} event
   * @param {RpsScene} scene
   */
  async function showEnding(event, scene) {
    const winner = sideOf(event.winner, scene);
    scoreboard.draw(scene);
    await pause(600);
    if (winner === "you" && scene.mode !== "watch") confetti(hands.caption, 120);
    await pop(hands.declare(matchVerdict(winner, event.reason, scene)));
    await pause(900);
  }

  return {
    element: h(
      "div",
      { class: "rps-table" },
      scoreboard.element,
      hands.element,
      hands.caption,
      h("div", { class: "rps-foot" }, history.element, seal.element),
    ),
    controls: controls.element,
    aside: reading.element,
    featured: { panel: reading.element, label: t("rps.reading.title"), icon: "eye" },
    draw(scene) {
      scoreboard.draw(scene);
      drawHands(scene);
      history.draw(scene.view);
      controls.draw(scene);
      seal.element.hidden = !againstHouse(scene);
      if (againstHouse(scene)) seal.draw(scene.view);
      // A seeded game is played without the player's memory.
      const { opponent, seed } = scene.settings;
      if (isPlaying(scene) && opponent === "adaptive" && typeof seed !== "number") reading.refresh();
    },
    async animate(event, next) {
      if (event.type === "throws_shown") await showRound(event, next);
      if (event.type === "match_ended") await showEnding(event, next);
      if (event.type === "throw_made") playSound("tap");
    },
  };
}
