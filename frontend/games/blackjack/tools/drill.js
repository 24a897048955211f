/** One question after another, on a small felt. A right answer moves on; a wrong one waits to be read. */

/** @import { Grade, Play, Question, RuleChoice } from "../types.js" */
import { announce } from "../../../base/announce.js";
import { api, isProblem } from "../../../base/api.js";
import { t } from "../../../base/i18n.js";
import { actionBar } from "../../../ui/action-bar.js";
import { fill, h } from "../../../ui/dom.js";
import { icon } from "../../../ui/icons.js";
import { pause, pop, shake } from "../../../ui/motion.js";
import { guardSecondTap } from "../../../ui/second-tap.js";
import { playSound } from "../../../ui/sound.js";
import { emptyState } from "../../../ui/states.js";
import { explanation } from "../explain.js";
import { playMoves } from "../plays.js";
import { createSpot } from "../spot.js";
import { costText, playName, situationName } from "../wording.js";

/** A past mistake may come from a table with other rules. @param {Question} question */
function mistakeNote({ cost, preset, rules = {} }) {
  if (cost === null) return null;
  const table = [
    t(`blackjack.preset.${preset}`),
    t("blackjack.rule.decks", { count: Number(rules.decks) }),
    rules.hit_soft_17 && t("blackjack.rule.hits_soft_17"),
    preset === "casino" && !rules.double_after_split && t("blackjack.rule.no_das"),
  ];
  return [t("blackjack.drills.cost", { cost: costText(cost) }), h("br"), table.filter(Boolean).join(" · ")];
}

/** @param {Grade} grade */
const verdictText = ({ correct, played, advice }) =>
  t(correct ? "blackjack.drills.right" : "blackjack.drills.wrong", {
    situation: situationName(advice.situation),
    played: playName(played).toLowerCase(),
  });

/**
 * @param {RuleChoice} choice
 * @param {AbortSignal} signal
 * @param {(grade: Grade) => unknown} onGraded
 */
export function createDrill(choice, signal, onGraded) {
  const [dealer, hand] = [createSpot("dealer"), createSpot("hand")];
  const [main, occasional] = [actionBar(), actionBar()];
  occasional.element.setAttribute("aria-label", t("blackjack.more_plays"));
  const note = h("small", { class: "bj-drill-note" });
  const cards = h("div", { class: "bj-drill-cards" });
  const moves = h("div", { class: "bj-moves" }, occasional.element, main.element);
  const table = h("div", { class: "bj-drill night" }, h("div", { class: "bj-mat felt" }, cards, note), moves);
  const feedback = h(
    "div",
    { class: "bj-feedback" },
    h("p", { class: "muted" }, t("blackjack.drills.prompt")),
  );
  let drill = "";
  /** The question that an answer would be for. @type {Question | null} */
  let open = null;
  let asked = 0;

  /** @param {string} [after] */
  async function ask(after) {
    const mine = ++asked;
    open = null;
    try {
      const { question } = await api.post(
        "blackjack/drills/questions",
        { ...choice, drill, after },
        { signal },
      );
      if (mine !== asked) return;
      if (question) return show(question);
      showNothing("check", t("blackjack.drills.none"), t("blackjack.drills.none_text"));
    } catch (error) {
      if (!isProblem(error)) throw error;
      showNothing("warning", t("blackjack.drills.failed"), error.message);
      if (error.passing) main.show([nextMove(after)]);
    }
  }

  /** @param {string} picture @param {string} title @param {string} text */
  function showNothing(picture, title, text) {
    fill(cards, emptyState({ icon: picture, title, text }));
    fill(note);
    occasional.show([]);
    main.show([]);
  }

  /** @param {Question} question */
  function show(question) {
    open = question;
    dealer.show({ cards: [question.upcard, null], total: 0, soft: false }, false);
    hand.show({ ...question, cards: question.hand }, true);
    fill(cards, dealer.element, hand.element);
    cards.dataset.situation = question.situation;
    fill(note, mistakeNote(question));
    const offered = playMoves(question.plays, (play) => guardSecondTap(answer(play)));
    occasional.show(offered.occasional);
    main.show(offered.main);
    table.scrollIntoView({ block: "nearest" });
    announce(situationName(question.situation));
    playSound("card");
    pop(hand.element);
  }

  /** @param {string} [after] */
  const nextMove = (after) => ({
    id: "next",
    label: t("blackjack.drills.next"),
    key: "enter space",
    tone: /** @type {const} */ ("primary"),
    onClick: () => guardSecondTap(ask(after)),
  });

  /** @param {Play} play */
  async function answer(play) {
    if (!open) return;
    const [question, mine] = [open, asked];
    const { preset, rules, hand, upcard, plays, situation } = question;
    open = null;
    /** @type {Grade} */
    const grade = await api
      .post("blackjack/drills/answers", { preset, rules, hand, upcard, plays, play }, { signal })
      .catch((error) => {
        if (mine === asked) open = question;
        throw error;
      });
    onGraded(grade);
    if (mine !== asked) return;
    showVerdict(grade);
    if (grade.correct) {
      await pause(350);
      if (mine === asked) await ask(situation);
    } else {
      occasional.show([]);
      main.show([nextMove(situation)]);
    }
  }

  /** @param {Grade} grade */
  function showVerdict(grade) {
    const verdict = verdictText(grade);
    const mark = h("span", { class: "bj-mark" }, icon(grade.correct ? "check" : "close"));
    feedback.dataset.correct = `${grade.correct}`;
    fill(
      feedback,
      h("div", { class: "bj-grade-head" }, mark, h("b", {}, verdict)),
      explanation(grade.advice),
    );
    announce(grade.correct ? verdict : `${verdict} ${playName(grade.advice.best)}.`);
    playSound(grade.correct ? "right" : "wrong");
    if (grade.correct) return;
    shake(hand.element);
    fill(
      note,
      h("span", { class: "plaque lost" }, t("blackjack.drills.best", { best: playName(grade.advice.best) })),
    );
    feedback.scrollIntoView({ block: "nearest" });
  }

  return {
    table,
    feedback,
    /** @param {string} chosen */
    start(chosen) {
      drill = chosen;
      return ask();
    },
  };
}
