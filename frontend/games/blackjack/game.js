/** @import { GameModule } from "../../shell/types.js" */
/** @import { BlackjackEvent, View } from "./types.js" */
import { describe, howToPlay, recap, summarize } from "./describe.js";
import { figures } from "./figures.js";
import { setUp } from "./set-up.js";
import { createTable } from "./table.js";
import { variant } from "./wording.js";

/** @type {GameModule<View, BlackjackEvent>} */
export default {
  createTable,
  describe,
  recap,
  howToPlay,
  setUp,
  figures,
  summarize,
  variant,
  withCoach: (settings) => ({ ...settings, practice: true }),
  inRound: ({ view }) => view.phase !== "betting",
};
