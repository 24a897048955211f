/** The API's manual: a guide in the reader's language, and the room's own OpenAPI document. */

/** @import { Page } from "../../shell/types.js" */
/** @import { Child } from "../../ui/dom.js" */
import { Problem } from "../../base/api.js";
import { t, worded } from "../../base/i18n.js";
import { entriesOf } from "../../shell/games.js";
import { h } from "../../ui/dom.js";
import { says, section } from "./code.js";
import { gameSession, gettingStarted } from "./guide.js";
import { gamePart, sessionsPart } from "./narrowing.js";
import { playground } from "./playground.js";
import { viewer } from "./viewer.js";

/** @type {Page} */
export default async function docsPage({ params, room, signal, shown, setTitle }) {
  /** @type {{ id: string, name: string, build: () => Child | Promise<Child> }[]} */
  const topics = [
    { id: "", name: t("docs.start"), build: gettingStarted },
    {
      id: "session",
      name: t("docs.session"),
      build: async () => [gameSession(), section(t("docs.reference"), await viewer(signal, sessionsPart))],
    },
    ...entriesOf(room).map(({ id, name }) => ({
      id,
      name: worded(name),
      build: async () => [
        section(t("docs.try"), playground(id, signal)),
        section(
          t("docs.reference"),
          says("docs.game.text"),
          await viewer(signal, (whole) => gamePart(whole, id)),
        ),
      ],
    })),
    { id: "routes", name: t("docs.routes"), build: () => viewer(signal) },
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
  const body = h("div", { class: "docs-body" }, header, await topic.build());
  return h("div", { class: "page docs" }, nav, body);
}
