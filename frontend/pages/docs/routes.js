/** Every route, by topic. */

/** @import { Operation, Reference, Schema } from "./openapi.js" */
import { t } from "../../base/i18n.js";
import { textField } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { codeBlock, described, fold, marked, pretty, says, section } from "./code.js";
import { fieldList, shapes } from "./fields.js";

/** The base of the API, as the reader's browser reaches it. */
export const roomUrl = () => document.baseURI.replace(/\/$/, "");

/**
 * @param {Reference} reference
 * @param {Operation} operation
 */
function curlOf(reference, { method, path, security, requestBody }) {
  const url = roomUrl() + path.replace(/\{(\w+)\}/g, (_, name) => `$${name.toUpperCase()}`);
  const lines = [`curl ${method === "GET" ? "" : `-X ${method} `}"${url}"`];
  if (security) lines.push('-H "Authorization: Bearer $TOKEN"');
  const [type, content] = Object.entries(requestBody?.content ?? {})[0] ?? [];
  if (type) {
    const value =
      content.example ?? Object.values(content.examples ?? {})[0]?.value ?? reference.example(content.schema);
    const body = type.endsWith("json")
      ? `-d '${pretty(value, "  ").replaceAll("'", "'\\''")}'`
      : "--data-binary @FILE";
    lines.push(`-H "Content-Type: ${type}"`, body);
  }
  return lines.join(" \\\n  ");
}

/**
 * @param {Reference} reference
 * @param {Record<string, { schema?: Schema }>} content By media type.
 * @param {boolean} sent
 */
function bodyOf(reference, content, sent) {
  const [first] = Object.values(content);
  const name = first.schema?.$ref?.split("/").at(-1);
  if (name === "GameSession") return h("p", {}, h("a", { href: "docs/session" }, t("docs.gives_session")));
  if (name === "Action") return says("docs.takes_action");
  const objects = reference.objectsIn(first.schema ?? {});
  return objects.length > 0 ? shapes(reference, objects, { sent }) : null;
}

/**
 * @param {Reference} reference
 * @param {Operation} operation
 */
function detailOf(reference, operation) {
  const { description = "", security, parameters = [], requestBody, responses } = operation;
  /** @type {Schema[]} */
  const inQuery = parameters.filter((/** @type {Schema} */ parameter) => parameter.in === "query");
  const query = {
    properties: Object.fromEntries(inQuery.map(({ name, schema }) => [name, schema])),
    required: inQuery.filter(({ required }) => required).map(({ name }) => name),
  };
  const [status, { content }] = Object.entries(responses).find(([code]) => code.startsWith("2")) ?? [];
  /** @type {(title: string, ...notes: string[]) => HTMLElement} */
  const heading = (title, ...notes) =>
    h("h3", { class: "eyebrow" }, title, " ", h("code", {}, notes.join(" · ")));
  return [
    ...described(description.split("\n\n").slice(1).join("\n\n")),
    h("p", { class: "muted" }, t(security ? "docs.token" : "docs.no_token")),
    codeBlock(curlOf(reference, operation)),
    inQuery.length > 0 && [heading(t("docs.query")), fieldList(reference, query, { sent: true })],
    requestBody && heading(t("docs.body"), ...Object.keys(requestBody.content)),
    requestBody && bodyOf(reference, requestBody.content, true),
    heading(t("docs.reply"), `${status}`, ...Object.keys(content ?? {})),
    content && bodyOf(reference, content, false),
  ];
}

/**
 * @param {Reference} reference
 * @param {Operation} operation
 */
function routeOf(reference, operation) {
  const { method, path, description = "" } = operation;
  const segments = path.replace("/api/v1", "").split(/(?=\/)/);
  const summary = [
    h("b", { class: "method", "data-method": method }, method),
    h(
      "code",
      {},
      segments.map((segment) => [h("wbr"), segment]),
    ),
    icon("down"),
    h("span", { lang: "en" }, marked(description.split("\n\n")[0])),
  ];
  return fold(summary, () => detailOf(reference, operation), "route");
}

/**
 * @param {Reference} reference
 * @param {Operation[]} operations
 */
export const routeList = (reference, operations) =>
  h(
    "div",
    { class: "panel route-list" },
    operations.map((operation) => routeOf(reference, operation)),
  );

/** @param {Reference} reference */
export function allRoutes(reference) {
  const tags = [...new Set(reference.operations.map(({ tags }) => tags[0]))];
  const groups = tags.map((tag) => {
    const operations = reference.operations.filter(({ tags }) => tags[0] === tag);
    const group = section(
      tag,
      routeList(
        reference,
        operations.toSorted((a, b) => a.path.length - b.path.length),
      ),
    );
    group.firstElementChild?.setAttribute("lang", "en");
    return group;
  });
  const nothing = h("p", { class: "muted", role: "status" });
  const search = textField({
    label: t("docs.search"),
    value: "",
    attributes: { type: "search", oninput: filter },
  });

  function filter() {
    const words = search.value.toLowerCase().split(/\s+/);
    for (const group of groups) {
      for (const route of group.querySelectorAll(".route")) {
        const text = route.firstElementChild?.textContent?.toLowerCase() ?? "";
        route.toggleAttribute("hidden", !words.every((word) => text.includes(word)));
      }
      group.hidden = !group.querySelector(".route:not([hidden])");
    }
    nothing.textContent = groups.every(({ hidden }) => hidden) ? t("docs.search.nothing") : "";
  }

  return [says("docs.routes.text"), search.element, ...groups, nothing];
}
