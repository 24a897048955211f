/** Inviting others: the link, the short code and the QR code. */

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

/** @param {LiveTable} table */
export function invitation(table) {
  const session = table.shown;
  const url = reachable(session.invite_url ?? "");
  const share = () => navigator.share({ url, text: t("invite.message") });
  const qr = {
    src: apiUrl(`${table.path}/invite.svg`, { lan: url !== session.invite_url }),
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

/** The host's switch for listing the table in the lobby. @param {LiveTable} table */
export function listingSwitch(table) {
  const listing = toggle({
    label: t("invite.listed"),
    hint: t("invite.listed.hint"),
    value: table.shown.listed,
    onChange: (listed) =>
      change(table, { listed }).catch((error) => {
        listing.value = !listed;
        throw error;
      }),
  });
  return listing.element;
}

/** @param {LiveTable} table */
export const openInvite = (table) =>
  openDialog({
    title: t("invite.title"),
    body: h("div", { class: "stack" }, invitation(table), isHost(table.shown) && listingSwitch(table)),
  });
