/** The dock: a row for the bet's size or for what may be done out of turn, and a row of moves. */

/** @import { Action } from "../../base/api-types.js" */
/** @import { TableHost } from "../../shell/types.js" */
/** @import { Move } from "../../ui/action-bar.js" */
/** @import { Scene } from "./types.js" */
import { t } from "../../base/i18n.js";
import { actionBar } from "../../ui/action-bar.js";
import { h } from "../../ui/dom.js";
import { holdNewMoves } from "../../ui/second-tap.js";
import { openTopUp } from "../../ui/top-up.js";
import { createBetSize } from "./bet-size.js";
import { movesOf, noteOf, standingOf, wagerOf } from "./moves.js";
import { isInHand, offerOf, seatIn } from "./reading.js";

/** @param {TableHost} host */
export function createControls(host) {
  const bar = actionBar();
  const extras = actionBar();
  extras.element.classList.add("holdem-extras");
  extras.element.setAttribute("aria-label", t("holdem.extras"));
  const size = createBetSize(drawMoves, wager);
  const element = h("div", { class: "holdem-controls" }, size.element, extras.element, bar.element);

  /** @type {Scene} */
  let scene;
  /** @type {string | null} */
  let turn = null;
  /** The round for which check or fold has been chosen in advance. @type {number | null} */
  let decidedFor = null;

  /** @param {Action} action */
  const act = (action) => void host.act(action);

  function wager() {
    const [offer, amount] = [wagerOf(scene), size.amount()];
    if (offer && amount !== null) act({ type: offer.type, amount });
  }

  function drawMoves() {
    const asked = turn;
    bar.show(
      movesOf(scene, act, size.amount(), () => turn === asked),
      noteOf(scene),
    );
  }

  function drawExtras() {
    const { view, round, session } = scene;
    const decided = decidedFor === round;
    const willBeAsked = isInHand(view) && seatIn(view, view.seat)?.status === "playing" && !view.calling_down;
    /** @type {(Move | false | undefined)[]} */
    const moves = [
      Boolean(session?.shared && willBeAsked && view.to_act !== view.seat) && {
        id: "check_or_fold",
        label: t("holdem.move.check_or_fold"),
        class: "holdem-advance",
        key: "x",
        onClick() {
          decidedFor = decidedFor === scene.round ? null : scene.round;
          drawExtras();
        },
      },
      offerOf(scene, "show") && { id: "show", label: t("holdem.move.show"), icon: "eye", key: "s" },
      offerOf(scene, "top_up") && {
        id: "top_up",
        label: t("ui.top_up"),
        tone: "quiet",
        key: "u",
        onClick: () =>
          openTopUp(() => scene, host.act, {
            step: view.big_blind,
            inHand: (now) => now.view.street !== null,
          }),
      },
      offerOf(scene, "sit_out") && {
        id: "sit_out",
        label: t("holdem.move.sit_out"),
        icon: "pause",
        tone: "quiet",
        key: "o",
      },
    ];
    const offered = moves.flatMap((move) =>
      move ? [{ onClick: () => act({ type: move.id }), ...move }] : [],
    );
    extras.show(offered, standingOf(scene));
    extras.element.querySelector(".holdem-advance")?.setAttribute("aria-pressed", `${decided}`);
  }

  function beginDecision() {
    const offer = wagerOf(scene);
    if (offer) size.offer(offer.amount, scene.view);
    if (!offerOf(scene, "fold") || !scene.session?.shared) return;
    holdNewMoves(element);
    if (decidedFor !== scene.round) return;
    decidedFor = null;
    act({ type: offerOf(scene, "check") ? "check" : "fold" });
  }

  return {
    element,
    chooseSize: size.choose,
    /** Once the felt moves on, "Waiting for Ana" is no longer true. */
    hush: () => bar.element.querySelector(".action-note") && bar.show([]),
    /** @param {Scene} next */
    draw(next) {
      scene = next;
      const pending = next.session?.turn ?? null;
      if (pending !== turn) {
        turn = pending;
        beginDecision();
      }
      size.element.hidden = !wagerOf(next);
      extras.element.hidden = !size.element.hidden;
      drawExtras();
      drawMoves();
    },
  };
}
