/** @import { Scene, Table, TableHost } from "../../shell/types.js" */
/** @import { Advice, BlackjackEvent, View } from "./types.js" */
import { t } from "../../base/i18n.js";
import { h } from "../../ui/dom.js";
import { createCoach } from "./coach.js";
import { showEvent } from "./dealing.js";
import { createDock } from "./dock.js";
import { createFelt } from "./felt.js";

/**
 * @param {TableHost} host
 * @returns {Table<View, BlackjackEvent>}
 */
export function createTable(host) {
  const coach = createCoach(host);
  const felt = createFelt(coach.card);
  const dock = createDock(host, (amount) => {
    if (felt.dealer.cards().length === 0) felt.hands.spots[0].showStake(amount);
  });
  /** The scene whose decision is on show, if any. @type {Scene<View> | null} */
  let shown = null;

  /** @param {Scene<View>} scene */
  async function advise(scene) {
    /** @type {Advice | null} */
    const advice = await host.advice();
    if (!advice || scene !== shown) return;
    coach.show(scene, advice);
    dock.show(scene.legal_actions, advice);
  }

  return {
    element: felt.element,
    controls: h("div", { class: "bj-dock" }, coach.tip, dock.element),
    aside: coach.panel,
    featured: { panel: coach.panel, label: t("blackjack.coach.title"), icon: "coach", coachedOnly: true },
    animate(event, next) {
      // What the coach said of the last decision must not be read as advice on the new cards.
      if (shown) coach.rest(next);
      shown = null;
      return showEvent(felt, event, next.view);
    },
    draw(scene) {
      shown = scene;
      felt.draw(scene.view, scene.seats[0]?.chips ?? felt.chips);
      dock.show(scene.legal_actions);
      coach.show(scene);
      if (scene.session?.coached && scene.view.phase !== "betting" && scene.legal_actions.length > 0)
        advise(scene);
    },
  };
}
