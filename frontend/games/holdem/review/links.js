/** The way from a table or a hand to the review of the whole night. */

import { t } from "../../../base/i18n.js";

/** @param {string} sessionId */
export const links = (sessionId) => [
  { label: t("holdem.review.night"), icon: "coach", href: `holdem/review/${sessionId}` },
];
