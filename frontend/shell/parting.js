/** The warning before a player is forgotten or deleted. It names what they have made, and their clubs. */

/** @import { OwnClub, Player } from "../base/api-types.js" */
import { allPages, api, isProblem } from "../base/api.js";
import { list, t } from "../base/i18n.js";
import { button, linkButton } from "../ui/button.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { notice } from "../ui/states.js";
import { entriesOf } from "./games.js";
import { loadRoom } from "./player.js";

const NAMED = 5;

/** The titles of the reader's latest challenges outside clubs, and saved lists, with "…" where there are more. */
export async function madeByReader() {
  const paths = ["challenges", ...entriesOf(await loadRoom()).flatMap(({ savedLists }) => savedLists ?? [])];
  /** @type {{ items: { title: string, club_id?: string | null }[], next: string | null }[]} */
  const pages = await Promise.all(
    paths.map((path) => api.get(path, { query: { limit: NAMED, brief: true } })),
  ).catch((error) => (isProblem(error, 401) ? [] : Promise.reject(error)));
  return pages.flatMap(({ items, next }) => [
    ...items.filter(({ club_id }) => !club_id).map(({ title }) => title || t("table.kind.challenge")),
    ...(next ? ["…"] : []),
  ]);
}

/** What becomes of the reader's clubs and classes. @param {"erase" | "forget"} how */
async function aboutClubs(how) {
  /** @type {OwnClub[]} */
  const clubs = await allPages("clubs").catch((error) =>
    isProblem(error, 401) ? [] : Promise.reject(error),
  );
  return ["owner", "member"].flatMap((part) => {
    const names = clubs
      .filter(({ role }) => (role === "owner") === (part === "owner"))
      .map(({ name }) => name);
    const some = names.length > NAMED ? `${names.slice(0, NAMED).join(", ")}…` : list(names);
    return names.length > 0 ? notice(t(`parting.${how}.${part}`, { names: some }), "bad") : [];
  });
}

/**
 * @param {Player} player
 * @param {{ title: string, text: string, confirm: string, danger?: boolean, erasing?: boolean }} wording
 * @returns {Promise<boolean>}
 */
export async function confirmParting({ has_password }, { title, text, confirm, danger, erasing }) {
  const [lost, clubs] =
    erasing || !has_password
      ? await Promise.all([madeByReader(), aboutClubs(erasing ? "erase" : "forget")])
      : [[], []];
  const atStake = lost.length + clubs.length > 0;
  const wary = danger || atStake;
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
    clubs,
    atStake && !has_password && linkButton({ label: t("parting.keep"), icon: "lock", href: "account" }),
  );
  const dialog = openDialog({ title, body, actions: [no, yes] });
  (wary ? no : yes).focus();
  await new Promise((resolve) => dialog.addEventListener("close", resolve));
  return dialog.returnValue === "yes";
}
