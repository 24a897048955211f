/** Walking a solved street: the actions so far, those on offer, and who plays what. */

/** @import { Action, Decision, Solved, Spot } from "./spot.js" */
import { announce } from "../../../base/announce.js";
import { percent, t } from "../../../base/i18n.js";
import { button } from "../../../ui/button.js";
import { fill, h } from "../../../ui/dom.js";
import { notice } from "../../../ui/states.js";
import { cardPicker } from "../equity/picker.js";
import { kindOf } from "./ranges/hands.js";
import { cardInText, strategyView, swatch } from "./strategy.js";

/** @typedef {{ spot: Spot, solved: Solved, before: string[] }} Street `before` is the line that led to it. */

const RARE = 0.002;
const BET_TONES = 4;

/** @param {Action} action */
const written = ({ type, amount }) => (amount ? `${type} ${amount}` : type);

/** @param {string} step */
export const isCard = (step) => /^[2-9TJQKA][cdhs]$/.test(step);

/** @param {string} step */
function wording(step) {
  const [type, amount] = step.split(" ");
  return t(`solver.action.${type}`, { amount: Number(amount) });
}

/**
 * Follows a line as far as the tree has it. With no `decision`, the betting of the street is over.
 * @param {Street} street
 * @param {string[]} wanted
 */
export function follow({ spot, solved }, wanted) {
  const at = (/** @type {string[]} */ steps) =>
    solved.decisions.find((each) => `${each.line}` === `${steps}`);
  /** @type {string[]} */
  const line = [];
  let reach = solved.weights;
  let bet = 0;
  for (const step of wanted) {
    const decision = at(line);
    const action = decision?.actions.find((each) => written(each) === step);
    if (!decision || !action) break;
    reach = reach.map((weights, player) =>
      player === decision.player ? weights.map((weight, hand) => weight * action.chances[hand]) : weights,
    );
    bet = action.amount || bet;
    line.push(step);
  }
  const decision = at(line);
  const goesOn = !decision && line.at(-1) !== "fold" && spot.board.length === 4 && bet < spot.stack;
  /** The river's spot, for the hands that have come this way. @param {string} card @returns {Spot} */
  const river = (card) => ({
    board: [...spot.board, card],
    ranges: reach.map((weights, player) =>
      Object.fromEntries(weights.map((weight, hand) => [solved.hands[player][hand], weight])),
    ),
    pot: spot.pot + 2 * bet,
    stack: spot.stack - bet,
    sizes: spot.sizes,
  });
  return { line, decision, reach, river: goesOn ? river : null };
}

/**
 * @param {(line: string[]) => void} go
 * @param {AbortSignal} signal
 * @param {string} [chosen] The kind of hand whose figures show at first.
 */
export function treeView(go, signal, chosen) {
  /** @type {string[]} */
  let walked = [];
  /** @type {string[]} */
  let dealt = [];
  const strategy = strategyView(t("solver.values"), chosen);
  const steps = h("nav", { class: "sv-steps", "aria-label": t("solver.steps") });
  const heading = h("h2", { tabindex: -1 });
  const actions = h("div", { class: "sv-actions" });
  const remark = h("div", { class: "sv-remark" });
  const proof = h("p", { class: "muted sv-proof" });
  const picker = cardPicker((card) => {
    if (picker.element.offsetParent && !dealt.includes(card)) go([...walked, card]);
  }, signal);

  /**
   * @param {Street} street
   * @param {Decision} decision
   * @param {number[]} reach
   */
  function showDecision({ spot, solved }, decision, reach) {
    const pot = spot.pot + decision.bets[0] + decision.bets[1];
    heading.textContent = t(`solver.to_act.${decision.player}`, { pot });
    const options = decision.actions.map((action, at) => {
      if (action.amount && action.amount === spot.stack)
        return { label: wording(`all_in ${action.amount}`), tone: "all-in" };
      return {
        label: wording(written(action)),
        tone: action.amount ? `bet-${(at - 1) % BET_TONES}` : action.type,
      };
    });
    fill(
      actions,
      decision.actions.map((action, at) => {
        const choice = button({
          label: options[at].label,
          detail: percent(action.share),
          onClick: () => go([...walked, written(action)]),
        });
        choice.prepend(swatch(options[at].tone));
        return choice;
      }),
    );
    if (decision.frequency < RARE) fill(remark, notice(t("solver.rare")));
    const most = Math.max(...reach) || 1;
    const holdings = solved.hands[decision.player].map((name, hand) => ({
      name,
      kind: kindOf(name),
      weight: reach[hand] / most,
      chances: decision.actions.map((action) => action.chances[hand]),
      values: decision.actions.map((action) => action.values[hand]),
    }));
    strategy.show(options, (kind) => holdings.filter((each) => each.kind === kind), spot.board);
  }

  const element = h(
    "div",
    { class: "sv-tree" },
    steps,
    heading,
    actions,
    remark,
    picker.element,
    strategy.element,
    proof,
  );
  return {
    element,
    focus: () => heading.focus({ preventScroll: true }),
    /**
     * @param {Street} street
     * @param {ReturnType<typeof follow>} place
     */
    show(street, { line, decision, reach, river }) {
      const { spot, solved, before } = street;
      [walked, dealt] = [[...before, ...line], spot.board];
      fill(
        steps,
        [t("solver.start"), ...walked.map((step) => (isCard(step) ? cardInText(step) : wording(step)))].map(
          (label, count) =>
            h(
              "button",
              {
                type: "button",
                "aria-current": count === walked.length ? "step" : null,
                onclick: () => go(walked.slice(0, count)),
              },
              label,
            ),
        ),
      );
      fill(remark);
      picker.element.hidden = !river;
      picker.show(spot.board);
      strategy.element.hidden = !decision;
      if (decision) showDecision(street, decision, reach[decision.player]);
      else {
        heading.textContent = t(
          `solver.end.${river ? "river" : line.at(-1) === "fold" ? "fold" : "showdown"}`,
        );
        fill(
          actions,
          button({ label: t("solver.back"), icon: "back", onClick: () => go(walked.slice(0, -1)) }),
        );
      }
      const chips = (/** @type {number} */ amount) => Math.round(amount * 10) / 10;
      const figures = {
        first: chips(solved.value),
        second: chips(spot.pot - solved.value),
        pot: spot.pot,
        error: percent(solved.exploitability / spot.pot, 2),
      };
      const sentences = [
        "worth",
        solved.converged ? "proof" : "unfinished",
        ...(before.length > 0 ? ["afresh"] : []),
      ];
      proof.textContent = sentences.map((name) => t(`solver.${name}`, figures)).join(" ");
      announce(heading.textContent ?? "");
    },
  };
}
