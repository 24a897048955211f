/** The small forms of the account pages. */

/** @import { Attributes, Child } from "../../ui/dom.js" */
import { button } from "../../ui/button.js";
import { textField } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { refusalSlot } from "../../ui/refusal.js";

/**
 * A refusal shows within the form, and what was typed stays.
 * @param {{ fields: Child, submit: string, primary?: boolean, danger?: boolean, inline?: boolean, onSubmit: () => Promise<unknown> }} options
 */
export function form({ fields, submit, primary, danger, inline, onSubmit }) {
  const refusal = refusalSlot();
  const send = button({
    label: submit,
    submit: true,
    tone: danger ? "danger" : primary ? "primary" : "plain",
  });

  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    if (send.hasAttribute("data-working")) return;
    send.toggleAttribute("data-working", true);
    await refusal.attempt(onSubmit).finally(() => send.removeAttribute("data-working"));
  }

  const parts = inline ? [send, refusal.element] : [refusal.element, send];
  return h(
    "form",
    { class: inline ? "stack account-form inline" : "stack account-form", onsubmit },
    fields,
    parts,
  );
}

/**
 * @param {string} label
 * @param {Attributes} attributes
 * @param {{ value?: string, hint?: string }} [more]
 */
export const requiredField = (label, attributes, { value = "", hint } = {}) =>
  textField({ label, value, hint, attributes: { required: true, ...attributes } });

/**
 * @param {{ icon: string, title: string, text?: string }} head
 * @param {Child[]} content
 */
export const card = ({ icon: name, title, text }, ...content) =>
  h(
    "section",
    { class: "panel account-card", "aria-label": title },
    h("header", {}, h("span", { class: "felt" }, icon(name)), h("h2", {}, title)),
    text && h("p", { class: "muted" }, text),
    ...content,
  );
