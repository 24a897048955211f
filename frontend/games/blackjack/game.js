/** @import { GameModule } from "../../shell/types.js" */
/** @import { BlackjackEvent, View } from "./types.js" */
import { t } from "../../shell/i18n.js";
import { describe, howToPlay, summarize } from "./describe.js";
import { figures } from "./figures.js";
import { setUp } from "./set-up.js";
import { createTable } from "./table.js";

/** @type {GameModule<View, BlackjackEvent>} */
export default {
  createTable,
  describe,
  howToPlay,
  setUp,
  figures,
  summarize,
  variant: ({ preset = "casino", rules }) =>
    [t(`blackjack.preset.${preset}`), rules?.decks && t("blackjack.rule.decks", { count: rules.decks })]
      .filter(Boolean)
      .join(" · "),
  withCoach: (settings) => ({ ...settings, practice: true }),
  inRound: ({ view }) => view.phase !== "betting",
};
