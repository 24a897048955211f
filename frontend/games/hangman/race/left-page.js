/** Where a pupil ends up after leaving a race or being removed, with no way into the rest of the room. */

/** @import { Page } from "../../../shell/types.js" */
import { loadAssets } from "../../../base/assets.js";
import { t } from "../../../base/i18n.js";
import { emptyState } from "../../../ui/states.js";

/** @type {Page} */
export default async function leftPage() {
  await loadAssets("games/hangman/race");
  return emptyState({ icon: "flag", heading: "h1", title: t("race.left.title"), text: t("race.left.text") });
}
