/** @import { Settings } from "../../base/api-types.js" */
import { t } from "../../base/i18n.js";
import { toggle } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { rulesForm } from "./rules-form.js";

/** @param {Settings} settings */
export function setUp(settings) {
  const rules = rulesForm(settings);
  const counting = toggle({
    label: t("blackjack.set_up.count_cards"),
    hint: t("blackjack.set_up.count_cards_hint"),
    value: settings.count_cards ?? false,
  });
  const practice = toggle({
    label: t("blackjack.set_up.practice"),
    hint: t("blackjack.set_up.practice_hint"),
    value: settings.practice ?? false,
    onChange(on) {
      counting.element.hidden = !on;
    },
  });
  counting.element.hidden = !practice.value;
  return {
    element: h(
      "div",
      { class: "stack" },
      rules.element,
      practice.element,
      counting.element,
      h("small", { class: "muted" }, t("blackjack.set_up.ranked")),
    ),
    settings: () => ({
      ...rules.choice(),
      practice: practice.value,
      count_cards: practice.value && counting.value,
    }),
  };
}
