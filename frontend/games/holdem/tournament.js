/** What the pages of a tournament need to know of Hold'em: its blinds and antes. */

/** @import { TournamentPart } from "../../shell/types.js" */
import { compact, t } from "../../base/i18n.js";
import { segmented } from "../../ui/controls.js";
import { botLevelChoice, MOST_SEATS } from "./set-up.js";
import { blindsOf } from "./wording.js";

/** @type {TournamentPart} */
export const tournament = {
  seats: MOST_SEATS,
  columns: () =>
    ["small_blind", "big_blind", "ante"].map((name) => ({ name, label: t(`holdem.set_up.${name}`) })),
  stakes: ({ small_blind, big_blind, ante }) => [
    blindsOf({ small_blind, big_blind }),
    ante ? t("setting.ante", { value: compact(ante) }) : "",
  ],
  faultIn({ small_blind, big_blind }, before) {
    if (small_blind < 1 || small_blind > big_blind) return t("holdem.level.small_blind");
    return before && big_blind < before.big_blind ? t("holdem.level.lower") : null;
  },
  options: (settings, choose) => [
    segmented({
      label: t("holdem.antes"),
      hint: t("holdem.antes.hint"),
      value: settings.big_blind_ante ? "big_blind" : settings.antes ? "all" : "none",
      options: ["none", "all", "big_blind"].map((value) => ({ value, label: t(`holdem.antes.${value}`) })),
      onChange: (value) => choose({ antes: value === "all", big_blind_ante: value === "big_blind" }),
    }).element,
    botLevelChoice(settings.bot_level, (bot_level) => choose({ bot_level })).element,
  ],
};
