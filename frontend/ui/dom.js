/** Building elements. Strings always become text, so what people type can never become markup. */

/** @typedef {Node | string | number | null | undefined | false} Leaf */
/** @typedef {Leaf | Leaf[] | (Leaf | Leaf[])[]} Child */

/**
 * Attributes by their HTML names. `onclick` and the like are listeners, and `style` is an object of
 * properties. Null and undefined leave an attribute out, as false does outside `aria-*`.
 * @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)
 *   | Record<string, string | number>>} Attributes
 */

/** @param {Child[]} children */
const nodes = (children) =>
  children
    .flat(2)
    .flatMap((child) => (child || child === 0 ? [child instanceof Node ? child : `${child}`] : []));

/**
 * @template {HTMLElement | SVGElement} Built
 * @param {Built} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null || value === undefined) continue;
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (typeof value === "object") {
      for (const [property, setting] of Object.entries(value))
        element.style.setProperty(property, `${setting}`);
    } else if (typeof value === "boolean" && !name.startsWith("aria-")) element.toggleAttribute(name, value);
    else element.setAttribute(name, `${value}`);
  }
  element.append(...nodes(children));
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export const h = (tag, attributes = {}, ...children) =>
  build(document.createElement(tag), attributes, children);

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export const svg = (tag, attributes = {}, ...children) =>
  build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/**
 * @param {Element} parent
 * @param {Child[]} children
 */
export const fill = (parent, ...children) => parent.replaceChildren(...nodes(children));

/** Joins the names that are not false. @param {(string | false | null | undefined)[]} names */
export const classes = (...names) => names.filter(Boolean).join(" ");

let lastId = 0;

export const uniqueId = () => `part-${++lastId}`;
