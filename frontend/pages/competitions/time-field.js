/** A competition's start or closing time, on this device's clock. */

import { Problem } from "../../base/api.js";
import { t } from "../../base/i18n.js";
import { textField } from "../../ui/controls.js";

const REFUSALS = { starts_at: "bad_start_time", closes_at: "bad_closes_at" };

/** @param {string | null} time */
function onThisClock(time) {
  const offset = time ? new Date(time).getTimezoneOffset() * 60_000 : 0;
  return time ? new Date(Date.parse(time) - offset).toISOString().slice(0, 16) : "";
}

/**
 * @param {keyof typeof REFUSALS} name
 * @param {string | null} time
 */
export function timeField(name, time) {
  const [label, hint] = [t(`competition.set_up.${name}`), t(`competition.set_up.${name}.hint`)];
  const attributes = { type: "datetime-local" };
  const { element, input } = textField({ label, hint, value: onThisClock(time), attributes });
  return {
    element,
    /** Undefined if it is as it `was`, since that time may have passed. */
    read(was = time) {
      if (input.validity.badInput) throw new Problem(422, { code: REFUSALS[name] });
      if (input.value === onThisClock(was)) return undefined;
      return input.value ? new Date(input.value).toISOString() : null;
    },
  };
}
