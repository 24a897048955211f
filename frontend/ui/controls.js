/** Labelled controls. Each gives its `element` and a `value` that can be read and set. */

import { t } from "../base/i18n.js";
import { button } from "./button.js";
import { h, uniqueId } from "./dom.js";
import { icon } from "./icons.js";

/**
 * @template Value
 * @typedef {{ element: HTMLElement, value: Value }} Control
 */

/**
 * @template Value
 * @typedef {{ label: string, hint?: string, value: Value, onChange?: (value: Value) => unknown }} Labelled
 */

/**
 * @template Value
 * @param {HTMLElement} element
 * @param {() => Value} get
 * @param {(value: Value) => void} set
 * @param {Labelled<Value>} options
 * @returns {Control<Value>}
 */
function control(element, get, set, { value, onChange }) {
  set(value);
  element.addEventListener("change", () => onChange?.(get()));
  return /** @type {Control<Value>} */ (Object.defineProperty({ element }, "value", { get, set }));
}

/**
 * @param {{ label: string, hint?: string }} options
 * @param {HTMLElement} input
 */
function caption({ label, hint }, input) {
  input.id = uniqueId();
  const note = hint && h("small", { id: uniqueId() }, hint);
  if (note) input.setAttribute("aria-describedby", note.id);
  return h("div", { class: "caption" }, h("label", { for: input.id }, label), note);
}

/**
 * One of a few. With `tiles` the options wrap as small cards, and each may have a `detail`.
 * @template Value
 * @param {Labelled<Value> & { options: { value: Value, label: string, detail?: string, icon?: string }[],
 *   hideLabel?: boolean, tiles?: boolean }} options
 */
export function segmented(options) {
  const name = uniqueId();
  const radios = options.options.map(({ value }) => h("input", { type: "radio", name, value: `${value}` }));
  const choices = options.options.map(({ label, detail, icon: picture }, index) =>
    h(
      "label",
      {},
      radios[index],
      picture && icon(picture),
      h("span", {}, label),
      detail && h("small", {}, detail),
    ),
  );
  const element = h(
    "fieldset",
    { class: "field" },
    h("legend", { class: options.hideLabel ? "visually-hidden" : null }, options.label),
    h("div", { class: options.tiles ? "choice-tiles" : "segmented" }, choices),
    options.hint && h("small", {}, options.hint),
  );
  const get = () => options.options[radios.findIndex((radio) => radio.checked)]?.value ?? null;
  const set = (/** @type {Value} */ value) => {
    for (const [index, radio] of radios.entries()) radio.checked = options.options[index].value === value;
  };
  return control(element, /** @type {() => Value} */ (get), set, options);
}

/** On or off. @param {Labelled<boolean>} options */
export function toggle(options) {
  const input = h("input", { type: "checkbox", role: "switch", class: "switch" });
  const element = h("div", { class: "field inline" }, caption(options, input), input);
  const set = (/** @type {boolean} */ value) => {
    input.checked = value;
  };
  return control(element, () => input.checked, set, options);
}

/** A whole number, typed or stepped. @param {Labelled<number> & { min: number, max: number, step?: number }} options */
export function stepper(options) {
  const { label, min, max, step = 1 } = options;
  const input = h("input", { type: "number", inputmode: "numeric", min, max });
  const within = (/** @type {number} */ value) => Math.min(max, Math.max(min, Math.round(value) || min));
  const get = () => within(input.valueAsNumber);
  const set = (/** @type {number} */ value) => {
    input.valueAsNumber = within(value);
    input.style.setProperty("--digits", `${input.value.length}`);
  };
  const nudge = (/** @type {number} */ by, /** @type {"minus" | "plus"} */ name) =>
    button({
      label: t(`ui.${name}`, { label }),
      icon: name,
      iconOnly: true,
      tone: "quiet",
      onClick() {
        set(get() + by);
        input.dispatchEvent(new Event("change", { bubbles: true }));
      },
    });
  input.addEventListener("change", () => set(get()));
  const group = h("div", { class: "stepper" }, nudge(-step, "minus"), input, nudge(step, "plus"));
  return control(h("div", { class: "field inline" }, caption(options, input), group), get, set, options);
}

/** One of many. @param {Labelled<string> & { options: { value: string, label: string }[] }} options */
export function select(options) {
  const input = h(
    "select",
    {},
    options.options.map(({ value, label }) => h("option", { value }, label)),
  );
  const set = (/** @type {string} */ value) => {
    input.value = value;
  };
  return control(
    h("div", { class: "field" }, caption(options, input), input),
    () => input.value,
    set,
    options,
  );
}

/** @param {Labelled<string> & { rows?: number, attributes?: import("./dom.js").Attributes }} options */
export function textField(options) {
  const { rows, attributes } = options;
  const input = rows ? h("textarea", { rows, ...attributes }) : h("input", { type: "text", ...attributes });
  const set = (/** @type {string} */ value) => {
    input.value = value;
  };
  const element = h("div", { class: "field" }, caption(options, input), input);
  return Object.assign(
    control(element, () => input.value, set, options),
    { input },
  );
}
