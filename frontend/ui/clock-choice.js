/** How long a turn lasts. */

import { t } from "../base/i18n.js";
import { segmented } from "./controls.js";

const USUAL = [15, 30, 60, 120];

/** @param {number | null} value Seconds, which need not be among the usual ones; null is no clock. */
export const clockChoice = (value, { optional = true, label = t("ui.clock") } = {}) =>
  segmented({
    label,
    value,
    options: [
      ...[...new Set([...USUAL, value ?? USUAL[0]])]
        .sort((one, other) => one - other)
        .map((seconds) => ({ value: seconds, label: t("ui.clock.seconds", { seconds }) })),
      ...(optional ? [{ value: null, label: t("ui.clock.none") }] : []),
    ],
  });
