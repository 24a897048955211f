/** Reading the OpenAPI document: its types in a few words, and examples made from them. */

import { Problem } from "../../base/api.js";

/** @typedef {Record<string, any>} Schema */
/** @typedef {Record<string, any> & { method: string, path: string }} Operation */

/** @type {Record<string, unknown>} */
const SAMPLES = { string: "text", integer: 1, number: 1, boolean: false, array: [], object: {} };
const MOST_LISTED = 16;

export class Reference {
  /** @param {Record<string, any>} document */
  constructor(document) {
    /** @type {Record<string, Schema>} */
    this.schemas = document.components.schemas;
    /** @type {Operation[]} */
    this.operations = Object.entries(document.paths).flatMap(([path, methods]) =>
      Object.entries(methods).map(([method, operation]) => ({
        ...operation,
        method: method.toUpperCase(),
        path,
      })),
    );
  }

  /** @param {Schema} schema @returns {Schema} */
  resolve({ $ref, ...own }) {
    return $ref ? { ...this.resolve(this.schemas[$ref.split("/").at(-1)]), ...own } : own;
  }

  /** The members of a union, or else the one type. @param {Schema} schema @returns {Schema[]} */
  members(schema) {
    const resolved = this.resolve(schema);
    const union = resolved.anyOf ?? resolved.oneOf;
    return union ? union.flatMap((/** @type {Schema} */ each) => this.members(each)) : [resolved];
  }

  /** The objects that a value can be, or hold. @param {Schema} schema @returns {Schema[]} */
  objectsIn(schema) {
    return this.members(schema).flatMap((member) => {
      if (member.properties) return [member];
      const held = member.items ?? member.prefixItems?.[0] ?? member.additionalProperties;
      return typeof held === "object" ? this.objectsIn(held) : [];
    });
  }

  /** Such as `integer 2..9 | null`. @param {Schema} schema @returns {string} */
  typeOf(schema) {
    return [...new Set(this.members(schema).map((member) => this.#plainType(member)))].join(" | ");
  }

  /** @param {Schema} schema @returns {string} */
  #plainType(schema) {
    if ("const" in schema) return JSON.stringify(schema.const);
    if (schema.enum?.length <= MOST_LISTED)
      return schema.enum.map((/** @type {unknown} */ each) => JSON.stringify(each)).join(" | ");
    if (schema.prefixItems)
      return `[${schema.prefixItems.map((/** @type {Schema} */ each) => this.typeOf(each)).join(", ")}]`;
    if (schema.type === "array") return `[${this.typeOf(schema.items ?? {})}, …]`;
    if (schema.properties) return "{…}";
    if (typeof schema.additionalProperties === "object")
      return `{key: ${this.typeOf(schema.additionalProperties)}}`;
    return `${schema.format ?? schema.type ?? "any"}${rangeOf(schema)}`;
  }

  /** A value with what is required, and whatever has an example. @param {Schema} schema @returns {any} */
  example(schema) {
    const resolved = this.resolve(schema);
    const first = this.members(schema)[0];
    const given =
      resolved.examples?.[0] ?? first.examples?.[0] ?? first.const ?? first.enum?.[0] ?? first.minimum;
    if (given !== undefined) return given;
    if (!first.properties) return SAMPLES[first.type] ?? null;
    const fields = Object.entries(first.properties);
    const shown = fields.filter(([name, field]) => field.examples || first.required?.includes(name));
    return Object.fromEntries(
      (shown.length > 0 ? shown : fields.slice(0, 1)).map(([name, field]) => [name, this.example(field)]),
    );
  }

  /** A game's own types. @param {string} game */
  ofGame(game) {
    const session = this.resolve({ $ref: this.schemas.GameSession.discriminator.mapping[game] });
    const prefix = session.title.replace(/Session$/, "");
    const { settings, view, events } = session.properties;
    const shared = ["SeatEvent", "TableEvent"];
    return {
      session,
      settings: this.resolve(settings),
      view: this.resolve(view),
      actions: this.members(this.schemas[`${prefix}Action`]),
      events: this.objectsIn(events).filter(({ title }) => !shared.includes(title)),
      advice: /** @type {Schema | undefined} */ (this.schemas[`${prefix}Advice`]),
    };
  }
}

/** @param {Schema} schema */
function rangeOf({ type, minimum, maximum, exclusiveMaximum }) {
  const most = maximum ?? (type === "integer" && exclusiveMaximum ? exclusiveMaximum - 1 : "");
  return minimum === undefined ? "" : ` ${minimum}..${most}`;
}

/** @type {Reference | undefined} */
let loaded;

/** @param {AbortSignal} signal */
export async function loadReference(signal) {
  if (loaded) return loaded;
  const reply = await fetch("openapi.json", { signal });
  if (!reply.ok) throw new Problem(reply.status, { code: "unknown" });
  loaded = new Reference(await reply.json());
  return loaded;
}
