/** Whether a table has room for one more. */

/** @import { Preview } from "../../base/api-types.js" */
/** @import { GameModule } from "../../shell/types.js" */

/**
 * Why a newcomer cannot sit down, or null if they can.
 * @param {Pick<Preview, "seats" | "capacity" | "status" | "settings">} table
 * @param {GameModule} module
 */
export function whyNoSeat({ seats, capacity, status, settings }, module) {
  if (status === "finished") return "finished";
  if (status === "playing" && module.closesEntry?.(settings)) return "begun";
  return seats.length < capacity ? null : "full";
}
