/** The review of one hand, with a way to those before and after it. */

import { api } from "../../../base/api.js";
import { t } from "../../../base/i18n.js";
import { linkButton } from "../../../ui/button.js";
import { h } from "../../../ui/dom.js";
import { links } from "./links.js";
import { loadReviewAssets, reviewFrame } from "./parts.js";
import { reviewOfHand } from "./sheet.js";

/** @type {import("../../../shell/types.js").Page} */
export default async function handPage({ params }) {
  const [id, number] = [encodeURIComponent(params.id), Math.trunc(Number(params.hand)) || 1];
  const [{ items }] = await Promise.all([
    api.get(`sessions/${id}/rounds`, { query: { limit: 1 } }),
    loadReviewAssets(),
  ]);
  /** @param {number} to @param {string} icon @param {string} key */
  const step = (to, icon, key) =>
    to >= 1 &&
    to <= (items[0]?.round ?? 0) &&
    linkButton({ label: t("review.hand", { number: to }), icon, key, href: `holdem/review/${id}/${to}` });
  return reviewFrame(
    t("review.hand.title", { number }),
    t("review.lead"),
    h(
      "nav",
      { class: "row", "aria-label": t("review.hands") },
      step(number - 1, "back", "arrowleft"),
      step(number + 1, "forward", "arrowright"),
      linkButton({ label: t("review.hand.replay"), icon: "play", href: `history/${id}/${number}` }),
      links(id).map(linkButton),
    ),
    reviewOfHand(params.id, number),
  );
}
