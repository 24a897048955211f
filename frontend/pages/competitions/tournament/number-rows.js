/** A list of numbered rows of figures that can be edited: levels, or the points for each place. */

import { t } from "../../../base/i18n.js";
import { button } from "../../../ui/button.js";
import { fill, h } from "../../../ui/dom.js";

/** @typedef {Record<string, number>} Row A cell that holds no number is NaN. */

/**
 * @param {object} options
 * @param {string} options.heading Of the column of row numbers.
 * @param {{ name: string, label: string }[]} options.columns
 * @param {number} options.most
 * @param {(last: Row) => Row} options.after What a new row starts with.
 * @param {(rows: Row[]) => void} options.onChange
 */
export function numberRows({ heading, columns, most, after, onChange }) {
  /** @type {Row[]} */
  let rows = [];
  const body = h("tbody");
  /** @param {Row[]} changed */
  function resize(changed) {
    show(changed);
    onChange(rows);
  }
  const add = button({
    label: t("tournament.set_up.add_row"),
    icon: "plus",
    onClick: () => resize([...rows, after(rows[rows.length - 1])]),
  });
  const drop = button({
    label: t("tournament.set_up.drop_row"),
    icon: "minus",
    onClick: () => resize(rows.slice(0, -1)),
  });

  /** @param {Row} row @param {number} index */
  const line = (row, index) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, index + 1),
      columns.map(({ name, label }) => {
        const input = h("input", {
          type: "number",
          inputmode: "numeric",
          min: 0,
          step: "any",
          value: row[name],
          "aria-label": `${heading} ${index + 1}: ${label}`,
          oninput() {
            row[name] = input.valueAsNumber;
            onChange(rows);
          },
        });
        return h("td", {}, input);
      }),
    );

  /** @param {Row[]} given */
  function show(given) {
    rows = given.map((row) => ({ ...row }));
    fill(body, rows.map(line));
    add.disabled = rows.length >= most;
    drop.disabled = rows.length <= 1;
  }

  const labels = [heading, ...columns.map(({ label }) => label)].map((label) =>
    h("th", { scope: "col" }, label),
  );
  const table = h("table", { class: "number-rows" }, h("thead", {}, h("tr", {}, labels)), body);
  return { element: h("div", { class: "stack" }, table, h("div", { class: "row" }, add, drop)), show };
}
