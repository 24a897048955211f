/** The fields of a type, each of which opens to show its own. */

/** @import { Reference, Schema } from "./openapi.js" */
import { t } from "../../base/i18n.js";
import { h } from "../../ui/dom.js";
import { described, fold } from "./code.js";

/** @typedef {{ sent?: boolean, without?: string[] }} Options What is `sent` says which fields are required. */

/**
 * @param {Reference} reference
 * @param {[string, Schema]} field
 * @param {boolean} required
 * @param {Options} options
 */
function fieldOf(reference, [name, schema], required, { sent }) {
  const objects = reference.objectsIn(schema);
  const usual = sent && !required && (schema.default ?? null) !== null;
  return h(
    "div",
    {},
    h(
      "dt",
      {},
      h("code", {}, name),
      h("span", { class: "type" }, reference.typeOf(schema)),
      sent && required && h("span", { class: "badge accent" }, t("docs.required")),
      usual && h("span", { class: "badge" }, t("docs.default", { value: JSON.stringify(schema.default) })),
    ),
    h(
      "dd",
      {},
      described(schema.description),
      objects.length > 0 && fold(t("docs.fields"), () => shapes(reference, objects, { sent }), "nested"),
    ),
  );
}

/**
 * @param {Reference} reference
 * @param {Schema} schema An object's.
 * @param {Options} [options]
 */
export function fieldList(reference, { properties, required = [] }, options = {}) {
  const fields = Object.entries(properties).filter(([name]) => !options.without?.includes(name));
  const rows = fields.map((field) => fieldOf(reference, field, required.includes(field[0]), options));
  return rows.length > 0 ? h("dl", { class: "field-list" }, rows) : null;
}

/**
 * One object with what is said of it, or each of several under its name.
 * @param {Reference} reference
 * @param {Schema[]} objects
 * @param {Options} [options]
 * @returns {(HTMLElement | null)[]}
 */
export function shapes(reference, objects, options) {
  if (objects.length === 1)
    return [...described(objects[0].description), fieldList(reference, objects[0], options)];
  return objects.map((object) => {
    const name = h("code", {}, object.properties.type?.const ?? object.title);
    return fold(name, () => shapes(reference, [object], options), "nested");
  });
}

/**
 * Actions or events, each under its `type`.
 * @param {Reference} reference
 * @param {Schema[]} kinds
 * @param {(kind: Schema) => Node} [example]
 */
export const kindList = (reference, kinds, example) =>
  h(
    "div",
    { class: "panel kind-list" },
    kinds.map((kind) => {
      const { type } = kind.properties;
      const options = { without: ["type", "turn"], sent: Boolean(example) };
      const names = h("h3", {}, h("code", {}, (type.enum ?? [type.const]).join(", ")));
      return h("article", {}, names, shapes(reference, [kind], options), example?.(kind));
    }),
  );
