/** Hangman on a leaderboard, and over time on a profile. */

import { number, percent } from "../../base/i18n.js";

/** @type {import("../../shell/types.js").Measures} */
export default {
  rate: {
    name: { en: "Win rate", es: "Palabras acertadas" },
    meaning: { en: "the share of words that you solve", es: "la proporción de palabras que aciertas" },
    format: (rate) => percent(rate, 1),
  },
  ranked: {
    en: "Only the room’s own words count, with no category, difficulty or coach. A word with a hint counts as lost.",
    es: "Solo cuentan las palabras de la sala, sin categoría, dificultad ni entrenador. Una palabra con ayuda cuenta como perdida.",
  },
  boards: {
    setting: "language",
    label: { en: "Words in", es: "Palabras en" },
    names: { en: { en: "English", es: "Inglés" }, es: { en: "Spanish", es: "Español" } },
  },
  trends: [
    {
      title: { en: "Win rate", es: "Palabras acertadas" },
      lines: [{ label: { en: "Solved", es: "Acertadas" }, value: (record) => record.won / record.played }],
      weight: (record) => record.played,
      format: percent,
    },
    {
      title: { en: "Misses a word", es: "Fallos por palabra" },
      lines: [{ label: { en: "Misses", es: "Fallos" }, value: (record) => record.average_misses }],
      weight: (record) => record.played,
      format: (misses) => number(misses, { maximumFractionDigits: 1 }),
    },
  ],
  ofRound: (_, { detail }) => ({ average_misses: detail.misses }),
};
