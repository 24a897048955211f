/** A shared table on screen, put together from its parts. */

/** @import { Table, TableHost } from "../../../shell/types.js" */
/** @import { BlackjackEvent, View } from "../types.js" */
import { t } from "../../../base/i18n.js";
import { createCoach } from "../coach.js";
import { createControls } from "./controls.js";
import { showSharedEvent } from "./dealing.js";
import { createSharedFelt } from "./felt.js";
import { isCleared } from "./reading.js";

/**
 * @param {TableHost} host
 * @returns {Table<View, BlackjackEvent>}
 */
export function createSharedTable(host) {
  const felt = createSharedFelt(host);
  const coach = createCoach(host);
  const controls = createControls(host, coach.tip);
  /** The grades on show. Others' moves must not fold them up, or have them read out again. */
  let reviewed = "";

  return {
    element: felt.element,
    controls: host.mode === "play" ? controls.element : undefined,
    aside: host.mode === "watch" ? undefined : coach.panel,
    featured: { panel: coach.panel, label: t("blackjack.coach.title"), icon: "coach", coachedOnly: true },
    animate(event, next) {
      if (["card_dealt", "play_made"].includes(event.type)) controls.hush();
      return showSharedEvent(felt, event, next);
    },
    draw(scene) {
      felt.draw(scene);
      if (host.mode === "play") controls.draw(scene);
      const earlierRound = host.mode === "replay" && isCleared(scene.view);
      const view = earlierRound ? { ...scene.view, grades: [] } : scene.view;
      const review = JSON.stringify([view.grades, view.phase === "betting"]);
      if (review !== reviewed) coach.show({ ...scene, view });
      reviewed = review;
    },
  };
}
