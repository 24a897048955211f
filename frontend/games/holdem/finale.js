/** How a tournament ended: its champion, and everyone's place. */

/** @import { Scene } from "./types.js" */
import { t } from "../../base/i18n.js";
import { heldBy, named } from "../../shell/holders.js";
import { avatar } from "../../ui/avatar.js";
import { h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { seatIn } from "./reading.js";
import { about } from "./wording.js";

/** Every entrant, those who left too. A table from release 1.0.0 has places only in its view. @param {Scene} scene */
function placesOf({ session, view, seats }) {
  const kept = session?.places ?? [];
  const seated = seats.flatMap((holder) => {
    const place = seatIn(view, holder.seat)?.place;
    return place && !kept.some(({ seat }) => seat === holder.seat) ? [{ ...holder, place }] : [];
  });
  return [...kept, ...seated].map(named).sort((one, other) => one.place - other.place);
}

/** Null where nobody was crowned. @param {Scene} scene */
export function finale(scene) {
  const places = placesOf(scene);
  if (places[0]?.place !== 1) return null;
  const rows = places.map(({ name, kind, place }) =>
    h(
      "li",
      {},
      avatar({ name, kind }),
      h("bdi", {}, name),
      place === 1 && icon("trophy"),
      h("span", {}, t(`holdem.place.${place}`)),
    ),
  );
  return {
    title: about("holdem.champion", places[0].seat, heldBy(scene, places)),
    body: h("ol", { class: "holdem-places" }, rows),
  };
}

/** What leaving costs, once a tournament has begun. @param {Scene} scene */
export function leaveWarning({ settings, round, view }) {
  if (!settings.blinds_rise_every || round === 0) return null;
  return t(seatIn(view, view.seat)?.place ? "holdem.leave_placed" : "holdem.leave_tournament");
}
