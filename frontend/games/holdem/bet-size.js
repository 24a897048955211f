/** Choosing how much to bet: by a share of the pot, on a slider, or typed. */

/** @import { View } from "./types.js" */
import { number, t } from "../../base/i18n.js";
import { button } from "../../ui/button.js";
import { h } from "../../ui/dom.js";
import { seatIn } from "./reading.js";

const NOTCHES = 100;

/**
 * @param {() => void} onChange
 * @param {() => void} onEnter
 */
export function createBetSize(onChange, onEnter) {
  let bounds = { min: 1, max: 1 };
  /** @type {View} */
  let view;

  const label = t("holdem.size.amount");
  const typed = h("input", {
    type: "number",
    inputmode: "numeric",
    step: 1,
    "aria-label": label,
    "data-key": "t",
  });
  const slider = h("input", { type: "range", min: 0, max: NOTCHES, "aria-label": t("holdem.size.slider") });

  /** @param {number} chips */
  const within = (chips) => Math.min(bounds.max, Math.max(bounds.min, Math.round(chips)));

  /** Null while what is typed is no legal bet. */
  const amount = () => (within(typed.valueAsNumber) === typed.valueAsNumber ? typed.valueAsNumber : null);

  // The slider multiplies, so that ordinary bets get most of its length however deep the stack is.
  const growth = () => Math.log(bounds.max / bounds.min);

  /** @param {number} notch */
  function atNotch(notch) {
    const exact = bounds.min * Math.exp((growth() * notch) / NOTCHES);
    const coin = Math.max(1, 10 ** Math.floor(Math.log10(exact / 2) - 1), view.small_blind / 2);
    return notch % NOTCHES === 0 ? exact : Math.round(exact / coin) * coin;
  }

  /** @param {boolean} [moveSlider] */
  function changed(moveSlider = true) {
    const chips = amount();
    typed.setAttribute("aria-invalid", `${chips === null}`);
    if (chips !== null) {
      if (moveSlider) slider.valueAsNumber = (NOTCHES * Math.log(chips / bounds.min)) / growth() || 0;
      slider.setAttribute("aria-valuetext", number(chips));
    }
    onChange();
  }

  /** @param {number} chips @param {boolean} [moveSlider] */
  function choose(chips, moveSlider) {
    typed.valueAsNumber = within(chips);
    changed(moveSlider);
  }

  /** First the call, and then a share of the pot that it makes. @param {number} share */
  const ofPot = (share) =>
    (seatIn(view, view.seat)?.bet ?? 0) + view.to_call + share * (view.pot + view.to_call);

  /** @type {[name: string, key: string, chips: () => number][]} */
  const sizes = [
    ["half_pot", "1", () => ofPot(0.5)],
    ["pot", "2", () => ofPot(1)],
    ["all_in", "3", () => bounds.max],
  ];
  const presets = sizes.map(([name, key, chips]) =>
    button({ label: t(`holdem.size.${name}`), key, onClick: () => choose(chips()) }),
  );

  slider.addEventListener("input", () => choose(atNotch(slider.valueAsNumber), false));
  typed.addEventListener("input", () => changed());
  typed.addEventListener("click", () => typed.focus());
  typed.addEventListener("focus", () => typed.select());
  typed.addEventListener("keydown", ({ key }) => {
    if (key === "Enter") onEnter();
    if (key === "Enter" || key === "Escape") typed.blur();
  });

  return {
    element: h("div", { class: "holdem-size", role: "group", "aria-label": label }, presets, slider, typed),
    amount,
    choose,
    /** Begins a new decision at the least bet. @param {{ min: number, max: number }} offered @param {View} seen */
    offer(offered, seen) {
      [bounds, view] = [offered, seen];
      Object.assign(typed, { min: offered.min, max: offered.max });
      typed.style.setProperty("--digits", `${`${offered.max}`.length}`);
      slider.disabled = offered.min === offered.max;
      choose(offered.min);
    },
  };
}
