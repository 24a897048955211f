/** The reader's clubs in the lobby, and what is on in them that they have not joined. */

/** @import { OwnClub } from "../../base/api-types.js" */
import { t } from "../../base/i18n.js";
import { homeOf, isPupil } from "../../shell/clubs.js";
import { linkButton } from "../../ui/button.js";
import { fill, h } from "../../ui/dom.js";
import { emblem } from "./emblem.js";
import { keepingFocus, liveRow } from "./going.js";
import { headingOf } from "./wording.js";

const CLUBS_SHOWN = 4;
const NIGHTS_SHOWN = 2;
const REFRESH_EVERY = 10_000;

/** @param {OwnClub} club */
function clubLink(club) {
  const count = club.live.length;
  const link = linkButton({ href: homeOf(club), label: club.name });
  link.prepend(emblem(club));
  if (count > 0) link.append(h("span", { class: "badge accent" }, t("club.live.count", { count })));
  return link;
}

/**
 * @param {OwnClub[]} first
 * @param {() => Promise<OwnClub[]>} read
 * @param {(night: { id: string, game: string }) => boolean} wanted
 * @param {AbortSignal} signal
 */
export function clubShelf(first, read, wanted, signal) {
  const element = h("section", { class: "table-list club-shelf" });
  let drawn = "";

  /** @param {OwnClub[]} clubs */
  function draw(clubs) {
    if (drawn === JSON.stringify(clubs)) return;
    drawn = JSON.stringify(clubs);
    // What a teacher has set is for their pupils to join.
    const rows = clubs
      .filter((club) => club.kind === "club" || isPupil(club))
      .flatMap((club) => club.live.map((night) => ({ club, night })))
      .filter(({ night }) => !night.joined && wanted(night))
      .sort((one, other) => Date.parse(other.night.began_at) - Date.parse(one.night.began_at))
      .slice(0, NIGHTS_SHOWN)
      .map(({ club, night }) => liveRow(club, night, { named: true }));
    const busyFirst = clubs.toSorted(
      (one, other) => Math.sign(other.live.length) - Math.sign(one.live.length),
    );
    const all =
      clubs.length > CLUBS_SHOWN && linkButton({ href: "clubs", label: t("club.all"), tone: "quiet" });
    element.hidden = clubs.length === 0;
    keepingFocus(element, () =>
      fill(
        element,
        h("h2", { class: "eyebrow" }, headingOf(clubs)),
        h("div", { class: "row" }, busyFirst.slice(0, CLUBS_SHOWN).map(clubLink), all),
        rows.length > 0 && h("ul", {}, rows),
      ),
    );
  }

  // What is on show will do until the room answers again.
  const update = () => document.hidden || read().then(draw, () => {});
  const timer = setInterval(() => (signal.aborted ? clearInterval(timer) : update()), REFRESH_EVERY);
  document.addEventListener("visibilitychange", update, { signal });
  draw(first);
  return element;
}
