/** The panel in which a table is set up, against the house or for a poker night. */

/** @import { Settings } from "../../base/api-types.js" */
/** @import { SetUp } from "../../shell/types.js" */
import { number, t } from "../../base/i18n.js";
import { clockChoice } from "../../ui/clock-choice.js";
import { segmented, stepper, toggle } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { paceFields } from "../../ui/pace-fields.js";

const DEFAULTS = { seats: 6, bot_level: "medium", stack: 2000, small_blind: 10, big_blind: 20, ante: 0 };
export const MOST_SEATS = 9;
const MOST_CHIPS = 10 ** 9;

/** @param {string} name */
const label = (name) => t(`holdem.set_up.${name}`);

/** @param {string} value @param {(level: string) => unknown} [onChange] */
export const botLevelChoice = (value, onChange) =>
  segmented({
    label: label("level"),
    value,
    onChange,
    options: ["easy", "medium", "hard"].map((level) => ({ value: level, label: label(level) })),
  });

/** @param {Settings} given @param {() => void} onChange */
function companyFields(given, onChange) {
  const shared = given.seats - (given.bots ?? given.seats - 1) > 1;
  return {
    shared: segmented({
      label: label("company"),
      hideLabel: true,
      tiles: true,
      value: shared,
      onChange,
      options: [
        { value: false, label: label("solo"), detail: label("solo_detail"), icon: "bot" },
        { value: true, label: label("friends"), detail: label("friends_detail"), icon: "users" },
      ],
    }),
    seats: stepper({ label: label("seats"), min: 2, max: MOST_SEATS, value: given.seats, onChange }),
    bots: stepper({
      label: label("bots"),
      hint: label("bots_hint"),
      min: 0,
      max: MOST_SEATS - 2,
      value: shared ? given.bots : 0,
      onChange,
    }),
    level: botLevelChoice(given.bot_level),
    practice: toggle({
      label: label("practice"),
      hint: label("practice_hint"),
      value: Boolean(given.practice),
    }),
    clock: clockChoice(shared && given.turn_seconds !== undefined ? given.turn_seconds : 30),
  };
}

/** @param {Settings} given @param {() => void} onChange */
function chipFields(given, onChange) {
  /** @param {string} name @param {number} min @param {number} step @param {(value: number) => void} [follow] */
  const chips = (name, min, step, follow) =>
    stepper({
      label: label(name),
      min,
      max: MOST_CHIPS,
      step,
      value: given[name],
      onChange: (value) => {
        follow?.(value);
        onChange();
      },
    });
  const big = chips("big_blind", 1, 5, (value) => {
    small.value = Math.min(small.value, value);
  });
  const small = chips("small_blind", 1, 5, (value) => {
    big.value = value * 2;
  });
  return {
    stack: chips("stack", 1, 500),
    small,
    big,
    ante: chips("ante", 0, 1),
  };
}

/** The stakes that a host can change, unless they rise by themselves. @param {Settings} settings @returns {SetUp | null} */
export function terms(settings) {
  if (settings.blinds_rise_every) return null;
  const { small, big, ante } = chipFields(settings, () => {});
  return {
    element: h("div", { class: "stack" }, small.element, big.element, ante.element),
    settings: () => ({ small_blind: small.value, big_blind: big.value, ante: ante.value }),
  };
}

/** @param {Settings} settings @returns {SetUp} */
export function setUp(settings) {
  const given = { ...DEFAULTS, ...settings };
  const company = companyFields(given, refresh);
  const chips = chipFields(given, refresh);
  const format = paceFields(given, refresh);
  const depth = h("small", { class: "muted" });
  const bots = h("div", { class: "stack" }, company.bots.element, company.level.element);

  function refresh() {
    const shared = company.shared.value;
    company.bots.value = Math.min(company.bots.value, company.seats.value - 2);
    company.bots.element.hidden = company.clock.element.hidden = !shared;
    company.practice.element.hidden = shared;
    // Alone, the bots are the game. With friends, the chips matter more.
    const next = shared ? more : company.practice.element;
    if (bots.nextSibling !== next) next.before(bots);
    format.rest.element.hidden = !shared;
    format.rounds.element.hidden = !format.limited.value;
    depth.textContent = t("holdem.set_up.depth", {
      blinds: number(chips.stack.value / chips.big.value, { maximumFractionDigits: 1 }),
    });
  }

  /** @param {Record<string, { element: HTMLElement }>} fields */
  const elementsOf = (fields) => Object.values(fields).map(({ element }) => element);
  const heading = h("div", {}, h("h3", {}, label("chips")), depth);
  const more = h(
    "details",
    { open: Boolean(settings.rounds || settings.reset_stacks) || typeof settings.deal_seconds === "number" },
    h("summary", {}, t("ui.pace")),
    h("div", { class: "stack" }, elementsOf(format)),
  );

  const { shared, seats, practice, clock } = company;
  const first = elementsOf({ shared, seats, practice, clock });
  const element = h("div", { class: "stack holdem-set-up" }, first, heading, elementsOf(chips), more);
  refresh();

  return {
    element,
    settings: () => ({
      seats: company.seats.value,
      bot_level: company.level.value,
      stack: chips.stack.value,
      small_blind: chips.small.value,
      big_blind: chips.big.value,
      ante: chips.ante.value,
      rounds: format.limited.value ? format.rounds.value : null,
      reset_stacks: format.reset.value,
      ...(company.shared.value
        ? { bots: company.bots.value, turn_seconds: company.clock.value, deal_seconds: format.rest.value }
        : { practice: company.practice.value }),
    }),
  };
}
