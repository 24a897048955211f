/** The settings of a new table. */

/** @import { Settings } from "../../base/api-types.js" */
import { number, t } from "../../base/i18n.js";
import { segmented, toggle } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";

const ICONS = { random: "chip", adaptive: "eye", player: "users" };

/**
 * The usual values, with the present one among them if it was set through the API, and null last.
 * @param {number[]} usual
 * @param {number | null} present
 */
const choicesOf = (usual, present) => [
  ...[...new Set([...usual, present ?? usual[0]])].sort((one, other) => one - other),
  null,
];

/** @param {Settings} settings */
export function setUp(settings) {
  const { opponent: against = "random", first_to: wins = null, practice = false } = settings;
  const seconds = against === "player" && "turn_seconds" in settings ? settings.turn_seconds : 30;

  const opponent = segmented({
    label: t("rps.set_up.opponent"),
    value: against,
    tiles: true,
    options: Object.entries(ICONS).map(([value, icon]) => ({
      value,
      icon,
      label: t(`rps.opponent.${value}`),
      detail: t(`rps.set_up.${value}`),
    })),
    onChange: showWhatApplies,
  });
  const firstTo = segmented({
    label: t("rps.set_up.first_to"),
    value: wins,
    options: choicesOf([1, 3, 5, 10], wins).map((value) => ({
      value,
      label: value ? number(value) : t("rps.set_up.endless"),
    })),
  });
  const clock = segmented({
    label: t("rps.set_up.clock"),
    hint: t("rps.set_up.clock_hint"),
    value: seconds,
    options: choicesOf([10, 30, 60], seconds).map((value) => ({
      value,
      label: value ? t("rps.set_up.seconds", { seconds: value }) : t("rps.set_up.no_clock"),
    })),
  });
  const coach = toggle({ label: t("rps.set_up.coach"), hint: t("rps.set_up.ranked"), value: practice });

  function showWhatApplies() {
    coach.element.hidden = opponent.value === "player";
    clock.element.hidden = !coach.element.hidden;
  }
  showWhatApplies();

  return {
    element: h(
      "div",
      { class: "stack rps-set-up" },
      opponent.element,
      firstTo.element,
      clock.element,
      coach.element,
    ),
    settings: () => ({
      opponent: opponent.value,
      first_to: firstTo.value,
      ...(opponent.value === "player" ? { turn_seconds: clock.value } : { practice: coach.value }),
    }),
  };
}
