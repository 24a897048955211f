/** How a tournament ended: its champion, and everyone's place. */

/** @import { Scene } from "./types.js" */
import { t } from "../../base/i18n.js";
import { avatar } from "../../ui/avatar.js";
import { h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { about } from "./wording.js";

/** Null where nobody was crowned. @param {Scene} scene */
export function finale(scene) {
  const placed = scene.view.seats.flatMap(({ seat, place }) => (place ? [{ seat, place }] : []));
  placed.sort((one, other) => one.place - other.place);
  if (placed[0]?.place !== 1) return null;
  const rows = placed.map(({ seat, place }) => {
    const name = scene.nameOf(seat);
    const kind = scene.seats.find((taken) => taken.seat === seat)?.kind ?? "person";
    return h(
      "li",
      {},
      avatar({ name, kind }),
      h("bdi", {}, name),
      place === 1 && icon("trophy"),
      h("span", {}, t(`holdem.place.${place}`)),
    );
  });
  return {
    title: about("holdem.champion", placed[0].seat, scene),
    body: h("ol", { class: "holdem-places" }, rows),
  };
}
