/** @import { GameModule } from "../../shell/types.js" */
/** @import { BlackjackEvent, View } from "./types.js" */
import { t } from "../../base/i18n.js";
import { describe, howToPlay, recap, summarize } from "./describe.js";
import { figures } from "./figures.js";
import { setUp } from "./set-up.js";
import { createTable } from "./table.js";
import { edgeText, ruleLines, variant } from "./wording.js";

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
  tableRules: ({ view }) => [...ruleLines(view.rules), edgeText(view.house_edge)],
  withCoach: (settings) => ({ ...settings, practice: true }),
  inRound: ({ view }) => view.phase !== "betting",
  leaveWarning: ({ view }) => (view.phase === "betting" ? null : t("blackjack.leaving")),
};
