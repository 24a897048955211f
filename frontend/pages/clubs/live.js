/** What is being played in a club now, kept up to date. */

/** @import { Club } from "../../base/api-types.js" */
import { announce } from "../../base/announce.js";
import { t } from "../../base/i18n.js";
import { fill, h } from "../../ui/dom.js";
import { section } from "../lobby/tables.js";
import { keepingFocus, liveRow } from "./going.js";
import { watchClub } from "./watching.js";
import { titleOf } from "./wording.js";

/**
 * @param {Club} club
 * @param {AbortSignal} signal
 */
export function liveNights(club, signal) {
  const element = h("div", { class: "club-live" });
  let before = club.live;

  /** @param {Club} latest */
  function draw(latest) {
    for (const night of latest.live.filter(({ id }) => !before.some((each) => each.id === id)))
      announce(t("club.live.new", { title: titleOf(night) }));
    before = latest.live;
    const rows = latest.live.map((night) => liveRow(latest, night));
    const list = section(t("club.live"), rows);
    if (rows.length === 0) list.querySelector("ul")?.replaceWith(h("p", {}, t("club.live.none")));
    keepingFocus(element, () => fill(element, list));
  }

  draw(club);
  watchClub(club, signal, { shows: ({ live }) => live, draw });
  return element;
}
