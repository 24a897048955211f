/** The API reference, drawn from the room's own OpenAPI document. */

/** @import { Page } from "../../shell/types.js" */
/** @import { Child } from "../../ui/dom.js" */
import { Problem } from "../../base/api.js";
import { language, t, worded } from "../../base/i18n.js";
import { entriesOf } from "../../shell/games.js";
import { button } from "../../ui/button.js";
import { h } from "../../ui/dom.js";
import { notice } from "../../ui/states.js";
import { gameReference } from "./game.js";
import { gameSession, gettingStarted } from "./guide.js";
import { loadReference } from "./openapi.js";
import { allRoutes } from "./routes.js";

/** A way to each section of a long page. @param {HTMLElement} body */
function jumps(body) {
  const sections = [...body.querySelectorAll(".docs-section > h2")];
  const buttons = sections.map((heading) =>
    button({
      label: heading.textContent ?? "",
      onClick() {
        heading.scrollIntoView();
        /** @type {HTMLElement} */ (heading).focus();
      },
    }),
  );
  return h("div", { class: "row docs-jumps", role: "group", "aria-label": t("docs.jumps") }, buttons);
}

/** @type {Page} */
export default async function docsPage({ params, room, signal, shown, setTitle }) {
  const reference = () => loadReference(signal);
  /** @type {{ id: string, name: string, jumps?: boolean, build: () => Child | Promise<Child> }[]} */
  const topics = [
    { id: "", name: t("docs.start"), build: gettingStarted },
    {
      id: "session",
      name: t("docs.session"),
      build: async () => gameSession(await reference(), room.games[0]),
    },
    ...entriesOf(room).map(({ id, name }) => ({
      id,
      name: worded(name),
      jumps: true,
      build: async () => gameReference(await reference(), id, signal),
    })),
    { id: "routes", name: t("docs.routes"), build: async () => allRoutes(await reference()) },
  ];
  const topic = topics.find(({ id }) => id === (params.topic ?? ""));
  if (!topic) throw new Problem(404, { code: "not_found" });
  setTitle(`${topic.name} · API`);

  const links = topics.map(({ id, name }) =>
    h("a", { href: id ? `docs/${id}` : "docs", "aria-current": id === topic.id ? "page" : null }, name),
  );
  const raw = h("a", { href: "openapi.json" }, h("code", {}, "openapi.json"));
  const nav = h("nav", { class: "docs-nav", "aria-label": t("docs.topics") }, links, raw);
  shown.then(() => {
    const { offsetLeft, offsetWidth } = links[topics.indexOf(topic)];
    nav.scrollLeft = offsetLeft - (nav.clientWidth - offsetWidth) / 2;
  });

  const header = h(
    "header",
    {},
    h("p", { class: "eyebrow" }, `Tapete API · ${room.version}`),
    h("h1", {}, topic.name),
  );
  const inEnglish = topic.id && language() !== "en" && notice(t("docs.in_english"));
  const body = h("div", { class: "docs-body" }, header, inEnglish, await topic.build());
  if (topic.jumps) header.after(jumps(body));
  return h("div", { class: "page docs" }, nav, body);
}
