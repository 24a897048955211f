/** Advice before a move and grades after the round: a panel beside the table, and one line in the dock. */

/** @import { Scene, TableHost } from "../../shell/types.js" */
/** @import { Advice, RuleChoice, View } from "./types.js" */
import { announce } from "../../base/announce.js";
import { t } from "../../base/i18n.js";
import { button, keyHint, linkButton } from "../../ui/button.js";
import { openDialog } from "../../ui/dialog.js";
import { fill, h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { chartTables, markedSquare } from "./chart.js";
import { fetchChart, toolAddress } from "./choice.js";
import { keepFocus } from "./dock.js";
import { explanation, gradeList, reviewSummary } from "./explain.js";
import { playName, reasonText, situationName } from "./wording.js";

const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10"];
const ICONS = { advice: "coach", idle: "coach", right: "check", wrong: "warning" };

/**
 * @typedef {object} Remark
 * @property {string} title
 * @property {string} line
 * @property {string} [brief] Takes the line's place in the dock when the body is in sight.
 * @property {"advice" | "right" | "wrong" | "idle"} tone
 * @property {() => Node[]} body
 */

/** @param {number[]} seen */
const seenCards = (seen) =>
  h(
    "table",
    { class: "bj-seen" },
    h("caption", { class: "eyebrow" }, t("blackjack.coach.seen")),
    h(
      "tr",
      {},
      RANKS.map((rank) => h("th", { scope: "col" }, rank)),
    ),
    h(
      "tr",
      {},
      seen.map((count) => h("td", {}, count)),
    ),
  );

/**
 * @param {Advice} advice
 * @param {View} view
 * @returns {Remark}
 */
function adviceRemark(advice, { shoe: { seen } }) {
  const basis = () =>
    h("small", { class: "muted" }, t(`blackjack.coach.${advice.counted ? "counted" : "too_few"}`));
  return {
    title: situationName(advice.situation),
    line: `${playName(advice.best)}. ${reasonText(advice)}`,
    brief: t("blackjack.coach.says", { best: playName(advice.best) }),
    tone: "advice",
    body: () => [explanation(advice), ...(seen ? [seenCards(seen), basis()] : [])],
  };
}

/**
 * @param {Scene<View>} scene
 * @returns {Remark}
 */
function reviewRemark({ view: { grades, shoe }, settings, mode }) {
  const slipped = grades.some(({ correct }) => !correct);
  const remembered = mode === "play" && typeof settings.seed !== "number";
  const drill = { href: toolAddress("drills", settings, { drill: "mistakes" }), icon: "target" };
  return {
    title: t("blackjack.review.title"),
    line: reviewSummary(grades),
    tone: slipped ? "wrong" : "right",
    body: () =>
      [
        gradeList(grades),
        slipped && shoe.seen && h("small", { class: "muted" }, t("blackjack.review.full_shoe")),
        slipped && remembered && linkButton({ ...drill, label: t("blackjack.review.drill") }),
      ].filter((part) => part instanceof Node),
  };
}

/**
 * @param {Scene<View>} scene
 * @returns {Remark}
 */
function idleRemark({ settings }) {
  const line = t(settings.practice ? "blackjack.coach.waiting" : "blackjack.coach.afterwards");
  return {
    title: t("blackjack.coach.title"),
    line,
    tone: "idle",
    body: () => [h("p", { class: "muted" }, line)],
  };
}

/**
 * @param {RuleChoice} choice
 * @param {Advice | null} advice
 */
async function openChart(choice, advice) {
  const chart = await fetchChart(choice);
  const hand = advice?.situation;
  const square = markedSquare(chart, hand);
  const differs = advice && square && square.best !== advice.best;
  const dialog = openDialog({
    title: t("blackjack.chart.title"),
    wide: true,
    body: h(
      "div",
      { class: "stack" },
      differs && h("p", {}, t("blackjack.chart.differs", { best: playName(advice.best) })),
      chartTables(chart, { marked: hand }),
    ),
    actions: linkButton({
      href: toolAddress("chart", choice, { hand }),
      label: t("blackjack.chart.as_page"),
    }),
  });
  dialog.querySelector("[aria-current=true]")?.scrollIntoView({ block: "center" });
}

/** @param {TableHost} host */
export function createCoach(host) {
  const panel = h("section", { class: "panel bj-coach", "aria-label": t("blackjack.coach.title") });
  const tip = h("button", {
    type: "button",
    class: "bj-tip",
    "data-key": "w",
    "aria-keyshortcuts": "W",
    onmousedown: keepFocus,
    onclick: host.openPanel,
  });
  // A copy of the advice, for a felt with room to spare when the panel is out of sight.
  const card = h("div", { class: "bj-counsel", "aria-hidden": true });

  /**
   * @param {Remark} remark
   * @param {(() => Promise<void>) | null} showChart
   */
  function say({ title, line, brief, tone, body }, showChart) {
    const chart =
      showChart && button({ label: t("blackjack.chart.title"), icon: "grid", key: "c", onClick: showChart });
    fill(panel, h("h2", {}, icon("coach"), title), body(), chart);
    fill(tip, icon(ICONS[tone]), h("span", {}, line), brief && h("b", {}, brief), keyHint("w"));
    fill(card, tone === "advice" && body()[0]);
    tip.dataset.tone = tone;
    if (tone !== "idle") announce(line);
  }

  return {
    panel,
    tip,
    card,
    /** @param {Scene<View>} scene */
    rest: (scene) => say(idleRemark(scene), null),
    /**
     * @param {Scene<View>} scene
     * @param {Advice | null} [advice]
     */
    show(scene, advice = null) {
      const { view, settings } = scene;
      panel.toggleAttribute("data-coached", scene.mode === "play" && settings.practice);
      const showChart = () => openChart(settings, advice);
      if (advice) say(adviceRemark(advice, view), showChart);
      else if (view.grades.length > 0) say(reviewRemark(scene), showChart);
      else say(idleRemark(scene), view.phase === "betting" ? showChart : null);
    },
  };
}
