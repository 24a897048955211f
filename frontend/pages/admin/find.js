/** Searching for a player, a table, a club, a competition or a challenge. */

/** @import { Kind, Part } from "./types.js" */
import { t } from "../../base/i18n.js";
import { setAddress } from "../../shell/router.js";
import { button } from "../../ui/button.js";
import { select, textField } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { reloadable } from "../records/loading.js";
import { directory, PATHS } from "./directory.js";
import { rowsOf } from "./parts.js";
import { playerRow } from "./players.js";

const TRAITS = ["banned", "hidden", "admin"];
const KINDS = ["players", ...Object.keys(PATHS), ...TRAITS];

/** @type {Part} */
export async function findPart({ query, signal }) {
  const text = textField({
    label: t("admin.find.text"),
    value: query.get("q") ?? "",
    attributes: { type: "search", maxlength: 500, autocomplete: "off", enterkeyhint: "search" },
  });
  const kind = select({
    label: t("admin.find.kind"),
    value: KINDS.find((each) => each === query.get("kind")) ?? "players",
    options: KINDS.map((value) => ({ value, label: t(`admin.find.${value}`) })),
    onChange: search,
  });

  function found() {
    const q = text.value.trim();
    const options = { empty: t(q ? "admin.find.no_match" : "admin.find.none"), signal };
    if (kind.value in PATHS) return directory(/** @type {Kind} */ (kind.value), { q }, options);
    const only = TRAITS.includes(kind.value) ? kind.value : null;
    return rowsOf("admin/players", { q, only }, playerRow, options);
  }

  function search() {
    setAddress(`admin/find?${new URLSearchParams({ kind: kind.value, q: text.value.trim() })}`);
    return results.reload();
  }

  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    search();
  }

  const results = await reloadable(found);
  const go = button({ label: t("admin.find.go"), tone: "primary", submit: true });
  return h(
    "div",
    { class: "stack" },
    h("form", { class: "admin-search", role: "search", onsubmit }, kind.element, text.element, go),
    results.element,
  );
}
