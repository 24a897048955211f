/** Inviting others: the link, the short code and the QR code. */

/** @import { Session } from "../../base/api-types.js" */
/** @import { LiveTable } from "./live-table.js" */
import { apiUrl } from "../../base/api.js";
import { t } from "../../base/i18n.js";
import { loopbackNotice, reachable } from "../../shell/links.js";
import { button } from "../../ui/button.js";
import { toggle } from "../../ui/controls.js";
import { copyText } from "../../ui/copy.js";
import { readOnlyField } from "../../ui/copy-field.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { change, isHost } from "./commands.js";

/**
 * @param {LiveTable} table
 * @param {Session} [session] A newer one than is on show.
 */
export function invitation(table, session = table.shown) {
  const url = reachable(session.invite_url ?? "");
  const share = () => navigator.share({ url, text: t("invite.message") });
  const qr = {
    src: apiUrl(`${table.path}/invite.svg`, { lan: url !== session.invite_url, version: session.version }),
    alt: t("invite.qr"),
    width: 132,
    height: 132,
  };
  return h(
    "div",
    { class: "invitation" },
    h("img", qr),
    h(
      "p",
      {},
      h("span", { class: "eyebrow" }, t("invite.code")),
      h("b", { class: "code" }, session.invite_code),
    ),
    h(
      "div",
      { class: "invite-link" },
      readOnlyField(t("invite.link"), url),
      button({ label: t("invite.copy"), icon: "copy", onClick: () => copyText(url) }),
      "share" in navigator &&
        button({ label: t("invite.share"), icon: "share", iconOnly: true, onClick: share }),
    ),
    loopbackNotice(url),
  );
}

/**
 * One of the host's switches.
 * @param {LiveTable} table
 * @param {"listed" | "locked" | "chat"} name
 * @param {string} label
 * @param {string} hint
 */
export function tableSwitch(table, name, label, hint) {
  const control = toggle({
    label,
    hint,
    value: table.feed.latest[name],
    onChange: (value) =>
      change(table, { [name]: value }).catch((error) => {
        control.value = !value;
        throw error;
      }),
  });
  let heard = control.value;
  table.on("heard", (session) => {
    if (session[name] !== heard) control.value = heard = session[name];
  });
  return control.element;
}

/** @param {LiveTable} table */
export const listingSwitch = (table) =>
  tableSwitch(table, "listed", t("invite.listed"), t("invite.listed.hint"));

/**
 * @param {LiveTable} table
 * @param {Session} [session] A newer one than is on show.
 */
export const openInvite = (table, session = table.shown) =>
  openDialog({
    title: t("invite.title"),
    body: h("div", { class: "stack" }, invitation(table, session), isHost(session) && listingSwitch(table)),
  });
