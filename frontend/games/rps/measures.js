/** Rock-Paper-Scissors on a leaderboard, and over time on a profile. */

/** @import { Stats } from "../../base/api-types.js" */
import { number, percent, signed } from "../../base/i18n.js";

const THROWS = {
  rock: { en: "Rock", es: "Piedra" },
  paper: { en: "Paper", es: "Papel" },
  scissors: { en: "Scissors", es: "Tijera" },
};

/** @param {Stats} record */
const thrown = ({ throws }) => throws.rock + throws.paper + throws.scissors;

/** @type {import("../../shell/types.js").Measures} */
export default {
  rate: {
    name: { en: "Net wins a throw", es: "Ventaja por jugada" },
    meaning: {
      en: "your wins less your losses, for each throw",
      es: "tus victorias menos tus derrotas, por cada jugada",
    },
    format: (rate) =>
      number(rate, { signDisplay: "exceptZero", minimumFractionDigits: 2, maximumFractionDigits: 2 }),
  },
  ranked: {
    en: "Only endless games against the house count, played without the coach.",
    es: "Solo cuentan las partidas sin fin contra la casa, sin entrenador.",
  },
  boards: {
    setting: "opponent",
    label: { en: "Against", es: "Contra" },
    names: { random: { en: "Pure luck", es: "Puro azar" }, adaptive: { en: "Mind reader", es: "Adivino" } },
  },
  trends: [
    {
      title: { en: "Wins less losses", es: "Victorias menos derrotas" },
      lines: [{ label: { en: "Lead", es: "Ventaja" }, value: ({ won, lost }) => won - lost }],
      format: signed,
    },
    {
      title: { en: "Throw shares", es: "Reparto de jugadas" },
      lines: Object.entries(THROWS).map(([choice, label]) => ({
        label,
        value: (record) => record.throws[choice] / thrown(record),
      })),
      weight: thrown,
      format: percent,
    },
  ],
  ofRound: ({ rock = 0, paper = 0, scissors = 0 }) => ({ throws: { rock, paper, scissors } }),
};
