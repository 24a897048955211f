/** The dock: a row for the bet's size or for what may be done out of turn, and a row of moves. */

/** @import { Action } from "../../base/api-types.js" */
/** @import { TableHost } from "../../shell/types.js" */
/** @import { Move } from "../../ui/action-bar.js" */
/** @import { Scene, SuggestedMove } from "./types.js" */
import { t } from "../../base/i18n.js";
import { navigate } from "../../shell/router.js";
import { actionBar } from "../../ui/action-bar.js";
import { button } from "../../ui/button.js";
import { h } from "../../ui/dom.js";
import { holdNewMoves } from "../../ui/second-tap.js";
import { openTopUp } from "../../ui/top-up.js";
import { createBetSize } from "./bet-size.js";
import { movesOf, noteOf, standingOf, wagerOf } from "./moves.js";
import { isInHand, offerOf, seatIn } from "./reading.js";
import { calculatorAddress, reviewLastHand } from "./review/at-table.js";

const LOOKING_BACK = ["review", "calculator"];

/** @param {TableHost} host */
export function createControls(host) {
  const bar = actionBar();
  const extras = actionBar();
  extras.element.classList.add("holdem-extras");
  extras.element.setAttribute("aria-label", t("holdem.extras"));
  const standing = h("p", { class: "action-note holdem-standing" });
  const size = createBetSize(drawMoves, wager);
  const element = h("div", { class: "holdem-controls" }, size.element, extras.element, bar.element);

  /** @type {Scene} */
  let scene;
  /** @type {string | null} */
  let turn = null;
  /** The round for which check or fold has been chosen in advance. @type {number | null} */
  let decidedFor = null;
  /** The type of the coach's move for this turn. @type {string | null} */
  let advised = null;

  /** @param {Action} action */
  const act = (action) => void host.act(action);

  /** @type {Move} */
  const reviewMove = {
    id: "review",
    label: t("holdem.review.short"),
    icon: "coach",
    tone: "quiet",
    key: "v",
    onClick: () => reviewLastHand(scene),
  };
  const sharedReview = button({ ...reviewMove, class: "holdem-review" });
  const canReview = () => Boolean(scene.last_result) && !isInHand(scene.view);

  function wager() {
    const [offer, amount] = [wagerOf(scene), size.amount()];
    if (offer && amount !== null) act({ type: offer.type, amount });
  }

  function drawMoves() {
    const asked = turn;
    const moves = movesOf(scene, act, size.amount(), () => turn === asked);
    bar.show(scene.session?.coached && offerOf(scene, "fold") ? moves.map(coached) : moves, noteOf(scene));
    // A shared table's other row is full, and this one has only a note.
    if (!scene.session?.shared || !canReview() || moves.length > 0) sharedReview.remove();
    else if (!sharedReview.isConnected) bar.element.append(sharedReview);
  }

  /** With a coach, only its move stands out. @param {Move} move @returns {Move} */
  const coached = (move) =>
    move.id === advised ? { ...move, tone: "primary", class: "holdem-advised" } : { ...move, tone: "plain" };

  function drawExtras() {
    const { view, round, session } = scene;
    const decided = decidedFor === round;
    const willBeAsked = isInHand(view) && seatIn(view, view.seat)?.status === "playing" && !view.calling_down;
    const calculator = session?.shared ? null : calculatorAddress(view);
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
      !session?.shared && canReview() && reviewMove,
      calculator !== null && {
        id: "calculator",
        label: t("holdem.review.calculator"),
        icon: "calculator",
        tone: "quiet",
        key: "e",
        onClick: () => navigate(calculator),
      },
    ];
    const offered = moves.flatMap((move) =>
      move ? [{ onClick: () => act({ type: move.id }), ...move }] : [],
    );
    extras.show(offered);
    // It makes way for moves, but not for the ways to look back.
    standing.textContent = offered.every(({ id }) => LOOKING_BACK.includes(id)) ? standingOf(scene) : "";
    extras.element.prepend(standing);
    extras.element.querySelector(".holdem-advance")?.setAttribute("aria-pressed", `${decided}`);
  }

  function beginDecision() {
    advised = null;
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
    /** @param {SuggestedMove} move */
    showAdvised({ type, amount }) {
      advised = type;
      if (amount) size.choose(amount);
      drawMoves();
    },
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
