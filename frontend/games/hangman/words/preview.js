/** A list's first rows as a grid, with the controls that say how to read them. */

/** @import { CheckedList, ReadingChoices } from "../types.js" */
import { t } from "../../../base/i18n.js";
import { button } from "../../../ui/button.js";
import { select, stepper, textField, toggle } from "../../../ui/controls.js";
import { classes, fill, h } from "../../../ui/dom.js";

const SEPARATORS = "none tab semicolon comma dash colon equals bar spaces line other".split(" ");
const MOST_SKIPPED = 30;

/** @param {CheckedList} list @param {number} width */
function table({ rows, skip_rows, word_column, clue_column, every_cell }, width) {
  const columns = Array.from({ length: width }, (_, place) => place + 1);
  const roleOf = (/** @type {number} */ column) =>
    every_cell || column === word_column ? "word" : column === clue_column ? "clue" : "unused";
  const heads = columns.map((column) =>
    h("th", { scope: "col", class: roleOf(column) }, `${column} · ${t(`hangman.grid.${roleOf(column)}`)}`),
  );
  const body = rows.map((cells, place) =>
    h(
      "tr",
      { class: classes(place < skip_rows && "skipped") },
      columns.map((column) => {
        const cell = cells[column - 1] ?? "";
        return h("td", { class: roleOf(column) }, place < skip_rows ? h("s", {}, cell) : cell);
      }),
    ),
  );
  return h("table", { class: "data-table" }, h("thead", {}, h("tr", {}, heads)), h("tbody", {}, body));
}

/**
 * @param {CheckedList} list
 * @param {number} width
 * @param {ReadingChoices} choices
 * @param {(changes: ReadingChoices) => unknown} choose
 */
function controls(list, width, choices, choose) {
  const { rows, sheets, separator, word_column, clue_column, skip_rows, every_cell } = list;
  const named = rows[Math.max(0, skip_rows - 1)] ?? [];
  const columns = Array.from({ length: width }, (_, place) => ({
    value: `${place + 1}`,
    label: [place + 1, named[place]?.slice(0, 24)].filter(Boolean).join(" · "),
  }));
  const hasColumns = width > 1 && !every_cell;
  return {
    sheet:
      sheets.length > 1 &&
      select({
        label: t("hangman.grid.sheet"),
        value: `${choices.sheet ?? 1}`,
        options: sheets.map((label, place) => ({ value: `${place + 1}`, label })),
        onChange: (sheet) => choose({ sheet: Number(sheet) }),
      }),
    word:
      hasColumns &&
      select({
        label: t("hangman.grid.word_column"),
        value: `${word_column}`,
        options: columns,
        onChange: (value) =>
          choose({ word_column: +value, clue_column: +value === clue_column ? word_column : clue_column }),
      }),
    clue:
      hasColumns &&
      select({
        label: t("hangman.grid.clue_column"),
        value: `${clue_column}`,
        options: [{ value: "0", label: t("hangman.grid.no_clue") }, ...columns],
        onChange: (value) =>
          choose({
            clue_column: +value,
            word_column: +value === word_column ? clue_column || null : word_column,
          }),
      }),
    separator: select({
      label: t("hangman.grid.separator"),
      value: separator,
      options: SEPARATORS.map((value) => ({ value, label: t(`hangman.separator.${value}`) })),
      onChange: (value) => choose({ separator: value }),
    }),
    sign:
      separator === "other" &&
      textField({
        label: t("hangman.grid.sign"),
        value: list.sign,
        attributes: { maxlength: 10 },
        onChange: (sign) => choose({ separator, sign: sign || null }),
      }),
    skip: stepper({
      label: t("hangman.grid.skip"),
      value: skip_rows,
      min: 0,
      max: MOST_SKIPPED,
      onChange: (value) => choose({ skip_rows: value }),
    }),
    every:
      width > 1 &&
      toggle({
        label: t("hangman.grid.every_cell"),
        value: every_cell,
        onChange: (value) => choose({ every_cell: value }),
      }),
  };
}

/** @param {(changes: ReadingChoices | null) => unknown} choose */
export function preview(choose) {
  const grid = h("div", { class: "hm-grid", tabindex: 0, role: "group", "aria-label": t("hangman.grid") });
  const knobs = h("div", { class: "hm-knobs" });
  const reset = button({
    label: t("hangman.grid.reset"),
    icon: "again",
    tone: "quiet",
    onClick: () => choose(null),
  });
  const element = h(
    "details",
    { class: "hm-fold", hidden: true },
    h("summary", {}, t("hangman.grid")),
    h("div", { class: "stack" }, grid, knobs, reset),
  );
  const focusable = (/** @type {string | undefined} */ name) => [
    ...knobs.querySelectorAll(`[data-knob="${name}"] :is(input, select, button)`),
  ];

  return {
    element,
    /** @param {CheckedList | null} list @param {ReadingChoices} choices */
    draw(list, choices) {
      element.hidden = !list;
      if (!list) return;
      const width = Math.max(list.word_column, ...list.rows.map((cells) => cells.length));
      const focused = document.activeElement;
      const name = focused?.closest("[data-knob]")?.getAttribute("data-knob") ?? undefined;
      const place = focused ? focusable(name).indexOf(focused) : -1;
      reset.hidden = Object.keys(choices).length === 0;
      element.open ||= list.doubts.length > 0 || !reset.hidden;
      fill(grid, table(list, width));
      fill(
        knobs,
        Object.entries(controls(list, width, choices, choose)).map(
          ([knob, control]) => control && h("div", { "data-knob": knob }, control.element),
        ),
      );
      /** @type {HTMLElement | undefined} */ (focusable(name)[place])?.focus();
    },
  };
}
