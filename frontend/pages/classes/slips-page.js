/** A sheet of slips to print and cut, one for each pupil. */

/** @import { Pupil } from "./types.js" */
import { api } from "../../base/api.js";
import { t } from "../../base/i18n.js";
import { loopbackNotice, reachable } from "../../shell/links.js";
import { button, linkButton } from "../../ui/button.js";
import { h } from "../../ui/dom.js";
import { notice } from "../../ui/states.js";
import { classPage, classPath } from "./frame.js";

export default classPage(async (club, { query, room, signal }) => {
  /** @type {{ items: Pupil[] }} */
  const { items } = await api.get(`${classPath(club)}/pupils`, { signal });
  const [only, url] = [query.get("pupil"), `${room.public_url}/class`];
  const address = reachable(url).replace(/^https:\/\//, "");
  const slips = items
    .filter(({ member_id, code }) => code && (!only || member_id === only))
    .map(({ name, code }) =>
      h(
        "li",
        {},
        h("small", {}, club.name),
        h("b", {}, h("bdi", {}, name)),
        h("p", {}, t("class.slip.go"), " ", h("strong", {}, address)),
        h("p", { class: "class-code" }, code),
        h("small", {}, t("class.slip.keep")),
      ),
    );
  return h(
    "div",
    { class: "page class-sheet" },
    h(
      "header",
      { class: "page-head" },
      h("h1", {}, t("class.slips.title", { name: club.name })),
      h("p", {}, t("class.slips.text")),
      h(
        "div",
        { class: "row" },
        slips.length > 0 &&
          button({ label: t("class.print"), icon: "list", tone: "primary", onClick: () => print() }),
        linkButton({ label: t("class.tab.pupils"), icon: "back", href: `${classPath(club)}/pupils` }),
        linkButton({ label: t("class.set_list"), icon: "book", href: `hangman/words?club=${club.id}` }),
      ),
      slips.length > 0 ? loopbackNotice(url) : notice(t("class.slips.none")),
    ),
    h("ul", { class: "class-slips" }, slips),
  );
});
