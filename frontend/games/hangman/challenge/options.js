/** What a maker can choose about a challenge, when making it and afterwards. */

import { t } from "../../../base/i18n.js";
import { textField, toggle } from "../../../ui/controls.js";

/** As a `datetime-local` field holds it. @param {string} time */
function localTime(time) {
  const moment = new Date(time);
  return new Date(moment.getTime() - moment.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

/** @param {{ shuffle: boolean, hints: boolean }} settings @param {string | null} closesAt */
export function challengeOptions(settings, closesAt) {
  const shuffle = toggle({ label: t("hangman.option.shuffle"), value: settings.shuffle });
  const hints = toggle({ label: t("hangman.option.hints"), value: settings.hints });
  const before = closesAt ? localTime(closesAt) : "";
  const closing = textField({
    label: t("hangman.option.closes"),
    value: before,
    attributes: { type: "datetime-local", max: "9999-12-31T23:59" },
  });
  return {
    elements: [shuffle.element, hints.element, closing.element],
    settings: () => ({ shuffle: shuffle.value, hints: hints.value }),
    /** False, with the browser's own remark, if the time is only half filled in. */
    valid: () => closing.input.reportValidity(),
    /** For a request's body. It is empty if the time has not been changed. */
    closing: () =>
      closing.value === before
        ? {}
        : { closes_at: closing.value ? new Date(closing.value).toISOString() : null },
  };
}
