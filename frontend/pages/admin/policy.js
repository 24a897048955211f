/** The room's notice, who may come in, and what guests may do. */

/** @import { Part } from "./types.js" */
import { api } from "../../base/api.js";
import { t } from "../../base/i18n.js";
import { loopbackNotice, reachable } from "../../shell/links.js";
import { lookAtPolicy } from "../../shell/policy.js";
import { refresh } from "../../shell/router.js";
import { button } from "../../ui/button.js";
import { textField, toggle } from "../../ui/controls.js";
import { copyField } from "../../ui/copy-field.js";
import { h } from "../../ui/dom.js";
import { askReason } from "../../ui/reason.js";
import { notice } from "../../ui/states.js";
import { toast } from "../../ui/toast.js";
import { orderButton } from "./parts.js";

const MAX_NOTICE_LENGTH = 500;

/**
 * @param {string} name Its strings are below `admin.policy.`.
 * @param {{ notice?: string | null }} changes
 * @returns {Promise<boolean>} Whether the operator went through with it.
 */
async function change(name, changes) {
  const done = await askReason({
    title: t(`admin.policy.${name}`),
    text: t(`admin.policy.${name}.text`),
    quote: changes.notice,
    label: t("admin.reason"),
    confirm: t("admin.policy.confirm"),
    act: (reason) => api.patch("admin/policy", { ...changes, reason }),
  });
  if (!done) return false;
  await Promise.all([lookAtPolicy(), refresh()]);
  toast(t("admin.policy.saved"), "good");
  return true;
}

/** @param {{ text: string } | null} posted */
function noticeForm(posted) {
  const text = textField({
    label: t("admin.policy.notice"),
    hint: t("admin.policy.notice.hint", { limit: MAX_NOTICE_LENGTH }),
    value: posted?.text ?? "",
    rows: 3,
    attributes: { maxlength: MAX_NOTICE_LENGTH, required: true },
  });
  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    const typed = text.value.replace(/\s+/g, " ").trim();
    if (typed) change("post", { notice: typed });
  }
  const onClick = () => change("take_down", { notice: null });
  return h(
    "form",
    { class: "panel stack", onsubmit },
    text.element,
    h(
      "div",
      { class: "row" },
      button({ label: t("admin.policy.post"), tone: "primary", submit: true }),
      posted && button({ label: t("admin.policy.take_down"), onClick }),
    ),
  );
}

/** @type {Part} */
export async function policyPart({ room, signal }) {
  const policy = await api.get("admin/policy", { signal });

  /** @param {string} name */
  function rule(name) {
    const control = toggle({
      label: t(`admin.policy.${name}`),
      hint: t(`admin.policy.${name}.hint`),
      value: policy[name],
      async onChange(value) {
        if (!(await change(`${name}.${value}`, { [name]: value }))) control.value = !value;
      },
    });
    return control.element;
  }

  const link = policy.invite_url;
  return h(
    "div",
    { class: "admin-columns wide" },
    noticeForm(policy.notice),
    h(
      "div",
      { class: "panel stack" },
      rule("invite_only"),
      !room.registration_open && notice(t("admin.policy.closed")),
      link && [
        copyField(t("admin.policy.link"), reachable(link)),
        loopbackNotice(link),
        h("div", {}, orderButton("replace_invite", "policy")),
      ],
      rule("guests_list_tables"),
      rule("guests_chat_at_listed"),
    ),
  );
}
