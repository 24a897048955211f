/** The coach's line on the table: how many words still fit, and the likeliest letters. */

/** @import { Scene, TableHost } from "../../shell/types.js" */
/** @import { Advice, View } from "./types.js" */
import { percent, t } from "../../shell/i18n.js";
import { fill, h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";

/**
 * @param {TableHost} host
 * @param {(letter: string | undefined) => void} suggest
 */
export function coachLine(host, suggest) {
  const element = h("p", { class: "hm-coach", hidden: true });
  /** @type {string | null} */
  let askedFor = null;

  /** @param {Advice} advice */
  function show({ words_possible, letters }) {
    const best = letters.slice(0, 3);
    fill(
      element,
      h("span", {}, icon("coach"), " ", t("hangman.coach.fit", { count: words_possible })),
      best.map(({ letter, odds }) => h("span", { class: "hm-odds" }, h("b", {}, letter), " ", percent(odds))),
    );
    suggest(best[0]?.letter);
  }

  return {
    element,
    /** @param {Scene<View>} scene */
    async draw({ session, settings, view }) {
      const turn = session?.coached && settings.practice && !view.outcome ? session.turn : null;
      element.hidden = turn === null;
      if (turn === askedFor) return;
      askedFor = turn;
      suggest(undefined);
      if (turn === null) return fill(element);
      element.setAttribute("aria-busy", "true");
      const advice = await host.advice();
      if (!advice || askedFor !== turn) return;
      element.removeAttribute("aria-busy");
      show(advice);
    },
  };
}
