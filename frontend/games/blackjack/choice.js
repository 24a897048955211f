/** A choice of rules: what the presets hold, its strategy chart, and how it is written in an address. */

/** @import { Chart, RuleChoice } from "./types.js" */
import { api } from "../../base/api.js";

const RULES = [
  "decks",
  "hit_soft_17",
  "double_after_split",
  "max_hands",
  "surrender",
  "blackjack_pays",
  "penetration",
];

/** @type {Record<string, RuleChoice> | undefined} */
let presets;

/** @param {string} preset */
export async function presetRules(preset) {
  presets ??= (await api.get("games")).items.find((/** @type {any} */ { id }) => id === "blackjack").presets;
  return presets?.[preset].rules;
}

/**
 * @param {RuleChoice} choice Or a table's settings.
 * @param {AbortSignal} [signal]
 * @returns {Promise<Chart>}
 */
export const fetchChart = ({ preset, rules }, signal) =>
  api.post("blackjack/chart", { preset, rules }, { signal });

/** The server checks the values. @param {URLSearchParams} query @returns {RuleChoice} */
export function choiceIn(query) {
  const read = (/** @type {string | null} */ text) =>
    text === "true" || text === "false" ? text === "true" : Number(text);
  const rules = RULES.filter((name) => query.has(name)).map((name) => [name, read(query.get(name))]);
  return { preset: query.get("preset") ?? "casino", rules: Object.fromEntries(rules) };
}

/**
 * @param {"chart" | "drills" | "analysis"} tool
 * @param {RuleChoice} choice
 * @param {Record<string, string | undefined>} [more] Empty values are left out.
 */
export function toolAddress(tool, { preset, rules }, more = {}) {
  const values = { ...more, preset: preset === "casino" ? "" : preset, ...rules };
  const query = Object.entries(values).flatMap(([name, value]) =>
    value === undefined || value === "" ? [] : [[name, `${value}`]],
  );
  return `blackjack/${tool}${query.length > 0 ? `?${new URLSearchParams(query)}` : ""}`;
}
