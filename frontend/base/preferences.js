/** Choices kept in this browser. Where storage is refused they last until the page closes. */

const PREFIX = "tapete.";

/** @type {Map<string, unknown>} */
const unsaved = new Map();

/**
 * @template Value
 * @param {string} name A game prefixes its own with its id.
 * @param {Value} fallback
 * @returns {Value}
 */
export function preference(name, fallback) {
  if (unsaved.has(name)) return /** @type {Value} */ (unsaved.get(name));
  try {
    return JSON.parse(localStorage.getItem(PREFIX + name) ?? "null") ?? fallback;
  } catch {
    return fallback;
  }
}

/**
 * @param {string} name
 * @param {unknown} value
 */
export function setPreference(name, value) {
  try {
    localStorage.setItem(PREFIX + name, JSON.stringify(value));
  } catch {
    unsaved.set(name, value);
  }
}
