/** The way from a table to the review of the whole night, or from a replay to that of its hand. */

import { t } from "../../../base/i18n.js";

/** @param {string} sessionId @param {number} [hand] */
export const links = (sessionId, hand) => [
  hand
    ? { label: t("holdem.review.short"), icon: "coach", href: `holdem/review/${sessionId}/${hand}` }
    : { label: t("holdem.review.night"), icon: "coach", href: `holdem/review/${sessionId}` },
];
