/** A shared table's dock: the solo table's moves, what may be done out of turn, and whom the table waits for. */

/** @import { Scene, TableHost } from "../../../shell/types.js" */
/** @import { Move } from "../../../ui/action-bar.js" */
/** @import { View } from "../types.js" */
import { list, t } from "../../../base/i18n.js";
import { actionBar } from "../../../ui/action-bar.js";
import { h } from "../../../ui/dom.js";
import { holdNewMoves } from "../../../ui/second-tap.js";
import { openTopUp } from "../../../ui/top-up.js";
import { createDock } from "../dock.js";
import { hasBet } from "./reading.js";

const MOST_NAMES = 2;

/** @param {Scene<View>} scene */
function noteOf(scene) {
  const { view, session, nameOf } = scene;
  if (session?.status !== "playing" || session.paused) return "";
  const names = view.seats.filter(({ deciding }) => deciding).map(({ seat }) => nameOf(seat));
  if (names.length === 0) return t("blackjack.shared.bets_soon");
  if (!hasBet(scene)) return t("blackjack.shared.next_round");
  if (names.length > MOST_NAMES) return t("blackjack.shared.waiting_for_many", { count: names.length });
  return t("blackjack.shared.waiting_for", { names: list(names) });
}

/**
 * @param {TableHost} host
 * @param {HTMLElement} tip The coach's line.
 */
export function createControls(host, tip) {
  const dock = createDock(host, () => {});
  const extras = actionBar();
  extras.element.setAttribute("aria-label", t("blackjack.shared.extras"));
  const element = h(
    "div",
    { class: "bj-dock" },
    h("div", { class: "bj-aside" }, tip, extras.element),
    dock.element,
  );
  /** @type {Scene<View>} */
  let scene;
  let wasAsked = false;

  /** @param {string} id @param {Omit<Move, "id">} look @returns {Move[]} */
  const side = (id, look) =>
    scene.side_actions.some(({ type }) => type === id)
      ? [{ id, onClick: () => host.act({ type: id }), ...look }]
      : [];

  return {
    element,
    /** Once the felt moves on, "Waiting for Ana" is no longer true. */
    hush: () => dock.element.querySelector(".action-note") && dock.show([]),
    /** @param {Scene<View>} next */
    draw(next) {
      scene = next;
      element.hidden = scene.session?.status === "finished"; // Or the coach's line keeps the ledger's room.
      const offers = scene.legal_actions.filter(({ type }) => type !== "start"); // The waiting room has that.
      const asked = offers.length > 0;
      if (asked && !wasAsked) holdNewMoves(element);
      wasAsked = asked;
      const back = { label: t("blackjack.shared.come_back"), icon: "play", key: "o" };
      const onClick = () => openTopUp(() => scene, host.act, { step: 10, inHand: hasBet });
      extras.show([
        ...side("top_up", { label: t("ui.top_up"), icon: "chip", tone: "quiet", key: "u", onClick }),
        ...side("sit_out", { label: t("blackjack.shared.sit_out"), icon: "pause", tone: "quiet", key: "o" }),
        ...(asked ? side("come_back", { ...back, tone: "quiet" }) : []),
      ]);
      const detail = t(hasBet(scene) ? "blackjack.shared.out_soon" : "blackjack.shared.out_now");
      dock.show(offers, null, {
        moves: side("come_back", { ...back, detail, tone: "primary" }),
        note: noteOf(scene),
      });
    },
  };
}
