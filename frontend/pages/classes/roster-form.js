/** A roster to paste or upload. Each name that is read in it is shown, and can be changed, before any is added. */

/** @import { Club } from "../../base/api-types.js" */
/** @import { RosterChoices, RosterLine, RosterReading } from "./types.js" */
import { api } from "../../base/api.js";
import { t } from "../../base/i18n.js";
import { MAX_NAME_LENGTH } from "../../shell/player.js";
import { navigate } from "../../shell/router.js";
import { button } from "../../ui/button.js";
import { select, textField, toggle } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { listFileButton, takeDroppedFile } from "../../ui/file-picker.js";
import { refusalSlot } from "../../ui/refusal.js";
import { toast } from "../../ui/toast.js";
import { classPath } from "./frame.js";

const TYPING_PAUSE = 400;

/** @param {RosterLine} read */
function lineRow({ line, text, name, wanted, note }) {
  const tick = h("input", { type: "checkbox", checked: wanted, "aria-label": t("class.read.add", { text }) });
  const field = h("input", {
    type: "text",
    value: name,
    maxlength: MAX_NAME_LENGTH,
    autocomplete: "off",
    "aria-label": t("class.read.name", { line }),
    oninput() {
      tick.checked = field.value.trim() !== "";
    },
  });
  const remark = note && h("small", {}, t(`class.read.${note}`, { text }));
  return { element: h("li", {}, tick, field, remark), name: () => (tick.checked ? field.value.trim() : "") };
}

/** @param {RosterReading} reading @param {(choices: Partial<RosterChoices>) => unknown} choose */
function corrections({ lines, samples, columns, surname_first, every_cell }, choose) {
  /** @param {string} sample @param {number} at */
  function columnChoice(sample, at) {
    const [column, chosen] = [at + 1, columns.includes(at + 1)];
    const onchange = () =>
      choose({ columns: chosen ? columns.filter((each) => each !== column) : [...columns, column] });
    const tick = h("input", { type: "checkbox", checked: chosen, name: `column-${column}`, onchange });
    return sample ? h("label", {}, tick, h("span", {}, sample)) : null;
  }
  /** @param {"surname_first" | "every_cell"} name @param {boolean} value @param {Partial<RosterChoices>} kept */
  function flag(name, value, kept) {
    const { element } = toggle({
      label: t(`class.read.${name}`),
      value,
      onChange: (now) => choose({ ...kept, [name]: now }),
    });
    element.querySelector("input")?.setAttribute("name", name);
    return element;
  }
  const hasComma = lines.some(({ text }) => text.includes(","));
  return [
    samples.length > 1 &&
      h(
        "fieldset",
        { class: "field" },
        h("legend", {}, t("class.read.columns")),
        h("div", { class: "class-column-choice" }, samples.map(columnChoice)),
      ),
    (hasComma || columns.length > 1) && flag("surname_first", surname_first, { columns, every_cell }),
    (hasComma || samples.length > 1 || every_cell) && flag("every_cell", every_cell, {}),
  ];
}

/** @param {Club} club */
export function rosterForm(club) {
  const pasted = textField({
    label: t("class.roster"),
    hint: t("class.roster.hint"),
    value: "",
    rows: 6,
    attributes: { placeholder: t("class.roster.example"), spellcheck: "false" },
  });
  const [choices, lines] = [h("div", { class: "stack" }), h("ul", { class: "class-read" })];
  const sheets = h("div", { hidden: true });
  const summary = h("p", { role: "status" });
  const refusal = refusalSlot();
  const adding = button({
    label: t("class.add"),
    icon: "plus",
    tone: "primary",
    onClick: () => refusal.attempt(add),
  });
  const preview = h("div", { class: "stack", hidden: true }, choices, h("h3", {}, t("class.read")), lines);
  /** @type {ReturnType<typeof lineRow>[]} */
  let rows = [];
  let [latest, timer] = [0, 0];
  const names = () => rows.map((row) => row.name()).filter(Boolean);

  function count() {
    const [count, left] = [names().length, rows.length - names().length];
    fill(
      summary,
      rows.length > 0 && [
        t("class.read.count", { count }),
        left > 0 && ` ${t("class.read.left", { count: left })}`,
      ],
    );
    adding.disabled = count === 0;
  }

  /** Only the latest shows its answer. @param {Partial<RosterChoices>} [chosen] */
  async function check(chosen = {}) {
    const mine = ++latest;
    /** @type {RosterReading} */
    const reading = await api.post(`${classPath(club)}/roster/check`, { text: pasted.value, ...chosen });
    if (mine !== latest) return;
    const focused = choices.contains(document.activeElement) && document.activeElement?.getAttribute("name");
    rows = reading.lines.map(lineRow);
    fill(
      lines,
      rows.map(({ element }) => element),
    );
    fill(
      choices,
      corrections(reading, (now) => refusal.attempt(() => check(now))),
    );
    if (focused) /** @type {HTMLElement | null} */ (choices.querySelector(`[name=${focused}]`))?.focus();
    preview.hidden = rows.length === 0;
    count();
  }

  /** Until it is read again, what is shown is not what is in the field. */
  function outdate() {
    clearTimeout(timer);
    adding.disabled = true;
    latest++;
  }

  /** @param {File} file @param {string} [sheet] */
  async function read(file, sheet) {
    /** @type {{ text: string, sheets: string[] }} */
    const found = await api.post(`${classPath(club)}/roster/file`, file, { query: { sheet } });
    outdate();
    pasted.input.value = found.text;
    if (!sheet) offerSheets(file, found.sheets);
    await check();
    if (!found.text.trim()) toast(t("class.roster.empty"));
  }

  /** A school's workbook often has a sheet for each class. @param {File} file @param {string[]} names */
  function offerSheets(file, names) {
    const choice = select({
      label: t("class.roster.sheet"),
      value: "1",
      options: names.map((label, at) => ({ value: `${at + 1}`, label })),
      onChange: (sheet) => refusal.attempt(() => read(file, sheet)),
    });
    fill(sheets, choice.element);
    sheets.hidden = names.length < 2;
  }

  async function add() {
    const wanted = names();
    const before = (await api.get(`${classPath(club)}/pupils`)).items.length;
    const { items } = await api.post(`${classPath(club)}/pupils`, { names: wanted });
    await navigate(`${classPath(club)}/pupils`);
    const [count, known] = [items.length - before, wanted.length - (items.length - before)];
    toast(
      [t("class.added", { count }), known > 0 && t("class.added.known", { count: known })]
        .filter(Boolean)
        .join(" "),
      "good",
    );
  }

  pasted.input.addEventListener("input", () => {
    outdate();
    sheets.hidden = true;
    timer = setTimeout(() => refusal.attempt(check), TYPING_PAUSE);
  });
  lines.addEventListener("input", count);
  count();
  const open = (/** @type {File} */ file) => refusal.attempt(() => read(file));
  const element = h(
    "div",
    { class: "stack" },
    pasted.element,
    h("div", { class: "row" }, listFileButton(t("class.roster.upload"), open)),
    sheets,
    preview,
    refusal.element,
    h("div", { class: "row" }, adding, summary),
  );
  takeDroppedFile(element, open);
  return element;
}
