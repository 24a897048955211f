/** The club or class that a list is being set for. */

/** @import { Club } from "../../base/api-types.js" */
import { t } from "../../base/i18n.js";
import { organises, readClub } from "../../shell/clubs.js";
import { toggle } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";

/** @param {string | null} id @param {AbortSignal} signal */
export const clubOrNone = async (id, signal) => (id ? readClub(id, signal) : null);

/** To end an address with, so that the next page is still for that club. @param {{ id: string } | null} club */
export const inClub = (club) => (club ? `?club=${club.id}` : "");

/**
 * A switch for each class that the reader teaches. An ordinary club that they came from is the only choice.
 * @param {Club | null} club
 * @param {Club[]} clubs
 */
export function classChoice(club, clubs) {
  if (club?.kind === "club") return { element: null, chosen: () => [club] };
  const taught = clubs
    .filter((each) => each.kind === "class" && organises(each))
    .sort((one, other) => one.name.localeCompare(other.name, undefined, { numeric: true }));
  const switches = taught.map(({ id, name }) => toggle({ label: name, value: id === club?.id }));
  const element = h(
    "fieldset",
    { class: "field" },
    h("legend", {}, t("hangman.classes")),
    switches.map((each) => each.element),
  );
  return {
    element: taught.length > 0 ? element : null,
    chosen: () => taught.filter((_, at) => switches[at].value),
  };
}
