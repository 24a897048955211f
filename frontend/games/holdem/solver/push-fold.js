/** Heads-up push or fold, by stack. The address holds the stack and the seat. */

import { api } from "../../../base/api.js";
import { percent, signed, t } from "../../../base/i18n.js";
import { setAddress } from "../../../shell/router.js";
import { segmented, stepper } from "../../../ui/controls.js";
import { fill, h } from "../../../ui/dom.js";
import { refusalSlot } from "../../../ui/refusal.js";
import { loadSolverAssets, solverFrame } from "./frame.js";
import { strategyView, swatch } from "./strategy.js";

/** The answer's fields for each seat, and how its two options look. */
const SEATS = {
  small: { move: "shove", fold: "small_blind_fold_value", tone: "all-in" },
  big: { move: "call", fold: "big_blind_fold_value", tone: "call" },
};

/** @type {import("../../../shell/types.js").Page} */
export default async function pushFoldPage({ query, signal }) {
  await loadSolverAssets();
  const stack = stepper({
    label: t("solver.push.stack"),
    value: Number(query.get("stack") ?? 10),
    min: 1,
    max: 50,
    onChange: show,
  });
  const seat = segmented({
    label: t("solver.push.seat"),
    hideLabel: true,
    value: /** @type {keyof typeof SEATS} */ (query.get("seat") === "big" ? "big" : "small"),
    options: /** @type {const} */ (["small", "big"]).map((value) => ({
      value,
      label: t(`solver.push.${value}`),
    })),
    onChange: show,
  });
  const refusal = refusalSlot();
  const legend = h("p", { class: "sv-legend", role: "status" });
  const worth = h("p", { class: "muted sv-proof" });
  const strategy = strategyView(t("solver.push.values"));

  function show() {
    const asked = { stack: stack.value, seat: seat.value };
    return refusal.attempt(async () => {
      const answer = await api.get("holdem/push-fold", { query: { stack: asked.stack } });
      if (signal.aborted || asked.stack !== stack.value || asked.seat !== seat.value) return;
      setAddress(`holdem/push-fold?stack=${asked.stack}&seat=${asked.seat}`);
      const { move, fold, tone } = SEATS[asked.seat];
      const options = [
        { label: t(`solver.push.${move}`), tone },
        { label: t("solver.action.fold"), tone: "fold" },
      ];
      const shares = [answer[`${move}_share`], 1 - answer[`${move}_share`]];
      fill(
        legend,
        options.map((option, at) =>
          h("span", {}, swatch(option.tone), `${option.label} ${percent(shares[at], 1)} `),
        ),
      );
      worth.textContent = t("solver.push.worth", { value: signed(answer.value, 3) });
      strategy.show(options, (name) => [
        {
          name,
          weight: 1,
          chances: [answer[move][name], 1 - answer[move][name]],
          values: [answer[`${move}_values`][name], answer[fold]],
        },
      ]);
    });
  }

  await show();
  const controls = h("div", { class: "sv-controls" }, stack.element, seat.element);
  const content = h("div", { class: "sv-tree" }, controls, refusal.element, legend, strategy.element, worth);
  return solverFrame(
    "push-fold",
    ["push", "kinds", "mix"],
    h("div", { class: "sv-answer sv-alone panel" }, content),
  );
}
