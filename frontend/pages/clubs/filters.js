/** Choosing the season that a page shows, and keeping its choices in the address. */

/** @import { Club, Season } from "../../base/api-types.js" */
import { allPages } from "../../base/api.js";
import { t } from "../../base/i18n.js";
import { clubPath } from "../../shell/clubs.js";
import { setAddress } from "../../shell/router.js";
import { select } from "../../ui/controls.js";
import { seasonName } from "./wording.js";

/**
 * @param {Club} club
 * @param {string | null} asked A number or `all`. Anything else is the present season.
 * @param {AbortSignal} signal
 */
export async function seasonChoice(club, asked, signal) {
  /** @type {Season[]} */
  const seasons = await allPages(`${clubPath(club.id)}/seasons`, { signal });
  const options = seasons.map((season) => ({ value: `${season.number}`, label: seasonName(season) }));
  options.push({ value: "all", label: t("club.all_time") });
  const { value } = options.find((option) => option.value === asked) ?? options[0];
  return select({ label: t("club.season.label"), value, options });
}

/** @param {Record<string, string | null>} choices */
export function keepInAddress(choices) {
  const made = Object.entries(choices).flatMap(([name, value]) => (value ? [[name, value]] : []));
  setAddress(`${location.pathname}?${new URLSearchParams(made)}`);
}
