/** What the solver's two pages share. */

/** @import { Child } from "../../../ui/dom.js" */
import { loadAssets } from "../../../base/assets.js";
import { t } from "../../../base/i18n.js";
import { button } from "../../../ui/button.js";
import { openDialog } from "../../../ui/dialog.js";
import { h } from "../../../ui/dom.js";
import { RANGE_ASSETS } from "./ranges/editor.js";

export const loadSolverAssets = () =>
  Promise.all(["games/holdem/equity", RANGE_ASSETS, "games/holdem/solver"].map(loadAssets));

/** @param {string[]} names */
export const explanation = (names) =>
  h(
    "div",
    { class: "stack" },
    names.map((name) => h("p", {}, t(`solver.help.${name}`))),
  );

/**
 * @param {"solver" | "push-fold"} page
 * @param {string[]} help
 * @param {Child[]} content
 */
export function solverFrame(page, help, ...content) {
  const explain = () => openDialog({ title: t("solver.help"), body: explanation(help) });
  const tabs = ["solver", "push-fold"].map((name) =>
    h(
      "a",
      { href: `holdem/${name}`, "aria-current": name === page ? "page" : null },
      t(`solver.tab.${name}`),
    ),
  );
  const head = h(
    "header",
    { class: "sv-head" },
    h("h1", {}, t(`solver.title.${page}`)),
    button({ label: t("solver.help"), icon: "help", tone: "quiet", key: "?", onClick: explain }),
    h("nav", { class: "sv-tabs", "aria-label": t("solver.tabs") }, tabs),
  );
  return h("div", { class: "page sv-page" }, head, ...content);
}
