/** What the API sends for a race. */

/** @import { Entrant, Results } from "../types.js" */

/**
 * @typedef {object} Racer
 * @property {number} seat
 * @property {number} place
 * @property {number} points
 * @property {number} gained
 * @property {"waiting" | "guessing" | "away" | "solved" | "out"} status
 * @property {number} found
 * @property {number} misses
 */

/**
 * @typedef {object} Race
 * @property {boolean} open
 * @property {"all_finished" | "time_up" | "skipped" | null} ending
 * @property {number} blanks
 * @property {Racer[]} racers
 */

/** @typedef {Racer & { name: string, kind: string, mine: boolean }} NamedRacer */

/** @typedef {"waiting" | "word" | "paused" | "between" | "finished"} Phase */

/** @typedef {Omit<Results, "entrants"> & { entrants: (Entrant & { points: number, place: number | null })[] }} RaceResults */

export {};
