/** @import { GameEntry } from "../../shell/types.js" */

/** @type {GameEntry} */
export default {
  id: "hangman",
  name: { en: "Hangman", es: "Ahorcado" },
  tagline: { en: "Find the word before the sixth miss", es: "Adivina la palabra antes del sexto fallo" },
  load: () => import("./game.js"),
  measures: () => import("./measures.js"),
  defaults: (language) => ({ language }),
  plain: { mode: "normal", category: null, difficulty: null, words: null },
  starts: [
    {
      label: { en: "Word of the day", es: "Palabra del día" },
      icon: "calendar",
      settings: { mode: "daily" },
      dayOf: ({ view }) => view.daily.date,
    },
  ],
  roundsWon: { en: "Words solved", es: "Palabras acertadas" },
  savedLists: "hangman/lists",
  pages: [
    {
      path: "hangman/words",
      load: () => import("./words/page.js"),
      link: { en: "Your own words and challenges", es: "Tus palabras y retos" },
      icon: "edit",
      night: "challenge",
    },
    {
      path: "hangman/race",
      load: () => import("./race/set-up-page.js"),
      link: { en: "Live race for a class or friends", es: "Carrera en directo, en clase o con amigos" },
      icon: "flag",
      night: "race",
    },
    { path: "hangman/race/left", load: () => import("./race/left-page.js"), bare: true },
    { path: "hangman/races/:id", load: () => import("./race/results-page.js") },
    { path: "hangman/lists/:id", load: () => import("./words/page.js") },
    { path: "hangman/daily", load: () => import("./daily-page.js") },
    { path: "hangman/challenges/:id", load: () => import("./challenge/results-page.js") },
    { path: "challenge/:id", load: () => import("./challenge/page.js"), bare: true, forPupils: true },
  ],
};
