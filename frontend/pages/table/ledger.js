/** What everyone bought in for and walked away with. */

/** @import { LiveTable } from "./live-table.js" */
import { api, apiUrl } from "../../base/api.js";
import { number, signed, t } from "../../base/i18n.js";
import { linkButton } from "../../ui/button.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";

/**
 * @typedef {{ player_id: string | null, name: string | null, house: boolean, bought_in: number, cashed_out: number, at_table: number,
 *   net: number }} LedgerLine
 * @typedef {LedgerLine & { chips: number }} LedgerRow
 */

/** @param {Pick<LiveTable, "path" | "signal" | "shown">} table */
export async function ledgerOf(table) {
  /** @type {{ lines: LedgerLine[], house_take: number }} */
  const { lines, house_take } = await api.get(`${table.path}/ledger`, { signal: table.signal });
  const rows = lines.map((each) => ({ ...each, chips: each.cashed_out + each.at_table }));
  const sum = (/** @type {"bought_in" | "chips" | "net"} */ column) =>
    rows.reduce((total, row) => total + row[column], 0);
  /**
   * @param {import("../../ui/dom.js").Child} who
   * @param {Pick<LedgerRow, "bought_in" | "chips" | "net">} amounts
   */
  const line = (who, { bought_in, chips, net }) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, who),
      h("td", { class: "numeric" }, number(bought_in)),
      h("td", { class: "numeric" }, number(chips)),
      h("td", { class: "numeric", "data-sign": Math.sign(net) }, signed(net)),
    );
  const heads = ["player", "bought_in", "chips", "net"].map((column, index) =>
    h("th", { scope: "col", class: index > 0 ? "numeric" : null }, t(`ledger.${column}`)),
  );
  const programs = new Set(
    table.shown.seats.filter(({ kind }) => kind === "bot").map((seat) => seat.player_id),
  );
  const nameOf = (/** @type {LedgerRow} */ { player_id, name, house, net }) => [
    net > 0 && net === rows[0].net && icon("crown"),
    h("bdi", {}, name || t("ledger.anonymous")),
    (house || programs.has(player_id)) && h("span", { class: "badge" }, t("players.bot")),
  ];
  return h(
    "div",
    { class: "scroll-x", role: "group", tabindex: 0, "aria-label": t("ledger.title") },
    h(
      "table",
      { class: "data-table ledger" },
      h("thead", {}, h("tr", {}, heads)),
      h(
        "tbody",
        {},
        rows.map((row) => line(nameOf(row), row)),
      ),
      h(
        "tfoot",
        {},
        house_take !== 0 && line(t("ledger.dealer"), { bought_in: 0, chips: house_take, net: house_take }),
        line(t("ledger.total"), {
          bought_in: sum("bought_in"),
          chips: sum("chips") + house_take,
          net: sum("net") + house_take,
        }),
      ),
    ),
  );
}

/** @param {Pick<LiveTable, "path">} table */
export const csvLink = (table) =>
  linkButton({
    href: apiUrl(`${table.path}/ledger.csv`),
    download: "",
    label: t("ledger.csv"),
    icon: "download",
  });

/** @param {LiveTable} table */
export async function openLedger(table) {
  openDialog({ title: t("ledger.title"), body: await ledgerOf(table), actions: csvLink(table) });
}
