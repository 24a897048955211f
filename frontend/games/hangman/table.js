/** The Hangman table. */

/** @import { Scene, Table, TableHost } from "../../shell/types.js" */
/** @import { HangmanEvent, View } from "./types.js" */
import { t } from "../../base/i18n.js";
import { actionBar } from "../../ui/action-bar.js";
import { confetti } from "../../ui/confetti.js";
import { fill, h } from "../../ui/dom.js";
import { pop } from "../../ui/motion.js";
import { playSound } from "../../ui/sound.js";
import { toast } from "../../ui/toast.js";
import { heading, missRack, plaque } from "./captions.js";
import { coachLine } from "./coach.js";
import { cornerSwitch } from "./corner.js";
import { keyboard } from "./keyboard.js";
import { movesOf } from "./moves.js";
import { easel, FLOWER_ICON, isGentle, setGentle } from "./picture.js";
import { wordTiles } from "./tiles.js";
import { MAX_MISSES } from "./types.js";

/** Characters of clue and word together, past which the stage must save room. */
const CROWDED = 70;

/**
 * @param {TableHost} host
 * @returns {Table<View, HangmanEvent>}
 */
export function createTable(host) {
  const title = h("p", { class: "felt-print hm-title" });
  const tally = h("div", { class: "hm-tally" });
  const clue = h("p", { class: "hm-clue", role: "note", tabindex: 0, "aria-label": t("hangman.clue") });
  const verdict = h("div", { class: "hm-verdict" });
  const tiles = wordTiles();
  const keys = keyboard(host);
  const coach = coachLine(host, keys.suggest);
  const bar = actionBar();
  const art = easel(host.signal, () => showPicture(misses, outcome));
  const swap = cornerSwitch({
    label: t("hangman.picture.swap"),
    icon: FLOWER_ICON,
    place: "hm-swap",
    onClick: () => setGentle(!isGentle()),
  });
  const element = h(
    "div",
    { class: "hm-table" },
    coach.toggle,
    title,
    swap,
    art.element,
    tally,
    h("div", { class: "hm-puzzle" }, clue, tiles.element),
    h("div", { class: "hm-foot" }, coach.element, verdict),
  );
  let misses = 0;
  /** @type {View["outcome"]} */
  let outcome = null;

  /** @param {number} count @param {View["outcome"]} ending */
  function showPicture(count, ending) {
    [misses, outcome] = [count, ending];
    art.picture.show(misses, outcome);
    swap.setAttribute("aria-pressed", `${isGentle()}`);
  }

  /** @param {Scene<View>} scene */
  function drawStage(scene) {
    const { view } = scene;
    fill(title, heading(scene));
    fill(tally, missRack(view));
    fill(clue, view.clue);
    element.classList.toggle("crowded", (view.clue?.length ?? 0) + view.pattern.length > CROWDED);
    fill(verdict, plaque(scene));
    if (view.outcome) coach.element.hidden = true;
    tiles.draw(view);
    showPicture(MAX_MISSES - view.misses_left, view.outcome);
  }

  function miss() {
    playSound("wrong");
    showPicture(Math.min(misses + 1, MAX_MISSES), null);
    return art.picture.miss(misses);
  }

  /** @param {View} view */
  function hit({ pattern }) {
    playSound("right");
    return tiles.reveal({ pattern, word: null });
  }

  /** @param {"won" | "lost"} ending @param {Scene<View>} next */
  async function end(ending, next) {
    await tiles.reveal(next.view);
    drawStage(next);
    playSound(ending === "won" ? "win" : "lose");
    if (ending === "won") confetti(element);
    await Promise.all([art.picture.end(ending), pop(verdict)]);
  }

  return {
    element,
    controls: h("div", { class: "hm-controls" }, keys.element, bar.element),
    draw(scene) {
      drawStage(scene);
      keys.draw(scene);
      coach.draw(scene);
      bar.show(movesOf(scene, host));
    },
    async animate(event, next) {
      switch (event.type) {
        case "word_dealt":
          if (next.view.marks.length > 0 || next.view.outcome) return;
          drawStage(next);
          playSound("shuffle");
          await Promise.all([art.picture.enter(), tiles.enter()]);
          break;
        case "word_replaced":
          tiles.draw({ pattern: Array(event.length).fill(null), word: null });
          toast(t("hangman.said.replaced"));
          await tiles.enter();
          break;
        case "letter_guessed":
          await (event.positions.length > 0 ? hit(next.view) : miss());
          break;
        case "hint_given":
          await Promise.all([miss(), tiles.reveal({ pattern: next.view.pattern, word: null })]);
          break;
        case "word_guessed":
          await (event.right ? hit(next.view) : miss());
          break;
        case "word_revealed":
          if (next.view.outcome) await end(event.outcome, next);
      }
    },
  };
}
