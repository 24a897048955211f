/** What shows in place of content: nothing yet, still loading, or something gone wrong. */

/** @import { Child } from "./dom.js" */
import { t } from "../base/i18n.js";
import { h } from "./dom.js";
import { icon } from "./icons.js";

/**
 * @param {{ icon: string, title: string, text?: string, action?: Child, heading?: "h1" | "h2" | "h3" }} options
 */
export function emptyState({ icon: name, title, text, action, heading = "h2" }) {
  return h(
    "div",
    { class: "state" },
    h("div", { class: "state-art" }, h("i"), h("i"), h("i", {}, icon(name))),
    h(heading, {}, title),
    text && h("p", {}, text),
    action && h("div", { class: "row" }, action),
  );
}

export const loadingState = () =>
  h(
    "div",
    { class: "state loading", role: "status" },
    h("div", { class: "state-art" }, h("i"), h("i"), h("i")),
    h("p", {}, t("state.loading")),
  );

/**
 * A remark set within a page.
 * @param {Child} content
 * @param {"info" | "good" | "bad"} [tone]
 */
export const notice = (content, tone = "info") =>
  h(
    "div",
    { class: `notice ${tone}`, role: tone === "bad" ? "alert" : null },
    icon({ info: "info", good: "check", bad: "warning" }[tone]),
    h("div", {}, content),
  );
