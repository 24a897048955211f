// The registry of games: one line for each.

export { default as blackjack } from "./blackjack/entry.js";
export { default as hangman } from "./hangman/entry.js";
export { default as holdem } from "./holdem/entry.js";
export { default as rps } from "./rps/entry.js";
