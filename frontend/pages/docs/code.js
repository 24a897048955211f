/** Code and technical prose. */

import { t } from "../../base/i18n.js";
import { button } from "../../ui/button.js";
import { copyText } from "../../ui/copy.js";
import { h } from "../../ui/dom.js";

const TOKENS =
  /("(?:[^"\\\n]|\\.)*"(?=:))|("(?:[^"\\\n]|\\.)*")|(#.*)|\b(-?\d+(?:\.\d+)?|true|false|null)\b(?=[,\s}\])]|$)/;
const KINDS = [null, "key", "string", "comment", "literal"];
const LINE_WIDTH = 56;

/** Text in which `backticks` mark code. @param {string} text */
export const marked = (text) =>
  text.split("`").map((part, index) => (index % 2 ? h("code", {}, part) : part));

export const roomUrl = () => document.baseURI.replace(/\/$/, "");

/** JSON that breaks a line only where it is too long. @param {unknown} value @returns {string} */
export function pretty(value, indent = "") {
  if (value === null || typeof value !== "object") return JSON.stringify(value);
  const inner = `${indent}  `;
  const [open, close] = Array.isArray(value) ? "[]" : "{}";
  const parts = Object.entries(value).map(
    ([key, each]) => `${Array.isArray(value) ? "" : `${JSON.stringify(key)}: `}${pretty(each, inner)}`,
  );
  const line = `${open}${parts.join(", ")}${close}`;
  const flat = Array.isArray(value) && value.every((each) => each === null || typeof each !== "object");
  if (flat || line.length + indent.length <= LINE_WIDTH) return line;
  return `${open}\n${inner}${parts.join(`,\n${inner}`)}\n${indent}${close}`;
}

/** On a narrow screen it wraps, under its own indent. @param {string} line */
function lineOf(line) {
  const parts = line.split(TOKENS).map((part, index) => {
    const kind = KINDS[index % KINDS.length];
    return part && kind ? h("span", { class: kind }, part) : part;
  });
  return h("span", { style: { "--indent": line.length - line.trimStart().length } }, parts, "\n");
}

/** @param {string} source */
export function codeBlock(source) {
  return h(
    "div",
    { class: "code-block night" },
    h("pre", { tabindex: 0 }, h("code", {}, source.split("\n").map(lineOf))),
    button({
      label: t("docs.copy"),
      icon: "copy",
      iconOnly: true,
      tone: "quiet",
      onClick: () => copyText(source),
    }),
  );
}

/**
 * @param {string} title
 * @param {import("../../ui/dom.js").Child[]} content
 */
export const section = (title, ...content) =>
  h("section", { class: "docs-section" }, h("h2", {}, title), ...content);

/** A paragraph of the page's own. @param {string} key */
export const says = (key) => h("p", {}, marked(t(key)));
