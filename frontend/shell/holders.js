/** A seat changes hands and names. What happened is told under the name of that time. */

/** @import { Holder, Session } from "../base/api-types.js" */
/** @import { Scene } from "./types.js" */
import { t } from "../base/i18n.js";
import { currentPlayer } from "./player.js";
import { namer } from "./stage.js";

/** @template {{ name: string | null }} Named @param {Named} holder */
export const named = (holder) => ({ ...holder, name: holder.name || t("table.anonymous") });

/**
 * The scene with these holders back in their seats. A seat that was another's is not the reader's.
 * @template {Scene} Any
 * @param {Any} scene
 * @param {Holder[]} holders Where two have the same seat, the first counts.
 * @returns {Any}
 */
export function heldBy(scene, holders) {
  const all = [...holders, ...scene.seats];
  const [then, now] = [all, scene.seats].map((some) => some.find(({ seat }) => seat === scene.seat));
  const seat = then?.player_id === now?.player_id ? scene.seat : null;
  return { ...scene, seat, nameOf: namer(all.map(named)) };
}

/** For telling the result of the round on show. @template {Scene} Any @param {Any} scene */
export const asPlayed = (scene) =>
  scene.session
    ? heldBy(
        scene,
        scene.session.former_seats.filter(({ in_view }) => in_view),
      )
    : scene;

/** Whether the reader plays at this table, or lately did. @param {Session} session */
export const tookPart = ({ seats, former_seats, places }) =>
  [...seats, ...former_seats, ...places].some(({ player_id }) => player_id === currentPlayer()?.id);
