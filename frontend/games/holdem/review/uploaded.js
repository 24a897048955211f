/** The review of a hand from a file, for the replayer's page. */

/** @import { SuggestedMove } from "../types.js" */
/** @import { Decision } from "./types.js" */
import { api } from "../../../base/api.js";
import { t } from "../../../base/i18n.js";
import { ensurePlayer } from "../../../shell/player.js";
import { openDialog } from "../../../ui/dialog.js";
import { loadReviewAssets } from "./parts.js";
import { awaitedReview } from "./sheet.js";

/** What is shown goes by the file's money. The solver keeps whole chips. @param {Decision} decision @param {number} unit */
function inMoney({ action, best, options, situation, ...rest }, unit) {
  /** @template {SuggestedMove} T @param {T} move */
  const scaled = (move) => ({ ...move, amount: move.amount && move.amount / unit });
  const { pot, to_call, stack } = situation;
  const seen = { ...situation, pot: pot / unit, to_call: to_call / unit, stack: stack / unit };
  return {
    ...rest,
    action: scaled(action),
    best: scaled(best),
    options: options.map(scaled),
    situation: seen,
  };
}

/** @param {{ file: Blob, hand: number, seat: number | null, replayed: { players: string[], decimals: number } }} chosen */
export async function openUploadedReview({ file, hand, seat, replayed: { players, decimals } }) {
  if (seat === null) return;
  await Promise.all([loadReviewAssets(), ensurePlayer()]);
  const asked = api.post("holdem/review", file, { query: { hand, seat } }).then(({ decisions, cost }) => ({
    decisions: decisions.map((/** @type {Decision} */ each) => inMoney(each, 10 ** decimals)),
    cost,
    names: players,
    all_in: null,
  }));
  openDialog({
    title: t("review.upload.title", { name: players[seat] }),
    body: awaitedReview(asked),
    wide: true,
  });
}
