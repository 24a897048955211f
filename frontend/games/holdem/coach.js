/** The coach at a practice table: a line above the moves, and the reasons beside the table. */

/** @import { TableHost } from "../../shell/types.js" */
/** @import { Advice, Scene } from "./types.js" */
import { isProblem } from "../../base/api.js";
import { percent, t } from "../../base/i18n.js";
import { playingCard } from "../../ui/cards.js";
import { barChart } from "../../ui/charts.js";
import { fill, h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { offerOf } from "./reading.js";

/** @param {Advice} advice */
const pickOf = ({ action, to_call }) => t(`holdem.coach.${action.type}`, { chips: action.amount ?? to_call });

/** @param {Advice} advice */
function summaryOf({ equity, pot_odds, outs, action }) {
  // By the bare figures this would be a call, so the line must say why it is not.
  if (action.type === "fold" && equity > pot_odds)
    return t("holdem.coach.expect_stronger", { share: percent(equity) });
  const facts = [
    t("holdem.coach.equity_short", { share: percent(equity) }),
    pot_odds > 0 && t("holdem.coach.needed_short", { share: percent(pot_odds) }),
    outs.length > 0 && t("holdem.coach.outs_short", { count: outs.length }),
  ];
  return facts.filter(Boolean).join(" · ");
}

/** @param {Advice} advice */
function outsOf({ outs, draws, outs_chance }) {
  if (outs.length === 0) return [];
  const lines = draws.map(({ category, cards }) =>
    h("div", { class: "holdem-outs" }, h("b", {}, t(`holdem.category.${category}`)), cards.map(playingCard)),
  );
  return [h("p", {}, t("holdem.coach.outs", { count: outs.length, share: percent(outs_chance) })), ...lines];
}

/** @param {Advice} advice */
function reasonsOf(advice) {
  const { equity, pot_odds, opponents, to_call, pot } = advice;
  const bars = [{ label: t("holdem.coach.equity"), value: equity, text: percent(equity), best: true }];
  if (to_call)
    bars.push({ label: t("holdem.coach.needed"), value: pot_odds, text: percent(pot_odds), best: false });
  return [
    barChart({ label: t("holdem.coach.title"), bars, max: 1 }),
    h("p", {}, t("holdem.coach.against", { count: opponents, share: percent(equity) })),
    h(
      "p",
      {},
      to_call ? t("holdem.coach.price", { to_call, pot, share: percent(pot_odds) }) : t("holdem.coach.free"),
    ),
    ...outsOf(advice),
    h("small", { class: "muted" }, t("holdem.coach.caveat")),
  ];
}

/**
 * @param {TableHost} host
 * @param {(chips: number) => void} chooseSize Sets the bet that the coach would make.
 */
export function createCoach(host, chooseSize) {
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

  async function ask() {
    const asked = turn;
    try {
      /** @type {Advice | null} */
      const advice = await host.advice();
      if (!advice || asked !== turn) return;
      fill(line, icon("coach"), h("b", {}, pickOf(advice)), " ", h("span", {}, summaryOf(advice)));
      fill(
        reasons,
        h("h3", {}, t("holdem.coach.would", { move: pickOf(advice).toLowerCase() })),
        reasonsOf(advice),
      );
      if (advice.action.amount) chooseSize(advice.action.amount);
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
      if (pending) ask();
    },
  };
}
