/** @import { GameModule } from "../../shell/types.js" */
/** @import { RpsEvent, View } from "./types.js" */
import { t } from "../../base/i18n.js";
import { h } from "../../ui/dom.js";
import { setUp } from "./set-up.js";
import { sharesChart } from "./shares.js";
import { createTable } from "./table.js";
import { describe, summarize } from "./words.js";

/** @type {GameModule<View, RpsEvent>} */
export default {
  createTable,
  describe,
  summarize,
  setUp,
  howToPlay,
  figures: (stats) => sharesChart(stats.throws),
  closesEntry: () => true,
  variant: ({ opponent = "random", first_to: count }) =>
    [t(`rps.opponent.${opponent}`), count && t("rps.first_to", { count })].filter(Boolean).join(" · "),
  withCoach: (settings) => (settings.opponent === "player" ? null : { ...settings, practice: true }),
  inRound: ({ settings, session }) => settings.opponent === "player" && session?.status === "playing",
};

/** @param {import("../../base/api-types.js").Settings} settings */
function howToPlay({ opponent = "random", first_to: count, turn_seconds: seconds, rounds }) {
  const lines = [
    t("rps.how.beats"),
    count && t("rps.how.first_to", { count }),
    rounds ? t("rps.how.rounds", { count: rounds }) : !count && t("rps.how.endless"),
    t(`rps.how.${opponent}`),
    opponent === "player" ? seconds && t("rps.how.clock", { seconds }) : t("rps.how.seal"),
    t("rps.how.keys"),
  ];
  return h(
    "div",
    { class: "prose" },
    lines.map((line) => line && h("p", {}, line)),
  );
}
