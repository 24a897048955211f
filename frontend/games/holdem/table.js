/** A Hold'em table on screen, put together from its parts. */

/** @import { Table, TableHost } from "../../shell/types.js" */
/** @import { HoldemEvent, Scene, View } from "./types.js" */
import { t } from "../../base/i18n.js";
import { h } from "../../ui/dom.js";
import { createCoach } from "./coach.js";
import { createControls } from "./controls.js";
import { createDownloads } from "./downloads.js";
import { createFelt } from "./felt.js";
import { follow } from "./following.js";
import { createOdds } from "./odds.js";
import { createLookingBack } from "./review/at-table.js";
import { SHOWS } from "./show.js";

/**
 * @param {TableHost} host
 * @returns {Table<View, HoldemEvent>}
 */
export function createTable(host) {
  const felt = createFelt(host);
  const odds = createOdds(felt);
  const controls = createControls(host);
  const coach = createCoach(host, controls.showAdvised);
  const downloads = createDownloads();
  const lookingBack = createLookingBack();
  controls.element.prepend(coach.line);

  /** @type {View | null} */
  let shown = null;

  /** @param {View} view @param {Scene} scene */
  function put(view, scene) {
    shown = view;
    felt.draw(view, scene);
    odds.draw(view, scene);
  }

  return {
    element: felt.element,
    controls: host.mode === "play" ? controls.element : undefined,
    aside: h(
      "div",
      { class: "stack holdem-aside" },
      coach.panel,
      odds.panel,
      lookingBack.panel,
      downloads.panel,
    ),
    featured: { panel: coach.panel, label: t("holdem.coach.title"), icon: "coach" },
    ownFelt: true,
    draw(scene) {
      put(scene.view, scene);
      if (host.mode !== "play") return;
      controls.draw(scene);
      coach.draw(scene);
      lookingBack.draw(scene);
      downloads.draw(scene);
    },
    async animate(event, scene) {
      const before = shown ?? scene.view;
      const after = follow(before, event, scene.view);
      if (!after) return;
      if (event.type === "acted" || event.type === "hand_started") controls.hush();
      await SHOWS[event.type]?.(event, { felt, scene, before, after, put: (view) => put(view, scene) });
      put(after, scene);
    },
  };
}
