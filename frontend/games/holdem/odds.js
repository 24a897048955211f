/** Each hand's chances once everyone is all in: live at the seats, and afterwards beside the table. */

/** @import { Felt } from "./felt.js" */
/** @import { Scene, View } from "./types.js" */
import { percent, t } from "../../base/i18n.js";
import { linkButton } from "../../ui/button.js";
import { barChart } from "../../ui/charts.js";
import { fill, h } from "../../ui/dom.js";
import { isStill } from "../../ui/motion.js";
import { fetchEquity } from "./equity/request.js";
import { areKnown, BOARD_SIZES, isContending } from "./reading.js";

/** The hands still in, if there are several and all are face up. @param {View} view */
function openHands(view) {
  const contenders = view.seats.filter(isContending);
  return contenders.length > 1 && contenders.every(({ cards }) => areKnown(cards)) ? contenders : [];
}

/** Whether the betting is over, with the hands face up and cards still to come. @param {View} view */
export const isAllIn = (view) =>
  view.street !== null &&
  view.board.length < 5 &&
  view.seats.every(({ bet }) => bet === 0) &&
  openHands(view).length > 0 &&
  view.seats.filter(({ status }) => status === "playing").length < 2;

/** The board of a finished hand as it stood when the last chips went in. @param {View} view */
function boardAtAllIn(view) {
  const size = BOARD_SIZES[view.moves.at(-1)?.street ?? "preflop"];
  return view.street === null && size < 5 && openHands(view).length > 0 ? view.board.slice(0, size) : null;
}

/** @param {Felt} felt */
export function createOdds(felt) {
  const panel = h("section", { class: "panel stack holdem-all-in", hidden: true });
  /** @type {Map<string, Promise<number[] | null>>} */
  const answers = new Map();
  /** @type {View} */
  let latest;

  /** The odds are a garnish, so a failure just leaves them out. @param {View} view @param {string[]} board */
  function equities(view, board) {
    const hands = openHands(view).map(({ cards }) => cards);
    const question = `${hands}/${board}`;
    const answer =
      answers.get(question) ??
      fetchEquity(hands, board).then(
        (reply) => reply.hands.map((/** @type {{ equity: number }} */ hand) => hand.equity),
        () => null,
      );
    return answers.set(question, answer).get(question);
  }

  /** @param {View} view */
  async function drawLive(view) {
    const shares = await equities(view, view.board);
    if (view !== latest) return;
    for (const [place, { seat }] of openHands(view).entries()) felt.seats()[seat].showOdds(shares?.[place]);
  }

  /** @param {View} view @param {Scene} scene @param {string[]} board */
  async function drawPanel(view, scene, board) {
    const shares = await equities(view, board);
    if (view !== latest || !shares) return;
    const hands = openHands(view);
    const bars = hands.map(({ seat }, place) => ({
      label: scene.nameOf(seat),
      value: shares[place],
      text: percent(shares[place], 1),
    }));
    const query = `hands=${hands.map(({ cards }) => cards.join(""))}&board=${board.join("")}`;
    fill(
      panel,
      h("h2", { class: "eyebrow" }, t("holdem.odds.title")),
      barChart({ label: t("holdem.odds.title"), bars, max: 1 }),
      linkButton({ label: t("holdem.odds.open"), icon: "calculator", href: `holdem/equity?${query}` }),
    );
    panel.hidden = false;
  }

  return {
    panel,
    /** @param {View} view @param {Scene} scene */
    draw(view, scene) {
      latest = view;
      const fleeting = view !== scene.view && isStill();
      if (!isAllIn(view)) for (const seat of felt.seats()) seat.showOdds(undefined);
      else if (!fleeting) drawLive(view);
      const board = boardAtAllIn(view);
      if (board) drawPanel(view, scene, board);
      else panel.hidden = true;
      if (!board && !isAllIn(view) && view.board.length === 0) answers.clear();
    },
  };
}
