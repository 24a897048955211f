/** @import { GameModule } from "../../shell/types.js" */
/** @import { HangmanEvent, View } from "./types.js" */
import { t } from "../../base/i18n.js";
import { describe, howToPlay, summarize, variant } from "./describe.js";
import { figures } from "./figures.js";
import { recap } from "./recap.js";
import { setUp } from "./set-up.js";
import { createTable } from "./table.js";

/** @type {GameModule<View, HangmanEvent>} */
export default {
  createTable,
  describe,
  recap,
  howToPlay,
  setUp,
  figures,
  summarize,
  variant,
  clockLabel: () => t("hangman.clock"),
  ownScreen: ({ seats }) => (seats > 1 ? async () => (await import("./race/screen.js")).loadScreen() : null),
  withCoach: (settings) => (settings.mode === "daily" ? null : { ...settings, practice: true }),
  inRound: ({ view }) => view.outcome === null && view.marks.length > 0,
};
