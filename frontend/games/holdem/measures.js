/** Hold'em on a leaderboard, and over time on a profile. */

import { percent, signed } from "../../base/i18n.js";

/** @type {import("../../shell/types.js").Measures} */
export default {
  rate: {
    name: { en: "Big blinds per 100 hands", es: "Ciegas grandes por 100 manos" },
    meaning: {
      en: "the big blinds that you win in 100 hands",
      es: "las ciegas grandes que ganas cada 100 manos",
    },
    format: (rate) => signed(rate),
  },
  ranked: {
    en: "Only the usual six-seat table against house bots counts, played without the coach.",
    es: "Solo cuenta la mesa habitual de seis contra los bots de la casa, sin entrenador.",
  },
  trends: [
    {
      title: { en: "Big blinds won", es: "Ciegas grandes ganadas" },
      lines: [
        { label: { en: "Net", es: "Neto" }, value: ({ bb_per_100, played }) => (bb_per_100 * played) / 100 },
      ],
      format: (blinds) => signed(blinds, 1),
    },
    {
      title: { en: "Hands played and raised before the flop", es: "Manos jugadas y subidas antes del flop" },
      lines: [
        { label: { en: "Played (VPIP)", es: "Jugadas (VPIP)" }, value: (record) => record.vpip },
        { label: { en: "Raised (PFR)", es: "Subidas (PFR)" }, value: (record) => record.pfr },
      ],
      weight: (record) => record.played,
      format: percent,
    },
  ],
  ofRound: ({ big_blinds = 0, played_hands = 0, raised_hands = 0 }) => ({
    bb_per_100: big_blinds * 100,
    vpip: played_hands,
    pfr: raised_hands,
  }),
};
