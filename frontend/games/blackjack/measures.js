/** Blackjack on a leaderboard, and over time on a profile. */

import { percent, signed } from "../../base/i18n.js";

/** @type {import("../../shell/types.js").Measures} */
export default {
  rate: {
    name: { en: "Accuracy", es: "Precisión" },
    meaning: {
      en: "the share of your decisions that were the best play, whatever the cards then did",
      es: "la proporción de tus decisiones que fueron la mejor jugada, salieran como salieran las cartas",
    },
    format: (rate) => percent(rate, 1),
  },
  ranked: {
    en: "Only the casino rules count, played without the coach.",
    es: "Solo cuentan las reglas de casino, sin entrenador.",
  },
  trends: [
    {
      title: { en: "Chips: luck against skill", es: "Fichas: suerte frente a habilidad" },
      lines: [
        { label: { en: "Net", es: "Neto" }, value: (record) => record.chips },
        { label: { en: "Luck", es: "Suerte" }, value: (record) => record.luck_chips },
        { label: { en: "Mistakes", es: "Errores" }, value: (record) => record.skill_chips },
      ],
      format: signed,
    },
    {
      title: { en: "Decision accuracy", es: "Precisión de las decisiones" },
      lines: [{ label: { en: "Best plays", es: "Mejores jugadas" }, value: (record) => record.accuracy }],
      weight: (record) => record.decisions,
      format: percent,
    },
  ],
  ofRound: ({ net_chips, decisions, correct, mistake_mills, edge_mills }) => ({
    decisions,
    accuracy: decisions ? correct / decisions : 0,
    skill_chips: -mistake_mills / 1000,
    luck_chips: net_chips + (mistake_mills + edge_mills) / 1000,
  }),
};
