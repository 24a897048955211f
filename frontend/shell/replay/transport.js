/** The buttons and the slider that move through a replay. */

import { t } from "../../base/i18n.js";
import { button } from "../../ui/button.js";
import { h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";

/**
 * @param {number} last The last position; the first is zero.
 * @param {{ goTo: (position: number) => void, toggle: () => void }} handlers
 */
export function createTransport(last, { goTo, toggle }) {
  let at = 0;

  /**
   * @param {"first" | "back" | "forward" | "last"} name
   * @param {string} key
   * @param {() => number} target
   */
  function stepButton(name, key, target) {
    const label = t(`replay.${name}`);
    return button({ label, icon: name, iconOnly: true, key, tone: "quiet", onClick: () => goTo(target()) });
  }

  const backward = [stepButton("first", "home", () => 0), stepButton("back", "arrowleft", () => at - 1)];
  const onward = [stepButton("forward", "arrowright", () => at + 1), stepButton("last", "end", () => last)];
  const play = button({
    label: t("replay.play"),
    icon: "play",
    key: "space",
    tone: "primary",
    onClick: toggle,
  });
  const slider = h("input", { type: "range", min: 0, max: last, "aria-label": t("replay.position") });
  const count = h("span", { "aria-hidden": true });
  slider.addEventListener("input", () => goTo(slider.valueAsNumber));

  return {
    element: h(
      "div",
      { class: "replay-transport", role: "group", "aria-label": t("replay.controls") },
      h("div", {}, last > 0 ? [backward, play, onward] : play),
      last > 0 && h("div", {}, slider, count),
    ),
    /**
     * @param {number} position
     * @param {boolean} playing
     */
    show(position, playing) {
      at = position;
      const [name, picture] = playing
        ? ["pause", "pause"]
        : at === last
          ? ["again", "again"]
          : ["play", "play"];
      play.querySelector(".icon")?.replaceWith(icon(picture));
      play.querySelector(".label")?.replaceChildren(t(`replay.${name}`));
      // Not `disabled`, which would throw the focus off a button as it reaches the end.
      for (const each of backward) each.ariaDisabled = `${at === 0}`;
      for (const each of onward) each.ariaDisabled = `${at === last}`;
      slider.valueAsNumber = at;
      slider.ariaValueText = t("replay.step", { step: at + 1, steps: last + 1 });
      count.textContent = `${at + 1} / ${last + 1}`;
    },
  };
}
