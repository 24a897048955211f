/** A hand that was run more than once: a step for each board, before the pot is paid. */

/** @import { Replayed } from "./types.js" */
import { list, t } from "../../../base/i18n.js";
import { seatIn } from "../reading.js";
import { cardsInText, handName } from "../wording.js";

/** @param {Replayed} replayed @param {number} at */
function sentenceOf({ runs, players }, at) {
  const { view, best } = runs[at];
  const dealt = t("holdem.history.run", {
    number: at + 1,
    count: runs.length,
    cards: cardsInText(view.board),
  });
  const hand = seatIn(view, best[0])?.hand;
  if (!hand) return dealt;
  const names = list(best.map((seat) => players[seat]));
  return `${dealt} ${t("holdem.history.run_best", { names, count: best.length })} ${handName(hand, view)}.`;
}

/** @param {Replayed} replayed @returns {Replayed["steps"]} */
export function stepsWithRuns(replayed) {
  const { steps, runs, net } = replayed;
  if (runs.length === 0) return steps;
  const boards = runs.map(({ view }, at) => ({
    view: { ...view, earlier_boards: runs.slice(0, at).map((run) => run.view.board) },
    events: [{ type: "remark", text: sentenceOf(replayed, at) }],
  }));
  if (!net) return [...steps, ...boards];
  // The pot is paid with the last board still on the table.
  const { view, events } = steps[steps.length - 1];
  const { view: last } = boards[boards.length - 1];
  const seats = view.seats.map((each) => ({ ...each, hand: seatIn(last, each.seat)?.hand ?? null }));
  const paid = { ...view, seats, board: last.board, earlier_boards: last.earlier_boards };
  return [...steps.slice(0, -1), ...boards, { view: paid, events }];
}
