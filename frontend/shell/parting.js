/** The warning before a player is forgotten or deleted. It names what they have made, which goes with them. */

/** @import { Player } from "../base/api-types.js" */
import { api, isProblem } from "../base/api.js";
import { t } from "../base/i18n.js";
import { button, linkButton } from "../ui/button.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { notice } from "../ui/states.js";
import { entriesOf } from "./games.js";
import { loadRoom } from "./player.js";

const NAMED = 5;

/** The titles of the reader's latest challenges and saved lists, with "…" where there are more. */
export async function madeByReader() {
  const paths = ["challenges", ...entriesOf(await loadRoom()).flatMap(({ savedLists }) => savedLists ?? [])];
  /** @type {{ items: { title: string }[], next: string | null }[]} */
  const pages = await Promise.all(
    paths.map((path) => api.get(path, { query: { limit: NAMED, brief: true } })),
  ).catch((error) => (isProblem(error, 401) ? [] : Promise.reject(error)));
  return pages.flatMap(({ items, next }) => [
    ...items.map(({ title }) => title || t("table.kind.challenge")),
    ...(next ? ["…"] : []),
  ]);
}

/**
 * @param {Player} player
 * @param {{ title: string, text: string, confirm: string, danger?: boolean, erasing?: boolean }} wording
 * @returns {Promise<boolean>}
 */
export async function confirmParting({ has_password }, { title, text, confirm, danger, erasing }) {
  const lost = erasing || !has_password ? await madeByReader() : [];
  const wary = danger || lost.length > 0;
  const yes = button({
    label: confirm,
    tone: wary ? "danger" : "primary",
    onClick: () => dialog.close("yes"),
  });
  const no = button({ label: t("ui.cancel"), onClick: () => dialog.close() });
  const titles = lost.map((each) => h("li", {}, h("bdi", {}, each)));
  const body = h(
    "div",
    { class: "stack" },
    h("p", {}, text),
    lost.length > 0 && notice([h("b", {}, t("parting.lost")), h("ul", {}, titles)], "bad"),
    lost.length > 0 &&
      !has_password &&
      linkButton({ label: t("parting.keep"), icon: "lock", href: "account" }),
  );
  const dialog = openDialog({ title, body, actions: [no, yes] });
  (wary ? no : yes).focus();
  await new Promise((resolve) => dialog.addEventListener("close", resolve));
  return dialog.returnValue === "yes";
}
