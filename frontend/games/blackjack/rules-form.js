/** Choosing a preset and changing its rules, for a table or for the tools. */

/** @import { Control } from "../../ui/controls.js" */
/** @import { RuleChoice } from "./types.js" */
import { isProblem } from "../../base/api.js";
import { number, percent, t } from "../../base/i18n.js";
import { segmented, stepper, toggle } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { loadingState, notice } from "../../ui/states.js";
import { presetRules } from "./choice.js";

const PRESETS = ["casino", "classic", "maverick"];
const PENETRATIONS = [0, 0.5, 0.65, 0.75, 0.9];

/**
 * @param {Record<string, any>} rules
 * @returns {Record<string, Control<any>>}
 */
function ruleControls(rules) {
  const named = (/** @type {string} */ name) => ({
    label: t(`blackjack.set_up.${name}`),
    value: rules[name],
  });
  const depths = [...new Set([...PENETRATIONS, rules.penetration])].sort();
  return {
    decks: stepper({ ...named("decks"), min: 1, max: 8 }),
    hit_soft_17: toggle(named("hit_soft_17")),
    surrender: toggle(named("surrender")),
    double_after_split: toggle(named("double_after_split")),
    max_hands: segmented({
      ...named("max_hands"),
      options: [1, 2, 3, 4].map((value) => ({
        value,
        label: value > 1 ? number(value) : t("blackjack.rule.no_splits"),
      })),
    }),
    blackjack_pays: segmented({
      ...named("blackjack_pays"),
      options: [
        { value: 1.5, label: "3:2" },
        { value: 1.2, label: "6:5" },
      ],
    }),
    penetration: segmented({
      ...named("penetration"),
      hint: t("blackjack.set_up.penetration_hint"),
      options: depths.map((value) => ({ value, label: percent(value) })),
    }),
  };
}

/**
 * @param {RuleChoice} initial
 * @param {{ open?: boolean }} [options] Whether the rules start unfolded.
 */
export function rulesForm(initial, { open = false } = {}) {
  const fields = h("div", { class: "stack" }, loadingState());
  /** @type {Record<string, Control<any>>} */
  let controls = {};
  let changes = initial.rules;

  const preset = segmented({
    label: t("blackjack.set_up.preset"),
    tiles: true,
    value: initial.preset ?? "casino",
    options: PRESETS.map((value) => ({
      value,
      label: t(`blackjack.preset.${value}`),
      detail: t(`blackjack.preset.${value}_detail`),
    })),
    onChange() {
      changes = {};
      showRules();
    },
  });

  async function showRules() {
    controls = {};
    try {
      controls = ruleControls({ ...(await presetRules(preset.value)), ...changes });
    } catch (error) {
      if (!isProblem(error)) throw error;
      return fill(fields, notice(error.message, "bad"));
    }
    controls.double_after_split.element.hidden = preset.value !== "casino";
    fill(
      fields,
      Object.values(controls).map(({ element }) => element),
    );
  }
  showRules();

  const folded = h("details", { open }, h("summary", {}, t("blackjack.set_up.house_rules")), fields);
  return {
    element: h("div", { class: "stack" }, preset.element, folded),
    /** @returns {RuleChoice} */
    choice() {
      const chosen = Object.entries(controls).map(([name, { value }]) => [name, value]);
      return { preset: preset.value, rules: { ...changes, ...Object.fromEntries(chosen) } };
    },
  };
}
