/** A league's set-up: how long a pairing is, and the rest folded away. */

/** @import { Form, Wish } from "../contract.js" */
import { number, t, worded } from "../../../base/i18n.js";
import { clockChoice } from "../../../ui/clock-choice.js";
import { segmented, stepper, toggle } from "../../../ui/controls.js";
import { h } from "../../../ui/dom.js";
import { partOf } from "./wording.js";

const USUAL_ROUNDS = [10, 20, 100, 1000];
const MOST_ROUNDS = 100_000;

/**
 * @param {Wish} wish
 * @returns {Promise<Form>}
 */
export default async function leagueForm({ id, from }) {
  const part = partOf(id);
  const was = from?.settings ?? { rounds: 20, turn_seconds: 30, approval: false };
  const rounds = worded(part.rounds);
  const usual = segmented({
    label: t("league.set_up.rounds", { rounds }),
    hint: t("league.set_up.rounds.hint"),
    value: was.rounds,
    options: USUAL_ROUNDS.map((value) => ({ value, label: number(value) })),
    onChange(value) {
      exact.value = value;
    },
  });
  const exact = stepper({
    label: t("league.set_up.exact", { rounds }),
    min: 1,
    max: MOST_ROUNDS,
    step: 2,
    value: was.rounds,
    onChange(value) {
      usual.value = value;
    },
  });
  const clock = clockChoice(was.turn_seconds, { optional: false });
  const approval = toggle({
    label: t("league.set_up.approval"),
    hint: t("league.set_up.approval.hint"),
    value: was.approval,
  });
  const options = part.options.map(({ name, label, value, ...bounds }) => ({
    name,
    control: stepper({ ...bounds, label: worded(label), value: was[name] ?? value }),
  }));
  return {
    main: [h("p", { class: "muted" }, t("league.set_up.about")), usual.element, approval.element],
    more: [exact.element, options.map(({ control }) => control.element), clock.element],
    settings: async () => ({
      ...was,
      ...Object.fromEntries(options.map(({ name, control }) => [name, control.value])),
      rounds: exact.value,
      turn_seconds: clock.value,
      approval: approval.value,
    }),
  };
}
