/** A word list to type, paste or upload, checked by the server as it changes. */

/** @import { CheckedList } from "../types.js" */
import { api, isProblem, Problem } from "../../../base/api.js";
import { t } from "../../../base/i18n.js";
import { button } from "../../../ui/button.js";
import { textField } from "../../../ui/controls.js";
import { fill, h } from "../../../ui/dom.js";
import { icon } from "../../../ui/icons.js";
import { notice } from "../../../ui/states.js";
import { report } from "./report.js";

const TYPING_PAUSE = 400;

/**
 * @param {string} text
 * @param {{ onChange?: (text: string) => void, tools?: HTMLElement[] }} [options]
 */
export function listEditor(text, { onChange, tools = [] } = {}) {
  const field = textField({
    label: t("hangman.list"),
    hint: t("hangman.list.hint"),
    value: text,
    rows: 8,
    attributes: { placeholder: t("hangman.list.example"), spellcheck: "false", autocapitalize: "off" },
  });
  const chooser = h("input", { type: "file", accept: ".txt,.csv,.tsv,text/*", hidden: true });
  const count = h("p", { class: "hm-count", role: "status" });
  const findings = h("div", { class: "stack hm-findings" });
  const upload = button({ label: t("hangman.list.upload"), icon: "upload", onClick: () => chooser.click() });
  const element = h(
    "div",
    { class: "stack hm-editor" },
    field.element,
    h("div", { class: "row" }, upload, tools, chooser),
    count,
    findings,
  );
  /** @type {string | undefined} Set when the reader overrules the guess. */
  let separator;
  let latest = 0;
  let timer = 0;

  /** @param {Blob} body @returns {Promise<CheckedList>} */
  const ask = (body) => api.post("hangman/words/check", body, { query: { separator } });
  const typed = () => new Blob([field.value], { type: "text/plain" });

  /** @param {CheckedList} list */
  function show(list) {
    const ready = list.entries.length;
    fill(
      count,
      icon(ready ? "check" : "warning"),
      " ",
      t(ready ? "hangman.list.ready" : "hangman.list.none", { count: ready }),
    );
    fill(findings, report(list, readWith));
  }

  /** Only the latest check shows its answer. @param {File} [file] Its text replaces what is typed. */
  async function check(file) {
    clearTimeout(timer);
    const mine = ++latest;
    try {
      const list = file || field.value.trim() ? await ask(file ?? typed()) : null;
      if (mine !== latest) return;
      if (file && list) field.value = list.source;
      if (list) show(list);
      else for (const part of [count, findings]) fill(part);
    } catch (error) {
      if (!isProblem(error)) throw error;
      if (mine !== latest) return;
      fill(count);
      fill(findings, notice(error.message, "bad"));
    }
    onChange?.(field.value);
  }

  /** @param {string} chosen */
  function readWith(chosen) {
    separator = chosen;
    return check();
  }

  /** @param {File | undefined} file */
  function open(file) {
    separator = undefined;
    if (file) check(file);
  }

  field.element.addEventListener("input", () => {
    latest++;
    if (!field.value.trim()) separator = undefined;
    clearTimeout(timer);
    timer = setTimeout(() => check(), TYPING_PAUSE);
  });
  chooser.addEventListener("change", () => {
    open(chooser.files?.[0]);
    chooser.value = "";
  });
  element.addEventListener(
    "dragover",
    (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
  );
  element.addEventListener("drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    open(event.dataTransfer.files[0]);
  });
  if (text) check();

  return {
    element,
    /** Adds lines to the list. @param {string[]} lines */
    add(lines) {
      field.value = [field.value.trimEnd(), ...lines].filter(Boolean).join("\n");
      return check();
    },
    /** The clean text of what is typed now. Throws the `Problem` if there is nothing to play. */
    async playableText() {
      const list = await ask(typed());
      show(list);
      if (list.entries.length === 0) throw new Problem(422, { code: "no_playable_words" });
      return list.text;
    },
  };
}
