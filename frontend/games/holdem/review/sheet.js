/** A hand's review in a sheet, over a table or a replay. */

/** @import { HandReview } from "./types.js" */
import { api, isProblem } from "../../../base/api.js";
import { t } from "../../../base/i18n.js";
import { linkButton } from "../../../ui/button.js";
import { openDialog } from "../../../ui/dialog.js";
import { fill, h } from "../../../ui/dom.js";
import { loadingState, notice } from "../../../ui/states.js";
import { handReview } from "./decision.js";
import { links } from "./links.js";
import { loadReviewAssets } from "./parts.js";

/** Shows the review when it comes, or why there is none. @param {Promise<HandReview>} asked */
export function awaitedReview(asked) {
  const element = h("div", { class: "stack" }, loadingState());
  asked.then(
    (review) => {
      fill(element, handReview(review));
      // Leaving the page would lose the uploaded file, or the view of a table that plays on.
      if (element.closest("dialog")) for (const link of element.querySelectorAll("a")) link.target = "_blank";
    },
    (error) => {
      if (!isProblem(error)) throw error;
      const known = ["not_your_hand", "unknown_round"].includes(error.code);
      fill(
        element,
        notice(known ? t(`review.refused.${error.code}`) : error.message, known ? "info" : "bad"),
      );
    },
  );
  return element;
}

/** @param {string} sessionId @param {number} number */
export const reviewOfHand = (sessionId, number) =>
  awaitedReview(api.get(`holdem/sessions/${encodeURIComponent(sessionId)}/hands/${number}/review`));

/** @param {string} sessionId @param {number} number */
export async function openReview(sessionId, number) {
  await loadReviewAssets();
  const body = h(
    "div",
    { class: "stack" },
    reviewOfHand(sessionId, number),
    links(sessionId).map(linkButton),
  );
  openDialog({ title: t("review.hand.title", { number }), body, wide: true });
}
