/** The panel in which a table is set up, for one or with friends. */

/** @import { Settings } from "../../base/api-types.js" */
import { t } from "../../base/i18n.js";
import { clockChoice } from "../../ui/clock-choice.js";
import { segmented, stepper, toggle } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { paceFields } from "../../ui/pace-fields.js";
import { rulesForm } from "./rules-form.js";
import { isShared } from "./shared/reading.js";

const MOST_SEATS = 7;
const MOST_CHIPS = 10 ** 9;

/** @param {string} name */
const label = (name) => t(`blackjack.set_up.${name}`);

/** @param {Settings} given */
function soloPart(given) {
  const counting = toggle({
    label: label("count_cards"),
    hint: label("count_cards_hint"),
    value: given.count_cards ?? false,
  });
  const practice = toggle({
    label: label("practice"),
    hint: label("practice_hint"),
    value: given.practice ?? false,
    onChange(on) {
      counting.element.hidden = !on;
    },
  });
  counting.element.hidden = !practice.value;
  const ranked = h("small", { class: "muted" }, label("ranked"));
  return {
    element: h("div", { class: "stack" }, practice.element, counting.element, ranked),
    settings: () => ({ practice: practice.value, count_cards: practice.value && counting.value }),
  };
}

/** @param {Settings} given */
function sharedPart(given) {
  const seats = stepper({ label: label("seats"), min: 2, max: MOST_SEATS, value: given.seats ?? MOST_SEATS });
  const clock = clockChoice(given.turn_seconds === undefined ? 30 : given.turn_seconds);
  const stack = stepper({
    label: label("stack"),
    min: 10,
    max: MOST_CHIPS,
    step: 500,
    value: given.stack ?? 1000,
  });
  const pace = paceFields(given, refresh);
  function refresh() {
    pace.rounds.element.hidden = !pace.limited.value;
  }
  refresh();
  const rare = [stack, ...Object.values(pace)].map(({ element }) => element);
  const more = h("details", {}, h("summary", {}, t("ui.pace")), h("div", { class: "stack" }, rare));
  return {
    element: h("div", { class: "stack" }, seats.element, clock.element, more),
    settings: () => ({
      seats: seats.value,
      turn_seconds: clock.value,
      stack: stack.value,
      deal_seconds: pace.rest.value,
      rounds: pace.limited.value ? pace.rounds.value : null,
      reset_stacks: pace.reset.value,
    }),
  };
}

/** @param {Settings} settings */
export function setUp(settings) {
  const rules = rulesForm(settings);
  const [solo, shared] = [soloPart(settings), sharedPart(isShared(settings) ? settings : {})];
  const company = segmented({
    label: label("company"),
    hideLabel: true,
    tiles: true,
    value: isShared(settings),
    onChange: refresh,
    options: [
      { value: false, label: label("solo"), detail: label("solo_detail"), icon: "user" },
      { value: true, label: label("friends"), detail: label("friends_detail"), icon: "users" },
    ],
  });
  function refresh() {
    solo.element.hidden = company.value;
    shared.element.hidden = !company.value;
  }
  refresh();
  return {
    element: h("div", { class: "stack" }, company.element, rules.element, solo.element, shared.element),
    settings: () => ({ ...rules.choice(), ...(company.value ? shared : solo).settings() }),
  };
}
