/** Dialogs. On a phone they rise from the bottom as sheets. */

/** @import { Child } from "./dom.js" */
import { t } from "../base/i18n.js";
import { button } from "./button.js";
import { classes, h, uniqueId } from "./dom.js";

/**
 * Opens at once. `close()` it, or listen for its `close` event.
 * @param {{ title: string, body: Child, actions?: Child, wide?: boolean }} options
 */
export function openDialog({ title, body, actions, wide }) {
  const id = uniqueId();
  const close = () => {
    dialog.close();
  };
  const dialog = h(
    "dialog",
    { class: classes("sheet", wide && "wide"), "aria-labelledby": id },
    h(
      "div",
      { class: "sheet-head" },
      h("h2", { id }, title),
      button({ label: t("ui.close"), icon: "close", iconOnly: true, tone: "quiet", onClick: close }),
    ),
    h("div", { class: "sheet-body", tabindex: 0, role: "group", "aria-labelledby": id }, body),
    actions && h("div", { class: "sheet-actions" }, actions),
  );
  let pressedOutside = false;
  dialog.addEventListener("pointerdown", (event) => {
    pressedOutside = event.target === dialog;
  });
  dialog.addEventListener("click", (event) => pressedOutside && event.target === dialog && close());
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * @param {{ title: string, text: string, confirm: string, danger?: boolean }} options
 * @returns {Promise<boolean>}
 */
export function confirmDialog({ title, text, confirm, danger }) {
  const yes = button({
    label: confirm,
    tone: danger ? "danger" : "primary",
    onClick: () => dialog.close("yes"),
  });
  const no = button({ label: t("ui.cancel"), onClick: () => dialog.close() });
  const dialog = openDialog({ title, body: h("p", {}, text), actions: [no, yes] });
  (danger ? no : yes).focus();
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes")),
  );
}
