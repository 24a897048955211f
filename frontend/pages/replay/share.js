/** Making, copying and withdrawing the link to a round. */

import { api } from "../../base/api.js";
import { t } from "../../base/i18n.js";
import { loopbackNotice, reachable } from "../../shell/links.js";
import { button } from "../../ui/button.js";
import { copyField } from "../../ui/copy-field.js";
import { openDialog } from "../../ui/dialog.js";
import { fill, h } from "../../ui/dom.js";
import { notice } from "../../ui/states.js";

/**
 * @param {string} path The round's, in the API.
 * @param {string | null} url Its link, if it has one already.
 */
export function shareButton(path, url) {
  const body = h("div", { class: "stack" });

  async function make() {
    url = (await api.post(`${path}/share`)).url;
    draw();
  }

  async function withdraw() {
    await api.delete(`${path}/share`);
    url = null;
    draw(notice(t("replay.share.withdrawn"), "good"));
  }

  /** @param {Node} [remark] */
  function draw(remark) {
    const link = url && reachable(url);
    fill(
      body,
      h("p", {}, t("replay.share.text")),
      remark,
      link
        ? [
            copyField(t("replay.share.link"), link),
            loopbackNotice(link),
            button({ label: t("replay.share.withdraw"), icon: "trash", onClick: withdraw }),
          ]
        : button({ label: t("replay.share.make"), icon: "link", tone: "primary", onClick: make }),
    );
    body.querySelector("button")?.focus();
  }

  function open() {
    openDialog({ title: t("replay.share.title"), body });
    draw();
  }

  return button({ label: t("replay.share"), icon: "share", key: "s", onClick: open });
}
