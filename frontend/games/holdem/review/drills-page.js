/** One decision after another: the reader's own mistakes, or push or fold. The address holds the drill. */

/** @import { SuggestedMove } from "../types.js" */
/** @import { Situation } from "./types.js" */
import { api, isProblem } from "../../../base/api.js";
import { t } from "../../../base/i18n.js";
import { ensurePlayer } from "../../../shell/player.js";
import { setAddress } from "../../../shell/router.js";
import { actionBar } from "../../../ui/action-bar.js";
import { linkButton } from "../../../ui/button.js";
import { segmented } from "../../../ui/controls.js";
import { fill, h } from "../../../ui/dom.js";
import { icon } from "../../../ui/icons.js";
import { guardSecondTap } from "../../../ui/second-tap.js";
import { playSound } from "../../../ui/sound.js";
import { emptyState, notice } from "../../../ui/states.js";
import { moveName, sentenceOf } from "../reasons.js";
import { bigBlinds, cardsOf, loadReviewAssets, optionsOf, placeOf, stakesOf } from "./parts.js";

/** @typedef {{ id: string, situation: Situation, choices: SuggestedMove[] }} Question */

const DRILLS = ["push_fold", "mistakes"];

/** The betting so far, a street to a line. @param {Situation} situation */
function storyOf(situation) {
  const { moves, seat } = situation;
  /** @param {Situation["moves"][number]} move */
  function told({ kind, bet, paid, all_in, seat: mover }) {
    const name = placeOf(situation, mover);
    const move = t(`holdem.log.${kind}${mover === seat ? ".you" : ""}`, { name, bet, paid });
    return t(all_in ? "holdem.log.move_all_in" : "holdem.log.move", { move });
  }
  const staying = moves.filter(({ kind, street }) => kind !== "fold" || street !== "preflop");
  return [...new Set(staying.map(({ street }) => street))].map((street) => {
    const line = staying.filter((move) => move.street === street).map(told);
    return h("small", {}, h("b", {}, t(`review.street.${street}`)), ` ${line.join(" ")}`);
  });
}

/** @param {Situation} situation */
function tableOf(situation) {
  const { seat, stack, big_blind, rivals } = situation;
  const place = placeOf(situation, seat);
  return [
    cardsOf(situation),
    h("b", {}, stakesOf(situation)),
    h("span", {}, t("review.drill.you", { place, stack: bigBlinds(stack / big_blind), count: rivals })),
    storyOf(situation),
  ];
}

/** @param {SuggestedMove} move @param {Situation} situation @param {string} drill */
const nameOf = (move, { to_call }, drill) =>
  drill === "push_fold" && move.amount ? t("holdem.move.all_in") : moveName(move, to_call);

/** @param {Question} question @param {string} drill @param {number} choice @param {any} mark The server's. */
function verdictOf({ id, situation }, drill, choice, mark) {
  const { to_call, seat } = situation;
  const { right, cost, options, reason, played, best, basis } = mark;
  const advised = nameOf(best, situation, drill);
  const verdict = t(`review.drill.${right ? "right" : "wrong"}`, {
    best: advised.toLowerCase(),
    cost: bigBlinds(cost),
  });
  const href = `holdem/push-fold?stack=${id.split(".")[1]}&seat=${seat ? "small" : "big"}`;
  return h(
    "div",
    { class: "panel rv-decision", "data-grade": right ? "best" : "mistake" },
    h("p", { class: "rv-verdict" }, icon(right ? "check" : "close"), h("b", {}, verdict)),
    reason && h("p", {}, sentenceOf(reason, advised)),
    optionsOf(
      options,
      (move) => nameOf(move, situation, drill),
      (_, at) => at === choice,
    ),
    played
      ? h(
          "small",
          { class: "muted" },
          t("review.drill.played", {
            move: moveName(played, to_call).toLowerCase(),
            basis: t(`review.basis.${basis}`).toLowerCase(),
          }),
        )
      : linkButton({ label: t("review.drill.chart"), icon: "grid", href }),
  );
}

/** @type {import("../../../shell/types.js").Page} */
export default async function drillsPage({ query, signal }) {
  await Promise.all([loadReviewAssets(), ensurePlayer()]);
  const drill = segmented({
    label: t("review.drill.title"),
    hideLabel: true,
    value: DRILLS.find((name) => name === query.get("drill")) ?? DRILLS[0],
    options: DRILLS.map((value) => ({ value, label: t(`review.drill.${value}`) })),
    onChange: () => ask(),
  });
  const table = h("div", { class: "felt rv-mat", "aria-live": "polite" });
  const feedback = h("div", { class: "stack", role: "status" });
  const tally = h("p", { class: "muted" });
  const bar = actionBar();
  let latest = 0;

  /** Null if it failed, or if something else has been asked since. @param {string} path @param {object} body */
  async function send(path, body) {
    const mine = ++latest;
    bar.element.inert = true;
    try {
      const reply = await api.post(`holdem/drills/${path}`, { ...body, drill: drill.value }, { signal });
      if (mine !== latest) return null;
      const left = drill.value === "mistakes" && t("review.drill.left", { count: reply.mistakes_left });
      tally.textContent = [t("review.drill.score", reply.score), left].filter(Boolean).join(" · ");
      return reply;
    } catch (error) {
      if (signal.aborted || mine !== latest) return null;
      if (!isProblem(error)) throw error;
      fill(feedback, notice(error.message, "bad"));
      offerNext();
    } finally {
      if (mine === latest) bar.element.inert = false;
    }
  }

  /** @param {string} [after] */
  function offerNext(after) {
    const onClick = () => guardSecondTap(ask(after));
    bar.show([{ id: "next", label: t("review.drill.next"), key: "enter n", tone: "primary", onClick }]);
  }

  /** @param {string} [after] */
  async function ask(after) {
    if (!signal.aborted) setAddress(`holdem/drills?drill=${drill.value}`);
    const reply = await send("questions", { after });
    if (!reply) return;
    /** @type {Question | null} */
    const question = reply.question;
    const none = { icon: "check", title: t("review.drill.none"), text: t("review.drill.none_text") };
    fill(table, question ? tableOf(question.situation) : emptyState(none));
    fill(feedback, question && h("p", { class: "muted" }, t(`review.drill.${drill.value}.about`)));
    bar.show(question ? movesOf(question) : []);
    for (const part of [table, bar.element]) part.scrollIntoView({ block: "nearest" });
  }

  /** @param {Question} question */
  const movesOf = (question) =>
    question.choices.map((move, at) => ({
      id: `choice-${at}`,
      label: nameOf(move, question.situation, drill.value),
      key: `${at + 1}`,
      onClick: () => guardSecondTap(answer(question, at)),
    }));

  /** @param {Question} question @param {number} choice */
  async function answer(question, choice) {
    const mark = await send("answers", { id: question.id, choice });
    if (!mark) return;
    fill(feedback, verdictOf(question, drill.value, choice, mark));
    playSound(mark.right ? "right" : "wrong");
    offerNext(question.id);
    feedback.scrollIntoView({ block: "nearest" });
  }

  ask();
  const head = h("header", { class: "page-head" }, h("h1", {}, t("review.drill.title")));
  return h(
    "div",
    { class: "page rv-page rv-drills" },
    head,
    drill.element,
    table,
    bar.element,
    feedback,
    tally,
  );
}
