/** The review of all the hands at a table: the costliest decisions, and the luck of the all-ins. */

/** @import { AllIn, Decision } from "./types.js" */
import { api, isProblem } from "../../../base/api.js";
import { number, signed, t } from "../../../base/i18n.js";
import { button, linkButton } from "../../../ui/button.js";
import { figureGrid } from "../../../ui/charts.js";
import { fill, h } from "../../../ui/dom.js";
import { emptyState, notice } from "../../../ui/states.js";
import { allInCard, decisionCard } from "./decision.js";
import { bigBlinds, loadReviewAssets, reviewFrame } from "./parts.js";

/**
 * @typedef {Record<"first" | "last" | "hands" | "not_kept" | "decisions" | "mistakes" | "cost" | "luck", number> &
 *   { costliest: { hand: number, decision: Decision }[], all_ins: { hand: number, all_in: AllIn }[] }} Night
 */

/** @param {Night} night @param {string} id */
function contentOf(night, id) {
  const { first, last, hands, not_kept, decisions, mistakes, cost, luck, costliest, all_ins } = night;
  /** @param {number} hand */
  const link = (hand) => h("a", { href: `holdem/review/${id}/${hand}` }, t("review.hand", { number: hand }));
  const ways = h(
    "div",
    { class: "row" },
    mistakes > 0 &&
      linkButton({
        label: t("review.night.drill"),
        icon: "target",
        tone: "primary",
        href: "holdem/drills?drill=mistakes",
      }),
    hands > 0 &&
      linkButton({ label: t("review.night.each"), icon: "cards", href: `holdem/review/${id}/${last}` }),
    first > 1 &&
      linkButton({
        label: t("review.night.earlier"),
        icon: "back",
        href: `holdem/review/${id}?last=${first - 1}`,
      }),
    linkButton({ label: t("review.night.table"), icon: "play", href: `table/${id}` }),
  );
  const lost = not_kept > 0 && notice(t("review.night.not_kept", { count: not_kept }));
  if (!hands) return [lost, emptyState({ icon: "cards", title: t("review.night.none"), action: ways })];
  const figures = {
    hands: number(hands),
    mistakes: number(mistakes),
    cost: bigBlinds(cost),
    luck: t("review.big_blinds", { amount: signed(luck, 1) }),
  };
  return [
    figureGrid(
      Object.entries(figures).map(([name, value]) => ({
        value,
        label: t(`review.figure.${name}`),
        hint: t(`review.figure.${name}.hint`, { first, last, count: decisions }),
      })),
    ),
    ways,
    lost,
    h("h2", {}, t("review.night.costliest")),
    costliest.length === 0 && h("p", { class: "muted" }, t("review.summary.clean")),
    costliest.map(({ hand, decision }) => decisionCard(decision, {}, link(hand))),
    h("h2", {}, t("review.figure.luck")),
    all_ins.length === 0 && h("p", { class: "muted" }, t("review.luck.none")),
    all_ins.map(({ hand, all_in }) => allInCard(all_in, link(hand))),
    h("small", { class: "muted" }, t("review.unit")),
  ];
}

/** @type {import("../../../shell/types.js").Page} */
export default async function nightPage({ params, query, signal }) {
  const id = encodeURIComponent(params.id);
  const [{ items }] = await Promise.all([
    api.get(`sessions/${id}/rounds`, { query: { limit: 1 } }),
    loadReviewAssets(),
  ]);
  // Fixed now, since a table that plays on would start the work afresh with each hand.
  const last = Number(query.get("last")) || items[0]?.round || 1;
  const content = h("div", { class: "stack" });

  async function work() {
    const progress = h("progress", { value: 0 });
    fill(content, h("label", { class: "stack rv-working" }, t("review.night.working"), progress));
    try {
      while (!signal.aborted) {
        const reply = await api.get(`holdem/sessions/${id}/review`, { query: { last, wait: 1 }, signal });
        if (!("progress" in reply)) return void fill(content, contentOf(reply, id));
        progress.value = reply.progress;
      }
    } catch (error) {
      if (signal.aborted) return;
      if (!isProblem(error)) throw error;
      fill(
        content,
        notice(error.message, "bad"),
        button({ label: t("review.again"), icon: "again", onClick: work }),
      );
    }
  }

  work();
  return reviewFrame(t("review.night.title"), t("review.lead"), content);
}
