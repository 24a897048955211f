/** Changes to the table itself, which everyone at it must hear of. */

/** @import { Settings } from "../../base/api-types.js" */
import { hasString, list, t } from "../../base/i18n.js";

export const TABLE_NEWS = [
  "settings_changed",
  "table_locked",
  "table_unlocked",
  "chat_opened",
  "chat_closed",
  "spectator_made_host",
  "seat_moved",
];

/** "From the next round: big blind 50 and no clock." A game words its own as `setting.<name>`. @param {Settings} settings */
export function changedSettings(settings) {
  const changes = Object.entries(settings).map(([name, value]) => {
    const key = [!value && `setting.${name}.none`, `setting.${name}`].find((each) => each && hasString(each));
    return key ? t(key, { value }) : null;
  });
  return t("log.settings_changed", { changes: list(changes.filter((each) => each !== null)) });
}
