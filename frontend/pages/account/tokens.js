/** API tokens, with which a program plays as the reader. */

import { api } from "../../base/api.js";
import { date, t } from "../../base/i18n.js";
import { button } from "../../ui/button.js";
import { copyField } from "../../ui/copy-field.js";
import { confirmDialog, openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { notice } from "../../ui/states.js";
import { toast } from "../../ui/toast.js";
import { card, form, requiredField } from "./form.js";

/** @typedef {{ id: string, label: string, created_at: string }} Token */

/** @param {Token} token */
function rowOf({ id, label, created_at }) {
  async function revoke() {
    const sure = await confirmDialog({
      title: t("account.tokens.revoke", { label }),
      text: t("account.tokens.revoke.text"),
      confirm: t("account.tokens.revoke.confirm"),
      danger: true,
    });
    if (!sure) return;
    await api.delete(`me/tokens/${id}`);
    row.remove();
    toast(t("account.tokens.revoked"));
  }

  const row = h(
    "li",
    {},
    h("span", {}, h("b", {}, label), h("small", { class: "muted" }, date(created_at))),
    button({
      label: t("account.tokens.revoke", { label }),
      icon: "trash",
      iconOnly: true,
      tone: "quiet",
      onClick: revoke,
    }),
  );
  return row;
}

/** @param {Token & { token: string }} made */
const reveal = ({ label, token }) =>
  openDialog({
    title: label,
    body: h(
      "div",
      { class: "stack" },
      copyField(t("account.tokens.token"), token),
      notice(t("account.tokens.once")),
    ),
  });

/** @param {AbortSignal} signal */
export async function tokensCard(signal) {
  /** @type {{ items: Token[] }} */
  const { items } = await api.get("me/tokens", { query: { limit: 200 }, signal });
  const rows = h("ul", { class: "token-list" }, items.map(rowOf));
  const label = requiredField(t("account.tokens.label"), {
    placeholder: t("account.tokens.example"),
    maxlength: 60,
  });
  return card(
    { icon: "code", title: t("account.tokens.title") },
    h(
      "p",
      { class: "muted" },
      t("account.tokens.text"),
      " ",
      h("a", { href: "docs" }, t("account.tokens.docs")),
    ),
    rows,
    form({
      fields: label.element,
      submit: t("account.tokens.make"),
      inline: true,
      async onSubmit() {
        const made = await api.post("me/tokens", { label: label.value });
        label.value = "";
        rows.append(rowOf(made));
        reveal(made);
      },
    }),
  );
}
