/** The hand log: a sentence for each event. */

/** @import { HoldemEvent, Scene } from "./types.js" */
import { list, t } from "../../base/i18n.js";
import { cardName } from "../../ui/cards.js";
import { areKnown, facesOf } from "./reading.js";
import { about, blindsOf, potWon, stakesOf, wonWith } from "./wording.js";

/** @param {string[]} cards */
const spoken = (cards) => list(facesOf(cards).map(cardName));

/** @type {Record<string, (event: any, scene: Scene) => string | null>} */
const SENTENCES = {
  hand_started: (event, scene) =>
    about("holdem.log.hand_started", event.button, scene, { stakes: stakesOf(event) }),
  posted: ({ seat, kind, paid }, scene) =>
    kind === "ante"
      ? null
      : about("holdem.log.posted", seat, scene, { blind: t(`holdem.blind.${kind}`), paid }),
  hole_cards_dealt: ({ seat, cards }, scene) =>
    areKnown(cards) ? about("holdem.log.dealt", seat, scene, { cards: spoken(cards) }) : null,
  acted({ seat, kind, paid, bet, all_in }, scene) {
    const move = about(`holdem.log.${kind}`, seat, scene, { paid, bet });
    return t(all_in ? "holdem.log.move_all_in" : "holdem.log.move", { move });
  },
  bet_returned: ({ seat, chips }, scene) => about("holdem.log.returned", seat, scene, { chips }),
  board_dealt: ({ street, cards }) => t(`holdem.log.${street}`, { cards: spoken(cards) }),
  cards_shown: ({ seat, cards }, scene) => about("holdem.log.shown", seat, scene, { cards: spoken(cards) }),
  remark: ({ text }) => text, // The replayer's own, on a hand from a file.
  mucked: ({ seat }, scene) => about("holdem.log.mucked", seat, scene),
  pot_awarded: (event, scene) =>
    `${[potWon(event, scene), wonWith(event, scene.view, scene)].filter(Boolean).join(". ")}.`,
  rebought: ({ seat, chips }, scene) => about("holdem.log.rebought", seat, scene, { chips }),
  top_up_ordered: ({ seat, chips }, scene) => about("holdem.log.top_up_ordered", seat, scene, { chips }),
  topped_up: ({ seat, chips }, scene) => about("holdem.log.topped_up", seat, scene, { chips }),
  sat_out: ({ seat, timed_out }, scene) =>
    about(timed_out ? "holdem.log.timed_out_twice" : "holdem.log.sat_out", seat, scene),
  came_back: ({ seat }, scene) => about("holdem.log.came_back", seat, scene),
  blinds_rose: (event) => t("holdem.log.blinds_rose", { blinds: blindsOf(event) }),
  placed: ({ seat, place }, scene) =>
    about(place === 1 ? "holdem.log.champion" : "holdem.log.placed", seat, scene, {
      place: t(`holdem.place.${place}`),
    }),
};

/** @param {HoldemEvent} event @param {Scene} scene */
export const describe = (event, scene) => SENTENCES[event.type]?.(event, scene) ?? null;
