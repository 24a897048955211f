/** The part of a set-up that few tables need: the rest between hands, their number, and equal stacks. */

/** @import { Settings } from "../base/api-types.js" */
import { t } from "../base/i18n.js";
import { segmented, stepper, toggle } from "./controls.js";

const RESTS = [2, 10, 20];

/** @param {string} name */
const label = (name) => t(`ui.pace.${name}`);

/** @param {Settings} given @param {() => void} onChange */
export function paceFields(given, onChange) {
  return {
    rest: segmented({
      label: label("rest"),
      value: given.deal_seconds ?? null,
      options: [
        { value: null, label: label("usual_rest") },
        ...[...new Set([...RESTS, given.deal_seconds ?? RESTS[0]])].map((seconds) => ({
          value: seconds,
          label: t("ui.clock.seconds", { seconds }),
        })),
      ],
    }),
    limited: toggle({ label: label("limited"), value: Boolean(given.rounds), onChange }),
    rounds: stepper({ label: label("rounds"), min: 1, max: 1_000_000, step: 10, value: given.rounds ?? 50 }),
    reset: toggle({ label: label("reset"), hint: label("reset_hint"), value: Boolean(given.reset_stacks) }),
  };
}
