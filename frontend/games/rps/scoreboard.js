/** Who is playing, the score, and between two players who has thrown. */

/** @import { TableHost } from "../../shell/types.js" */
/** @import { RpsScene, Side } from "./types.js" */
import { number, t } from "../../base/i18n.js";
import { avatar } from "../../ui/avatar.js";
import { fill, h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { againstHouse, isPlaying, nameOf, SIDES, seatOf } from "./sides.js";

const MOST_PIPS = 5;

/**
 * @param {Side} side
 * @param {RpsScene} scene
 */
function standing(side, scene) {
  const { view, settings } = scene;
  if (againstHouse(scene)) {
    if (side === "opponent") return t(`rps.opponent.${settings.opponent}`);
  } else if (view.ready[side]) return [icon("check"), t("rps.ready")];
  return side === "you" && isPlaying(scene) && t("rps.you");
}

/**
 * @param {number} wins
 * @param {number | null} needed
 */
const pips = (wins, needed) =>
  needed &&
  needed <= MOST_PIPS &&
  h(
    "span",
    { class: "rps-pips", "aria-hidden": true },
    Array.from({ length: needed }, (_, index) => h("i", { "data-lit": index < wins })),
  );

/** @param {TableHost} host */
export function createScoreboard(host) {
  const element = h("div", { class: "rps-scoreboard" });
  /** @type {HTMLElement[]} By seat. */
  const clocks = [];

  /**
   * @param {Side} side
   * @param {RpsScene} scene
   */
  function player(side, scene) {
    const seat = seatOf(side, scene);
    // A match that is over still shows who played it.
    const gone = scene.view.ending ? (scene.session?.former_seats.toReversed() ?? []) : [];
    const taken = [...scene.seats, ...gone].find((each) => each.seat === seat);
    clocks[seat] ??= host.clock(seat);
    return h(
      "div",
      { class: `rps-player rps-${side}` },
      h("span", { class: "rps-face" }, avatar(taken ?? { name: "" }), clocks[seat]),
      h("b", {}, taken ? nameOf(side, scene) : t("rps.empty_seat")),
      h("small", {}, standing(side, scene)),
    );
  }

  /** @param {RpsScene} scene */
  function score({ view, settings: { first_to: needed } }) {
    const notes = [
      needed && t("rps.first_to", { count: needed }),
      view.ties > 0 && t("rps.ties", { count: view.ties }),
    ];
    const [left, right] = SIDES.map((side) =>
      h("span", {}, h("b", { "data-score": side }, number(view.score[side])), pips(view.score[side], needed)),
    );
    return h(
      "div",
      { class: "rps-score", style: { "--digits": `${Math.max(...Object.values(view.score))}`.length } },
      h("p", {}, left, h("b", {}, "–"), right),
      h("small", {}, notes.filter(Boolean).join(" · ")),
    );
  }

  return {
    element,
    draw: (/** @type {RpsScene} */ scene) =>
      fill(element, player("you", scene), score(scene), player("opponent", scene)),
  };
}
