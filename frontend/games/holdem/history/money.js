/** A replay's steps count in the smallest unit. The table shows the file's own. */

/** @import { Replayed } from "./types.js" */

const AMOUNTS = new Set(
  "ante bet big_blind chips paid pot shares small_blind stack stacks to_call total won".split(" "),
);

/**
 * @param {any} value
 * @param {number} unit
 * @param {boolean} [isAmount]
 * @returns {any}
 */
function scaled(value, unit, isAmount = false) {
  if (Array.isArray(value)) return value.map((each) => scaled(each, unit, isAmount));
  if (typeof value === "number") return isAmount ? value / unit : value;
  if (value === null || typeof value !== "object") return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, each]) => [key, scaled(each, unit, AMOUNTS.has(key))]),
  );
}

/**
 * An unknown stack is shown as endless.
 * @param {Replayed["steps"]} steps
 * @param {Replayed} replayed
 * @returns {Replayed["steps"]}
 */
export function stepsInMoney(steps, { decimals, starting_stacks }) {
  const shown = scaled(steps, 10 ** decimals);
  /** @param {number} stack @param {number} seat */
  const told = (stack, seat) => (starting_stacks[seat] === null ? Number.POSITIVE_INFINITY : stack);
  for (const { view, events } of shown) {
    for (const each of [...view.seats, ...events]) {
      if ("stack" in each) each.stack = told(each.stack, each.seat);
      for (const [place, stack] of each.stacks?.entries() ?? []) {
        each.stacks[place] = told(stack, (each.winners ?? each.order)[place]);
      }
    }
  }
  return shown;
}
