/** How often each throw was made, against the even third that gives nothing away. */

/** @import { Choice } from "./types.js" */
import { percent, t } from "../../base/i18n.js";
import { h } from "../../ui/dom.js";
import { handArt } from "./hand-art.js";
import { CHOICES } from "./sides.js";
import { choiceName } from "./words.js";

/** A bar with a mark at one third. @param {number} share */
export const shareBar = (share) => h("span", { class: "rps-bar", style: { "--share": share } }, h("i"));

/** @param {Record<Choice, number>} throws */
export function sharesChart(throws) {
  const total = CHOICES.reduce((sum, choice) => sum + throws[choice], 0);
  const rows = CHOICES.map((choice) => {
    const share = total && throws[choice] / total;
    return h(
      "li",
      { title: t("rps.times", { times: throws[choice], total }) },
      handArt(choice),
      h("span", {}, choiceName(choice)),
      shareBar(share),
      h("b", {}, percent(share)),
    );
  });
  return h("ul", { class: "rps-shares rps-you", "aria-label": t("rps.shares") }, rows);
}
