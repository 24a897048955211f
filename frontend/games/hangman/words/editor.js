/** A word list to type, paste or upload, checked by the server as it changes. */

/** @import { CheckedList, ReadingChoices } from "../types.js" */
import { api, isProblem, Problem } from "../../../base/api.js";
import { t } from "../../../base/i18n.js";
import { textField } from "../../../ui/controls.js";
import { fill, h } from "../../../ui/dom.js";
import { listFileButton, takeDroppedFile } from "../../../ui/file-picker.js";
import { icon } from "../../../ui/icons.js";
import { notice } from "../../../ui/states.js";
import { preview } from "./preview.js";
import { doubtNotices, report } from "./report.js";

const TYPING_PAUSE = 400;

/**
 * @param {string} text
 * @param {{ onChange?: () => void, tools?: HTMLElement[], choices?: ReadingChoices }} [options]
 */
export function listEditor(text, { onChange, tools = [], choices = {} } = {}) {
  const field = textField({
    label: t("hangman.list"),
    hint: t("hangman.list.hint"),
    value: text,
    rows: 8,
    attributes: { placeholder: t("hangman.list.example"), spellcheck: "false", autocapitalize: "off" },
  });
  const count = h("p", { class: "hm-count", role: "status", tabindex: -1 });
  const questions = h("div", { class: "stack hm-doubts" });
  const findings = h("div", { class: "stack hm-findings" });
  const grid = preview(choose);
  const element = h(
    "div",
    { class: "stack hm-editor" },
    field.element,
    h("div", { class: "row" }, listFileButton(t("hangman.list.upload"), open), tools),
    count,
    questions,
    grid.element,
    findings,
  );
  /** @type {File | null} Until its text is edited, so that another sheet or encoding can be asked for. */
  let file = null;
  let latest = 0;
  let timer = 0;

  /** @returns {Promise<CheckedList>} */
  const ask = () =>
    api.post("hangman/words/check", file ?? new Blob([field.value], { type: "text/plain" }), {
      query: choices,
    });
  const choicesAboutText = () => {
    const { encoding: _, sheet: __, ...rest } = choices;
    return rest;
  };

  /** @param {CheckedList | null} list */
  function show(list) {
    const ready = list?.entries.length ?? 0;
    const summary = t(ready ? "hangman.list.ready" : "hangman.list.none", { count: ready });
    if (questions.contains(document.activeElement)) count.focus();
    fill(count, list && [icon(ready ? "check" : "warning"), " ", summary]);
    fill(questions, list && doubtNotices(list.doubts, choose));
    grid.draw(list, choices);
    fill(findings, list && report(list));
  }

  /** Only the latest check shows its answer. */
  async function check() {
    clearTimeout(timer);
    const mine = ++latest;
    try {
      const list = file || field.value.trim() ? await ask() : null;
      if (mine !== latest) return;
      if (file && list) field.value = list.source;
      show(list);
    } catch (error) {
      if (!isProblem(error)) throw error;
      if (mine !== latest) return;
      show(null);
      fill(findings, notice(error.message, "bad"));
      [file, choices] = [null, {}];
    }
    onChange?.();
  }

  /** @param {ReadingChoices | null} changes Null goes back to the first reading. */
  function choose(changes) {
    const chosen = Object.entries(changes ?? {}).filter(([, value]) => value !== null);
    const anew = !changes || changes.sheet;
    const recut = changes?.separator ? { skip_rows: choices.skip_rows, sheet: choices.sheet } : choices;
    choices = { ...(anew ? {} : { encoding: choices.encoding, ...recut }), ...Object.fromEntries(chosen) };
    choices = Object.fromEntries(Object.entries(choices).filter(([, value]) => value !== undefined));
    return check();
  }

  /** @param {File} chosen */
  function open(chosen) {
    [file, choices] = [chosen, {}];
    check();
  }

  function edited() {
    latest++;
    file = null;
    choices = field.value.trim() ? choicesAboutText() : {};
  }

  field.input.addEventListener("beforeinput", () => {
    // What was chosen for one list must not be applied to the one that is pasted over it.
    const { selectionStart, selectionEnd, value } = field.input;
    if ((selectionEnd ?? 0) - (selectionStart ?? 0) >= value.trim().length) choices = {};
  });
  field.input.addEventListener("input", () => {
    edited();
    onChange?.();
    clearTimeout(timer);
    timer = setTimeout(check, TYPING_PAUSE);
  });
  takeDroppedFile(element, open);
  if (text) check();

  /** Throws the `Problem` if there is nothing to play. */
  async function playable() {
    const list = await ask();
    show(list);
    if (list.entries.length === 0) throw new Problem(422, { code: "no_playable_words" });
    return list;
  }

  return {
    element,
    /** What to keep over a reload. */
    draft: () => ({ text: field.value, choices: choicesAboutText() }),
    /** Adds lines to the list. @param {string[]} lines */
    add(lines) {
      field.value = [field.value.trimEnd(), ...lines].filter(Boolean).join("\n");
      edited();
      return check();
    },
    /** The clean text of what is shown now. */
    playableText: async () => (await playable()).text,
    /** The list as it was typed, if that reads rightly with no choices made; otherwise its clean text. */
    async textToSave() {
      const { source, text: clean } = await playable();
      return Object.keys(choicesAboutText()).length > 0 ? clean : source;
    },
  };
}
