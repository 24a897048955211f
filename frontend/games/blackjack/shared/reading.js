/** What a shared table's scene says of its reader. */

/** @import { Settings } from "../../../base/api-types.js" */
/** @import { Scene } from "../../../shell/types.js" */
/** @import { View } from "../types.js" */

/** @param {Settings} settings */
export const isShared = ({ seats }) => seats > 1;

/** @param {Scene<View>} scene */
export const ownSeat = ({ view, seat }) => view.seats.find((each) => each.seat === seat);

/** Whether the reader has a bet that is yet to be settled. @param {Scene<View>} scene */
export function hasBet(scene) {
  const own = ownSeat(scene);
  return Boolean(own?.bet) && own?.net === null;
}

/** Whether the last round has been cleared away for new bets. @param {View} view */
export const isCleared = ({ seats }) => seats.every(({ hands }) => hands.length === 0);
