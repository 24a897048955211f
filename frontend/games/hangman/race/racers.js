/** The racers, drawn four ways: as they arrive, on a word, in the standings, and on the podium. */

/** @import { NamedRacer } from "./types.js" */
import { number, signed, t } from "../../../base/i18n.js";
import { avatar } from "../../../ui/avatar.js";
import { classes, h } from "../../../ui/dom.js";
import { icon } from "../../../ui/icons.js";
import { missesText } from "../describe.js";

const STATUS_ICONS = { solved: "check", out: "close", away: "leave", waiting: "minus", guessing: "" };
const STEPS = 3;

/** @param {{ name: string }} racer */
const nameOf = ({ name }) => h("bdi", { class: "race-name" }, name);

/** The fewer there are, the larger each is drawn. @param {unknown[]} racers */
const crowdOf = ({ length }) => (length > 32 ? "many" : length > 10 ? "some" : "few");

/** @param {NamedRacer[]} racers */
const bySeat = (racers) => racers.toSorted((one, other) => one.seat - other.seat);

/** @param {NamedRacer[]} racers */
export const arrivals = (racers) =>
  h(
    "ul",
    { class: "race-arrivals", "data-crowd": crowdOf(racers) },
    bySeat(racers).map((racer) =>
      h("li", { class: classes(racer.mine && "mine") }, avatar(racer), nameOf(racer)),
    ),
  );

/** Each keeps their spot, so that they can find it from the back of the room. @param {NamedRacer[]} racers @param {number} blanks */
export const progress = (racers, blanks) =>
  h(
    "ul",
    { class: "race-progress", "data-crowd": crowdOf(racers) },
    bySeat(racers).map((racer) => {
      const { status, found, misses } = racer;
      const said = `${t(`race.status.${status}`, { found, blanks })} · ${missesText(misses)}`;
      return h(
        "li",
        { "data-status": status, style: { "--share": found / blanks } },
        nameOf(racer),
        h(
          "span",
          { role: "img", "aria-label": said },
          STATUS_ICONS[status]
            ? icon(STATUS_ICONS[status])
            : [h("i", {}, "•".repeat(misses)), `${found}/${blanks}`],
        ),
      );
    }),
  );

/** @param {{ name: string, place: number, points: number, gained?: number, mine?: boolean }[]} racers */
export const standings = (racers) =>
  h(
    "ol",
    { class: "race-standings", "data-crowd": crowdOf(racers), "aria-label": t("race.standings") },
    racers.map((racer) =>
      h(
        "li",
        { class: classes(racer.mine && "mine") },
        h("b", {}, racer.place),
        nameOf(racer),
        racer.gained ? h("small", {}, signed(racer.gained)) : null,
        h("span", {}, number(racer.points)),
      ),
    ),
  );

/** The first three who have points, then the rest. @param {NamedRacer[]} racers */
export function podium(racers) {
  const top = racers.filter(({ place, points }) => place <= STEPS && points > 0).slice(0, STEPS);
  const steps = top.map((racer) =>
    h(
      "li",
      { "data-place": racer.place },
      racer.place === 1 && icon("crown"),
      avatar(racer),
      nameOf(racer),
      h("p", {}, h("b", {}, racer.place), t("race.points", { count: racer.points })),
    ),
  );
  const rest = racers.filter((racer) => !top.includes(racer));
  return [
    steps.length > 0
      ? h("ol", { class: "race-podium", "aria-label": t("race.podium") }, steps)
      : h("p", { class: "race-note" }, t("race.no_points")),
    rest.length > 0 && standings(rest.map((racer) => ({ ...racer, gained: 0 }))),
  ];
}
