/** The coach at a practice table: a line above the moves, and the reasons beside the table. */

/** @import { TableHost } from "../../shell/types.js" */
/** @import { Advice, Scene, SuggestedMove, View } from "./types.js" */
import { isProblem } from "../../base/api.js";
import { percent, t } from "../../base/i18n.js";
import { linkButton } from "../../ui/button.js";
import { playingCard } from "../../ui/cards.js";
import { fill, h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { equityAddress } from "./equity/request.js";
import { offerOf } from "./reading.js";
import { briefly, comparisonOf, meaningOf, moveName, sentenceOf } from "./reasons.js";

/** @param {Advice} advice */
function outsOf({ outs, draws, outs_chance }) {
  if (outs.length === 0) return [];
  const lines = draws.map(({ category, cards }) =>
    h("div", { class: "holdem-outs" }, h("b", {}, t(`holdem.category.${category}`)), cards.map(playingCard)),
  );
  return [h("p", {}, t("holdem.coach.outs", { count: outs.length, share: percent(outs_chance) })), ...lines];
}

/** @param {Advice} advice @param {View} view */
function reasonsOf(advice, { hole_cards, board }) {
  const { action, reason, equity, range_equity, pot_odds, opponents, to_call, pot } = advice;
  const move = moveName(action, to_call);
  const priced = to_call > 0 && !["standing", "big_blinds"].includes(reason.measure);
  const href = equityAddress(hole_cards, board, opponents);
  return [
    h("h3", {}, t("holdem.coach.would", { move: move.toLowerCase() })),
    h("p", { class: "holdem-reason" }, sentenceOf(reason, move)),
    comparisonOf(reason),
    meaningOf(reason.measure),
    linkButton({ label: t("holdem.coach.calculator"), icon: "calculator", href }),
    reason.measure !== "equity" && h("p", {}, t("holdem.coach.suggested", { share: percent(range_equity) })),
    !reason.measure.startsWith("equity") && meaningOf("equity"),
    priced && h("p", {}, t("holdem.coach.price", { to_call, pot, share: percent(pot_odds) })),
    ...outsOf(advice),
    h("small", { class: "muted" }, t("holdem.coach.any_two", { count: opponents, share: percent(equity) })),
  ];
}

/**
 * @param {TableHost} host
 * @param {(move: SuggestedMove) => void} showAdvised Lights the coach's move, and sets its size.
 */
export function createCoach(host, showAdvised) {
  const line = h("p", { class: "holdem-coach-line", role: "status", hidden: true, onclick: host.openPanel });
  const reasons = h("div", { class: "stack" });
  const title = h("h2", { class: "eyebrow" }, t("holdem.coach.title"));
  const panel = h("section", { class: "panel stack holdem-coach", hidden: true }, title, reasons);
  /** @type {string | null | undefined} */
  let turn;

  /** @param {string} key */
  function say(key) {
    fill(line, icon("coach"), h("span", {}, t(key)));
    fill(reasons, h("p", { class: "muted" }, t("holdem.coach.about")));
  }

  /** @param {View} view */
  async function ask(view) {
    const asked = turn;
    try {
      /** @type {Advice | null} */
      const advice = await host.advice();
      if (!advice || asked !== turn) return;
      const move = moveName(advice.action, advice.to_call);
      fill(line, icon("coach"), h("b", {}, move), " ", h("span", {}, briefly(advice.reason)), icon("help"));
      fill(reasons, reasonsOf(advice, view));
      showAdvised(advice.action);
    } catch (error) {
      if (!isProblem(error)) throw error;
      if (asked === turn) say("holdem.coach.unavailable");
    }
  }

  return {
    line,
    panel,
    /** @param {Scene} scene */
    draw(scene) {
      const coached = Boolean(scene.session?.coached);
      line.hidden = panel.hidden = !coached;
      const pending = offerOf(scene, "fold") ? scene.session?.turn : null;
      if (!coached || pending === turn) return;
      turn = pending;
      say(pending ? "holdem.coach.thinking" : "holdem.coach.idle");
      if (pending) ask(scene.view);
    },
  };
}
