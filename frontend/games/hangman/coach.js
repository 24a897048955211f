/** The coach's line on the table: how many words still fit, and the likeliest letters. */

/** @import { Scene, TableHost } from "../../shell/types.js" */
/** @import { Advice, View } from "./types.js" */
import { percent, t } from "../../base/i18n.js";
import { fill, h } from "../../ui/dom.js";
import { cornerSwitch } from "./corner.js";

/**
 * @param {TableHost} host
 * @param {(letter: string | undefined) => void} suggest
 */
export function coachLine(host, suggest) {
  const element = h("p", { class: "hm-coach", hidden: true });
  /** @type {string | null} */
  let askedFor = null;
  /** @type {Scene<View> | undefined} */
  let shown;
  /** @type {boolean | undefined} Until the player says, the coach speaks only at a practice table. */
  let wanted;
  const toggle = cornerSwitch({
    label: t("hangman.coach"),
    icon: "coach",
    place: "hm-ask",
    key: ".",
    onClick() {
      wanted = !wanted;
      if (shown) draw(shown);
    },
  });

  /** @param {Advice} advice */
  function show({ words_possible, letters }) {
    const best = letters.slice(0, 3);
    fill(
      element,
      h("span", {}, t("hangman.coach.fit", { count: words_possible })),
      best.map(({ letter, odds }) => h("span", { class: "hm-odds" }, h("b", {}, letter), " ", percent(odds))),
    );
    suggest(best[0]?.letter);
  }

  /** @param {Scene<View>} scene */
  async function draw(scene) {
    const { session, settings, view } = scene;
    shown = scene;
    wanted ??= Boolean(settings.practice);
    toggle.hidden = !session?.coached;
    toggle.setAttribute("aria-pressed", `${wanted}`);
    const turn = session?.coached && wanted && !view.outcome ? session.turn : null;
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
  }

  return { element, toggle, draw };
}
