/** What the chart, the drills and the calculator share: a heading, links to each other, and the rules. */

import { t } from "../../../base/i18n.js";
/** @import { Child } from "../../../ui/dom.js" */
/** @import { Chart, RuleChoice } from "../types.js" */
import { startGame } from "../../../shell/games.js";
import { navigate } from "../../../shell/router.js";
import { button } from "../../../ui/button.js";
import { openDialog } from "../../../ui/dialog.js";
import { h } from "../../../ui/dom.js";
import { icon } from "../../../ui/icons.js";
import { toolAddress } from "../choice.js";
import { rulesForm } from "../rules-form.js";
import { edgeText, ruleLines, variant } from "../wording.js";

const TOOLS = /** @type {const} */ ([
  ["drills", "target"],
  ["chart", "grid"],
  ["analysis", "calculator"],
]);

/** What an address holds beside the rules, and keeps when they change. */
const KEPT = ["hand", "upcard", "shoe", "drill"];

/** @typedef {(typeof TOOLS)[number][0]} Tool */

/**
 * @param {Tool} tool
 * @param {RuleChoice} choice
 */
function changeRules(tool, choice) {
  const form = rulesForm(choice, { open: true });
  function apply() {
    const query = new URLSearchParams(location.search);
    const kept = Object.fromEntries(KEPT.map((name) => [name, query.get(name) ?? ""]));
    return navigate(toolAddress(tool, form.choice(), kept));
  }
  openDialog({
    title: t("blackjack.tools.rules"),
    body: form.element,
    actions: button({ label: t("blackjack.tools.apply"), tone: "primary", key: "enter", onClick: apply }),
  });
}

/**
 * @param {Tool} tool
 * @param {RuleChoice} choice
 * @param {Chart} chart
 * @param {Child[]} content
 */
export function toolPage(tool, choice, { rules, house_edge }, ...content) {
  const links = TOOLS.map(([other, picture]) =>
    h(
      "a",
      { href: toolAddress(other, choice), "aria-current": other === tool ? "page" : null },
      icon(picture),
      t(`blackjack.${other}.tab`),
    ),
  );
  return h(
    "div",
    { class: "page bj-tool" },
    h(
      "header",
      { class: "bj-tool-head" },
      h(
        "div",
        { class: "page-head" },
        h("h1", {}, t(`blackjack.${tool}.title`)),
        h("p", {}, t(`blackjack.${tool}.intro`)),
        button({
          label: `${variant({ ...choice, rules })} · ${edgeText(house_edge)}`,
          icon: "options",
          tone: "quiet",
          onClick: () => changeRules(tool, choice),
        }),
      ),
      h("nav", { class: "bj-tabs", "aria-label": t("blackjack.tools.label") }, links),
    ),
    ...content,
    h(
      "section",
      { class: "panel bj-rules" },
      h("h2", {}, t("blackjack.set_up.house_rules")),
      h("p", { class: "muted" }, ruleLines(rules).join(" · ")),
      h(
        "div",
        { class: "row" },
        button({
          label: t("blackjack.tools.rules"),
          icon: "options",
          onClick: () => changeRules(tool, choice),
        }),
        button({
          label: t("blackjack.tools.play"),
          icon: "coach",
          onClick: () => startGame("blackjack", { ...choice, practice: true }),
        }),
      ),
    ),
  );
}
