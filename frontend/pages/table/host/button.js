/** The way to the host's controls. Nobody else sees it, or loads what is behind it. */

/** @import { LiveTable } from "../live-table.js" */
import { loadAssets } from "../../../base/assets.js";
import { t } from "../../../base/i18n.js";
import { canDirect } from "../commands.js";

/** @param {LiveTable} table */
async function openControls(table) {
  const [{ openHostSheet }] = await Promise.all([import("./sheet.js"), loadAssets("pages/table/host")]);
  if (!table.signal.aborted) openHostSheet(table);
}

/**
 * @param {LiveTable} table
 * @param {(options: import("../../../ui/button.js").ButtonOptions, caption: string) => HTMLElement} make
 */
export function hostButton(table, make) {
  const onClick = () => openControls(table);
  const element = make(
    { label: t("host.controls"), icon: "crown", class: "hosting", onClick },
    t("players.host"),
  );
  const follow = () => element.toggleAttribute("hidden", !canDirect(table.shown));
  table.on("shown", follow);
  follow();
  return element;
}
