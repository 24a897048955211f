/** What a banned player sees in place of every page. */

import { loadStrings, t } from "../../base/i18n.js";
import { button } from "../../ui/button.js";
import { h } from "../../ui/dom.js";
import { emptyState, notice } from "../../ui/states.js";

/** @param {string | null} reason */
export async function banPage(reason) {
  await loadStrings("shell/ban");
  document.querySelector(".toast")?.remove(); // The refusal that gave the ban away.
  const page = emptyState({
    icon: "lock",
    heading: "h1",
    title: t("ban.title"),
    text: t("ban.text"),
    action: button({ label: t("ban.check"), icon: "again", onClick: () => location.reload() }),
  });
  const why = reason && notice([t("ban.reason"), " ", h("bdi", {}, reason)]);
  if (why) {
    why.style.overflowWrap = "anywhere";
    page.querySelector("h1")?.after(why);
  }
  return page;
}
