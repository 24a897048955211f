/** Making the one-time link that lets another browser in. */

import { api } from "../../base/api.js";
import { t } from "../../base/i18n.js";
import { loopbackNotice, reachable } from "../../shell/links.js";
import { button } from "../../ui/button.js";
import { copyField } from "../../ui/copy-field.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { notice } from "../../ui/states.js";
import { card } from "./form.js";

async function makeLink() {
  const { url, qr, expires_in_seconds } = await api.post("me/move-links", undefined, {
    query: { lan: true },
  });
  const link = reachable(url);
  openDialog({
    title: t("account.move.title"),
    body: h(
      "div",
      { class: "stack" },
      h("p", {}, t("account.move.made", { minutes: Math.round(expires_in_seconds / 60) })),
      h("img", { class: "move-qr", src: qr, alt: t("account.move.qr"), width: 200, height: 200 }),
      copyField(t("account.move.link"), link),
      notice(t("account.move.secret")),
      loopbackNotice(link),
    ),
  });
}

export const moveCard = () =>
  card(
    { icon: "link", title: t("account.move.title"), text: t("account.move.text") },
    button({ label: t("account.move.make"), onClick: makeLink }),
  );
