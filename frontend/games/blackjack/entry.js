/** @import { GameEntry } from "../../shell/types.js" */

/** @type {GameEntry} */
export default {
  id: "blackjack",
  name: { en: "Blackjack", es: "Blackjack" },
  tagline: {
    en: "Beat the dealer to 21, and learn how",
    es: "Acércate a 21 más que la banca y aprende cómo",
  },
  load: () => import("./game.js"),
  measures: () => import("./measures.js"),
  plain: {
    preset: "casino",
    count_cards: false,
    seats: 1,
    rules: {
      decks: 6,
      hit_soft_17: false,
      double_after_split: true,
      max_hands: 4,
      surrender: true,
      blackjack_pays: 1.5,
      penetration: 0.75,
    },
  },
  starts: [
    {
      label: { en: "With friends", es: "Con amigos" },
      icon: "users",
      settings: { seats: 7 },
      setUp: true,
    },
    {
      label: { en: "Play with the coach", es: "Jugar con el entrenador" },
      icon: "coach",
      settings: { practice: true },
    },
    {
      label: { en: "Practise counting cards", es: "Practicar el conteo de cartas" },
      icon: "eye",
      settings: { practice: true, count_cards: true, rules: { decks: 2 } },
    },
  ],
  pages: [
    {
      path: "blackjack/drills",
      load: () => import("./tools/drills-page.js"),
      link: { en: "Blackjack drills", es: "Ejercicios de blackjack" },
      icon: "target",
    },
    {
      path: "blackjack/chart",
      load: () => import("./tools/chart-page.js"),
      link: { en: "Strategy chart", es: "Tabla de estrategia" },
      icon: "grid",
    },
    {
      path: "blackjack/analysis",
      load: () => import("./tools/analysis-page.js"),
      link: { en: "Blackjack calculator", es: "Calculadora de blackjack" },
      icon: "calculator",
    },
  ],
};
