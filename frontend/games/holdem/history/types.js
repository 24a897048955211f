/** What the replayer's routes answer. */

/** @import { HoldemEvent, View } from "../types.js" */

/**
 * @typedef {object} Replayed
 * @property {(number | null)[]} starting_stacks
 * @property {number[] | null} net
 * @property {number | null} rake
 * @property {string[]} players
 * @property {{ view: View, events: HoldemEvent[] }[]} steps In the smallest unit.
 * @property {number} decimals
 * @property {number[]} known_seats
 * @property {number | null} hero
 * @property {string[]} notes
 * @property {{ view: View, best: number[] }[]} runs
 * @property {(number | null)[]} cash_outs
 */

/**
 * @typedef {object} ListedHand
 * @property {number} number
 * @property {string | null} label
 * @property {string[]} players
 * @property {string[][]} cards
 * @property {string[]} board
 * @property {number} pot
 * @property {number[] | null} net
 * @property {number} decimals
 * @property {number | null} hero
 * @property {string[]} notes
 * @property {{ code: string, detail: string } | null} refusal
 */

/** @typedef {{ hands: number, items: ListedHand[] }} HandList */

/**
 * The hand on the table. `seat` is one whose cards are known, if any is.
 * @typedef {{ file: Blob, hand: number, seat: number | null, replayed: Replayed }} Chosen
 */

export {};
