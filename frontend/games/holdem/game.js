/** @import { Result, Settings, Stats } from "../../base/api-types.js" */
/** @import { GameModule } from "../../shell/types.js" */
/** @import { HoldemEvent, View } from "./types.js" */
import { number, percent, signed, t } from "../../base/i18n.js";
import { figureGrid } from "../../ui/charts.js";
import { h } from "../../ui/dom.js";
import { describe } from "./describe.js";
import { files } from "./downloads.js";
import { finale, leaveWarning } from "./finale.js";
import { handRanks } from "./hand-ranks.js";
import { isInHand } from "./reading.js";
import { links } from "./review/links.js";
import { setUp, terms } from "./set-up.js";
import { createTable } from "./table.js";
import { tournament } from "./tournament.js";
import { cardsInText, stakesOf } from "./wording.js";

/** @param {Settings} settings */
const isShared = ({ seats, bots }) => seats - bots > 1;

/** @param {Settings} settings @param {string} [format] */
function howToPlay(settings, format) {
  const stakes = settings.blinds_rise_every ? "rising" : settings.reset_stacks ? "reset" : "rebuy";
  const points = ["deal", "streets", "moves", "all_in"];
  if (format === "tournament") points.push("tournament", "absent");
  else if (format === "league") points.push("reset", "league");
  else points.push(stakes, ...(isShared(settings) ? ["shared"] : []));
  if (isShared(settings) && points.includes("rebuy")) points.push("top_up");
  if (settings.rounds) points.push("rounds");
  return h(
    "div",
    { class: "stack" },
    h(
      "div",
      { class: "prose" },
      h("p", {}, t("holdem.how.goal")),
      h(
        "ul",
        {},
        points.map((point) => h("li", {}, t(`holdem.how.${point}`, { count: settings.rounds }))),
      ),
    ),
    h("h3", {}, t("holdem.ranks")),
    handRanks(),
  );
}

/** @param {Stats} stats */
function figures(stats) {
  /** @param {number | null} rate @param {(rate: number) => string} format */
  const known = (rate, format) => (rate === null ? "–" : format(rate));
  const values = {
    bb_per_100: known(stats.bb_per_100, (rate) => signed(rate, 1)),
    vpip: known(stats.vpip, percent),
    pfr: known(stats.pfr, percent),
    showdowns_won: t("holdem.figure.of", { won: stats.showdowns_won, all: stats.showdowns }),
    biggest_pot: number(stats.biggest_pot),
  };
  return figureGrid(
    Object.entries(values).map(([name, value]) => ({
      value,
      label: t(`holdem.figure.${name}`),
      hint: t(`holdem.figure.${name}_hint`),
    })),
  );
}

/** @param {{ hole_cards: string[], category: string | null }} detail @param {Result} result */
function summarize({ hole_cards, category }, { outcome }) {
  const cards = cardsInText(hole_cards);
  return `${cards} · ${t(category ? `holdem.category.${category}` : `holdem.unshown.${outcome}`)}`;
}

/** @type {GameModule<View, HoldemEvent>} */
export default {
  createTable,
  describe,
  files,
  links,
  howToPlay,
  setUp,
  terms,
  figures,
  summarize,
  finale,
  leaveWarning,
  tournament,
  closesEntry: ({ blinds_rise_every }) => Boolean(blinds_rise_every),
  inRound: ({ view }) => isInHand(view),
  withCoach: (settings) => (isShared(settings) ? null : { ...settings, practice: true }),
  variant: ({ small_blind, big_blind, ante, blinds_rise_every }) =>
    blinds_rise_every ? t("holdem.tournament") : stakesOf({ small_blind, big_blind, ante }),
};
