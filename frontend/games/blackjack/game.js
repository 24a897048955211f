/** @import { GameModule, Scene } from "../../shell/types.js" */
/** @import { BlackjackEvent, View } from "./types.js" */
import { t } from "../../base/i18n.js";
import { describe, howToPlay, recap, summarize } from "./describe.js";
import { figures } from "./figures.js";
import { setUp } from "./set-up.js";
import { hasBet, isShared } from "./shared/reading.js";
import { createSharedTable } from "./shared/table.js";
import { createTable } from "./table.js";
import { edgeText, ruleLines, variant } from "./wording.js";

/** @param {Scene<View>} scene */
const inRound = (scene) => (isShared(scene.settings) ? hasBet(scene) : scene.view.phase !== "betting");

/** @type {GameModule<View, BlackjackEvent>} */
export default {
  createTable: (host) => (isShared(host.settings) ? createSharedTable : createTable)(host),
  describe,
  recap,
  howToPlay,
  setUp,
  figures,
  summarize,
  variant,
  tableRules: ({ view }) => [...ruleLines(view.rules), edgeText(view.house_edge)],
  withCoach: (settings) => ({ ...settings, practice: true }),
  inRound,
  leaveWarning: (scene) => (inRound(scene) ? t("blackjack.leaving") : null),
};
