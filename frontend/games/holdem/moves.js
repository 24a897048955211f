/** The buttons under the thumb, each made from an offer of the server's. */

/** @import { Action } from "../../base/api-types.js" */
/** @import { Move } from "../../ui/action-bar.js" */
/** @import { Scene } from "./types.js" */
import { compact, number, t } from "../../base/i18n.js";
import { confirmDialog } from "../../ui/dialog.js";
import { isInHand, offerOf, seatIn } from "./reading.js";

/** @typedef {(action: Action) => unknown} Act */

/** @param {Scene} scene */
export const wagerOf = (scene) => offerOf(scene, "bet") ?? offerOf(scene, "raise");

/** @param {Scene} scene @param {Act} act @returns {Move} */
function callMove(scene, act) {
  const { to_call, seat } = scene.view;
  const type = offerOf(scene, "check") ? "check" : "call";
  const allIn = type === "call" && to_call === seatIn(scene.view, seat)?.stack;
  return {
    id: type,
    label: t(allIn ? "holdem.move.all_in" : `holdem.move.${type}`),
    detail: type === "call" ? number(to_call) : undefined,
    key: "c",
    onClick: () => act({ type }),
  };
}

/** @param {Scene} scene @param {Act} act @param {number | null} amount @returns {Move} */
function wagerMove(scene, act, amount) {
  const offer = wagerOf(scene);
  if (!offer) return { id: "no_raise", label: t("holdem.move.no_raise"), disabled: true };
  const { type, amount: bounds } = offer;
  return {
    id: type,
    label: t(amount === bounds.max ? "holdem.move.all_in" : `holdem.move.${type}`),
    detail: amount === null ? `${compact(bounds.min)}–${compact(bounds.max)}` : number(amount),
    key: "r b",
    tone: "primary",
    disabled: amount === null,
    onClick: () => act({ type, amount }),
  };
}

/** @param {Act} act @param {() => boolean} stillDeciding @returns {Move} */
const callDownMove = (act, stillDeciding) => ({
  id: "showdown",
  label: t("holdem.move.showdown"),
  icon: "last",
  key: "d",
  class: "holdem-call-down",
  async onClick() {
    const [title, text, confirm] = ["title", "text", "confirm"].map((part) => t(`holdem.call_down.${part}`));
    if ((await confirmDialog({ title, text, confirm })) && stillDeciding()) act({ type: "showdown" });
  },
});

/**
 * @param {Scene} scene
 * @param {Act} act
 * @param {number | null} amount The size chosen for a bet or raise.
 * @param {() => boolean} stillDeciding Whether the decision on screen is still this one.
 * @returns {Move[]}
 */
export function movesOf(scene, act, amount, stillDeciding) {
  /** @param {string} type @param {string} key @param {Partial<Move>} [look] @returns {Move} */
  const plain = (type, key, look) => ({
    id: type,
    label: t(`holdem.move.${type}`),
    key,
    onClick: () => act({ type }),
    ...look,
  });
  if (offerOf(scene, "fold")) {
    return [
      plain("fold", "f"),
      callMove(scene, act),
      wagerMove(scene, act, amount),
      callDownMove(act, stillDeciding),
    ];
  }
  const label = t(scene.round ? "holdem.move.next" : "holdem.move.deal");
  return [
    plain("rebuy", "enter n", { tone: "primary", icon: "chip", detail: number(scene.settings.stack) }),
    plain("next", "enter n", { tone: "primary", label }),
    plain("come_back", "o", { tone: "primary", icon: "play" }),
  ].filter(({ id }) => offerOf(scene, id));
}

/** What to say when there is no move to make. @param {Scene} scene */
export function noteOf({ view, session, nameOf }) {
  if (session?.status !== "playing" || session.paused) return "";
  const own = seatIn(view, view.seat);
  if (own?.place) return t("holdem.log.placed.you", { place: t(`holdem.place.${own.place}`) });
  if (own?.status === "waiting" && view.street !== null) return t("holdem.note.dealt_in_next");
  if (view.calling_down && isInHand(view)) return t("holdem.note.calling_down");
  if (view.to_act !== null) return t("holdem.note.waiting_for", { name: nameOf(view.to_act) });
  if (session.competition_id) return t("holdem.note.between_hands");
  return t(session.deadline ? "holdem.note.next_hand" : "holdem.note.too_few");
}

/** Where the reader stands: out of the game for now, or up or down on the last hand. @param {Scene} scene */
export function standingOf({ view, settings, session, last_result, round }) {
  const own = seatIn(view, view.seat);
  if (own?.sitting_out && session?.status !== "finished") {
    if (settings.blinds_rise_every || session?.competition_id) return t("holdem.note.out_but_posting");
    return t(isInHand(view) ? "holdem.note.out_soon" : "holdem.note.out");
  }
  if (last_result?.round !== round) return "";
  return t(`holdem.note.${last_result.outcome}`, { chips: Math.abs(last_result.chips ?? 0) });
}
