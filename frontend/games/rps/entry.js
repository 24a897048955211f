/** @type {import("../../shell/types.js").GameEntry} */
export default {
  id: "rps",
  name: { en: "Rock-Paper-Scissors", es: "Piedra, papel o tijera" },
  tagline: {
    en: "Take on luck, a mind reader or a friend",
    es: "Contra el azar, un adivino o quien tú invites",
  },
  load: () => import("./game.js"),
  measures: () => import("./measures.js"),
  defaults: () => ({ opponent: "random" }),
  plain: { opponent: "random", first_to: null, turn_seconds: null },
  roundsWon: { en: "Throws won", es: "Tiradas ganadas" },
  league: {
    round: { en: "throw", es: "tirada" },
    rounds: { en: "throws", es: "tiradas" },
    unit: { en: "net wins", es: "netas" },
    digits: 2,
    options: [],
  },
  starts: [
    {
      label: { en: "Play the mind reader", es: "Jugar contra el adivino" },
      icon: "eye",
      settings: { opponent: "adaptive" },
    },
    {
      label: { en: "Play a friend", es: "Jugar contra alguien" },
      icon: "users",
      settings: { opponent: "player", first_to: 3 },
      setUp: true,
    },
  ],
};
