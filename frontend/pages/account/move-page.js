/** Where a move link lands. Only a click spends it, since chat apps open links to preview them. */

/** @import { Page } from "../../shell/types.js" */
import { api, isProblem } from "../../base/api.js";
import { t } from "../../base/i18n.js";
import { button, linkButton } from "../../ui/button.js";
import { fill, h } from "../../ui/dom.js";
import { emptyState, notice } from "../../ui/states.js";
import { welcome } from "./log-in.js";

const spent = () =>
  emptyState({
    icon: "clock",
    heading: "h1",
    title: t("move.spent.title"),
    text: t("move.spent.text"),
    action: linkButton({ href: "./", label: t("state.to_lobby"), tone: "primary" }),
  });

/** @type {Page} */
export default function movePage({ player }) {
  const page = h("div", { class: "page narrow move-page" });

  async function spend() {
    try {
      await welcome(await api.post("move", { code: location.hash.slice(1) }));
    } catch (error) {
      if (!isProblem(error, 404, 422)) throw error;
      fill(page, spent());
    }
  }

  const offer = emptyState({
    icon: "user",
    heading: "h1",
    title: t("move.title"),
    text: t("move.text"),
    action: [
      player &&
        notice(t(player.has_password ? "move.replaces" : "move.replaces_guest", { name: player.name })),
      button({ label: t("move.confirm"), icon: "arrow", tone: "primary", onClick: spend }),
      linkButton({ href: "./", label: t("ui.cancel") }),
    ],
  });
  fill(page, location.hash.length > 1 ? offer : spent());
  return page;
}
