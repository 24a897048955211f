/** The word as it stood after each past event, so that the log can be told again. */

/** @import { HangmanEvent, View } from "./types.js" */
import { MAX_MISSES } from "./types.js";

/**
 * @param {HangmanEvent[]} events
 * @param {View} now
 * @returns {(View | null)[]}
 */
export function recap(events, now) {
  /** @type {View | null} */
  let view = null;
  return /** @type {Record<string, any>[]} */ (events).map((event, index, all) => {
    if (event.type === "word_dealt" || event.type === "word_replaced") {
      view = { ...now, ...blankWord(all.slice(index + 1), now, event.length), misses_left: MAX_MISSES };
    } else if (view && (event.positions || event.type === "word_guessed")) {
      const missed = event.type === "hint_given" || !(event.right ?? event.positions.length > 0);
      const pattern = view.pattern.map((shown, at) => (event.positions?.includes(at) ? event.letter : shown));
      view = { ...view, pattern, misses_left: view.misses_left - Number(missed) };
    }
    return view;
  });
}

/**
 * Spaces and punctuation show from the start. Only the word on the table still has its clue.
 * @param {Record<string, any>[]} later
 * @param {View} now
 * @param {number} length
 */
function blankWord(later, now, length) {
  const next = later.findIndex(({ type }) => type === "word_dealt" || type === "word_replaced");
  const revealed = later.slice(0, next).find(({ type }) => type === "word_revealed");
  const signs = next < 0 ? now.pattern : [...(revealed?.word ?? "x".repeat(length))];
  const pattern = signs.map((sign) => (sign && !/\p{L}/u.test(sign) ? sign : null));
  return { pattern, clue: next < 0 ? now.clue : null };
}
