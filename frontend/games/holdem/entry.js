/** @import { GameEntry } from "../../shell/types.js" */

/** @type {GameEntry} */
export default {
  id: "holdem",
  name: { en: "Texas Hold'em", es: "Texas Hold'em" },
  tagline: { en: "No-limit poker, with bots or friends", es: "Póquer sin límite, con bots o con amigos" },
  load: () => import("./game.js"),
  measures: () => import("./measures.js"),
  tournaments: true,
  league: {
    round: { en: "hand", es: "mano" },
    rounds: { en: "hands", es: "manos" },
    unit: { en: "bb/100", es: "cg/100" },
    digits: 0,
    options: [
      {
        name: "stack",
        label: { en: "Chips for each hand", es: "Fichas por mano" },
        value: 2000,
        min: 100,
        max: 10 ** 9,
        step: 200,
      },
    ],
    download: "holdem/competitions/{id}/hands.phhs",
  },
  plain: {
    seats: 6,
    stack: 2000,
    small_blind: 10,
    big_blind: 20,
    ante: 0,
    reset_stacks: false,
    blinds_rise_every: null,
    turn_seconds: null,
  },
  starts: [
    {
      label: { en: "Host a poker night", es: "Organiza una noche de póquer" },
      featured: {
        en: "Send one link, and your friends play from their phones. Nobody signs up.",
        es: "Envía un enlace y tus amigos juegan desde el móvil, sin registrarse.",
      },
      icon: "users",
      settings: { seats: 9, bots: 0 },
      setUp: true,
    },
    {
      label: { en: "Heads-up with a bot", es: "Mano a mano con un bot" },
      icon: "bot",
      settings: { seats: 2 },
    },
    {
      label: { en: "Play with the coach", es: "Jugar con el entrenador" },
      icon: "coach",
      settings: { practice: true },
    },
  ],
  pages: [
    {
      path: "holdem/equity",
      load: () => import("./equity/page.js"),
      link: { en: "Poker equity calculator", es: "Calculadora de equity" },
      icon: "calculator",
    },
    {
      path: "holdem/solver",
      load: () => import("./solver/page.js"),
      link: { en: "Poker solver", es: "Solver de póquer" },
      icon: "grid",
    },
    { path: "holdem/push-fold", load: () => import("./solver/push-fold.js") },
    {
      path: "holdem/drills",
      load: () => import("./review/drills-page.js"),
      link: { en: "Poker drills", es: "Ejercicios de póquer" },
      icon: "target",
    },
    { path: "holdem/review/:id", load: () => import("./review/night-page.js") },
    { path: "holdem/review/:id/:hand", load: () => import("./review/hand-page.js") },
    {
      path: "holdem/history",
      load: () => import("./history/page.js"),
      link: { en: "Hand history replayer", es: "Reproductor de manos" },
      icon: "history",
    },
  ],
};
