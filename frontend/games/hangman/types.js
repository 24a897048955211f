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
 * @typedef {{ separator?: string | null, sign?: string | null, word_column?: number | null,
 *   clue_column?: number | null, skip_rows?: number | null, every_cell?: boolean | null,
 *   bracket_clues?: boolean | null, encoding?: string | null, sheet?: number | null }} ReadingChoices
 */

/**
 * @typedef {object} CheckedList
 * @property {{ word: string, clue: string | null }[]} entries
 * @property {{ line: number, text: string, reason: string, character: string | null }[]} rejected
 * @property {string} separator
 * @property {string[]} header
 * @property {{ code: string, example: string, instead: ReadingChoices | null }[]} doubts
 * @property {string[][]} rows
 * @property {string[]} sheets
 * @property {string} sign
 * @property {number} skip_rows
 * @property {number} word_column
 * @property {number} clue_column
 * @property {boolean} every_cell
 * @property {string} source
 * @property {string} text
 */

/**
 * @typedef {{ id: string, title: string, language: WordLanguage, size: number, updated_at: string,
 *   words: string, text: string }} SavedList `words` and `text` come only when one list is read.
 */

/**
 * @typedef {object} OwnWords
 * @property {{ word: string, clue: string | null, solved: boolean, misses: number }[]} words
 * @property {number} total
 * @property {string | null} missed
 */

/**
 * @typedef {object} Challenge
 * @property {string} id
 * @property {string} url
 * @property {string} title
 * @property {string} maker
 * @property {boolean} mine
 * @property {string} created_at
 * @property {{ language: WordLanguage, shuffle: boolean, hints: boolean }} settings
 * @property {number} entrants
 * @property {string | null} session_id
 * @property {string | null} try_name
 * @property {boolean} another_try
 * @property {boolean} closed
 * @property {string | null} closes_at
 * @property {string | null} club_id
 */

/**
 * @typedef {object} Entrant
 * @property {string} name
 * @property {boolean} finished
 * @property {number} solved
 * @property {number} misses
 * @property {number} hints
 * @property {string} marks
 * @property {string} id
 * @property {string} given_name
 * @property {number} number
 * @property {boolean} by_maker
 * @property {boolean} struck
 * @property {boolean} counted
 * @property {boolean} another_try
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
