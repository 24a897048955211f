/** What the API sends for Hangman, and what a picture must do. */

/** @typedef {"en" | "es"} WordLanguage */

/**
 * @typedef {object} View
 * @property {WordLanguage} language
 * @property {string} keys
 * @property {(string | null)[]} pattern
 * @property {string | null} clue
 * @property {number} misses_left
 * @property {string[]} guessed
 * @property {string[]} wrong_letters
 * @property {string[]} wrong_words
 * @property {("hit" | "miss" | "hint")[]} marks
 * @property {string | null} word
 * @property {"won" | "lost" | null} outcome
 * @property {number | null} solver_misses
 * @property {number} number
 * @property {number} solved
 * @property {number | null} total
 * @property {{ date: string, streak: number } | null} daily
 */

/**
 * @typedef {{ type: "word_dealt" | "word_replaced", length: number }
 *   | { type: "letter_guessed" | "hint_given", letter: string, positions: number[] }
 *   | { type: "word_guessed", guess: string, right: boolean }
 *   | { type: "word_revealed", word: string, outcome: "won" | "lost", gave_up: boolean }} HangmanEvent
 */

/** @typedef {{ words_possible: number, letters: { letter: string, odds: number }[] }} Advice */

/**
 * @typedef {object} CheckedList
 * @property {{ word: string, clue: string | null }[]} entries
 * @property {{ line: number, text: string, reason: string, character: string | null }[]} rejected
 * @property {string} separator
 * @property {string[]} header
 * @property {{ code: string, example: string }[]} doubts
 * @property {string} source
 * @property {string} text
 */

/**
 * @typedef {object} Challenge
 * @property {string} id
 * @property {string} url
 * @property {string} title
 * @property {string} maker
 * @property {boolean} mine
 * @property {string} created_at
 * @property {{ language: WordLanguage }} settings
 * @property {number} entrants
 * @property {string | null} session_id
 */

/**
 * @typedef {object} Entrant
 * @property {string} name
 * @property {boolean} finished
 * @property {number} solved
 * @property {number} misses
 * @property {number} hints
 * @property {{ solved: boolean, misses: number }[]} attempts
 */

/**
 * @typedef {object} Results
 * @property {string[]} words
 * @property {Entrant[]} entrants
 * @property {{ word: string, played: number, solved: number, average_misses: number }[]} hardest
 */

export const MAX_MISSES = 6;

/**
 * The three movements play after `show` has set their end.
 * @typedef {object} Picture
 * @property {SVGElement} element On a grid of 200 by 200.
 * @property {(misses: number, outcome: "won" | "lost" | null) => void} show
 * @property {() => Promise<unknown>} enter
 * @property {(misses: number) => Promise<unknown>} miss
 * @property {(outcome: "won" | "lost") => Promise<unknown>} end
 */
