/** An invite as a QR code, a short code and a link. Its styles are `styles/invitation.css`. */

import { apiUrl } from "../base/api.js";
import { t } from "../base/i18n.js";
import { button } from "../ui/button.js";
import { copyText } from "../ui/copy.js";
import { readOnlyField } from "../ui/copy-field.js";
import { h, uniqueId } from "../ui/dom.js";
import { loopbackNotice, reachable } from "./links.js";

/** @typedef {{ invite_code: string | null, invite_url: string | null }} Inviting */

/**
 * @param {Inviting} inviting
 * @param {string} path Its own in the API.
 */
export function inviteQr({ invite_url }, path) {
  const lan = reachable(invite_url ?? "") !== invite_url;
  // With the same address, a browser would show the picture of a link that has been replaced.
  const src = apiUrl(`${path}/invite.svg`, { lan, drawing: uniqueId() });
  return h("img", { src, alt: t("invite.qr"), width: 132, height: 132 });
}

/**
 * @param {Inviting} inviting
 * @param {string} path Its own in the API.
 * @param {{ code: string, message: string }} words What its code is called, and what is shared with its link.
 */
export function invitationCard(inviting, path, { code, message }) {
  const url = reachable(inviting.invite_url ?? "");
  const share = () => navigator.share({ url, text: message });
  return h(
    "div",
    { class: "invitation" },
    inviteQr(inviting, path),
    h("p", {}, h("span", { class: "eyebrow" }, code), h("b", { class: "code" }, inviting.invite_code)),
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
