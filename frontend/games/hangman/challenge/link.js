/** A challenge's link, to copy or to put on the classroom's screen. */

/** @import { Club } from "../../../base/api-types.js" */
/** @import { Challenge } from "../types.js" */
import { apiUrl } from "../../../base/api.js";
import { t } from "../../../base/i18n.js";
import { loopbackNotice, reachable } from "../../../shell/links.js";
import { button, linkButton } from "../../../ui/button.js";
import { copyButton, readOnlyField } from "../../../ui/copy-field.js";
import { openDialog } from "../../../ui/dialog.js";
import { h } from "../../../ui/dom.js";
import { titleOf } from "./mine.js";

/** @param {Challenge} challenge @param {Club | null} club */
export function linkPanel(challenge, club) {
  const url = reachable(challenge.url);
  const code = () =>
    h("img", {
      class: "hm-code",
      src: apiUrl(`challenges/${challenge.id}/invite.svg`, { lan: url !== challenge.url }),
      alt: t("hangman.link.qr"),
    });
  // The sheet covers the results, which show the words.
  function project() {
    const body = h("div", { class: "hm-projected" }, code(), h("p", {}, url));
    openDialog({ title: titleOf(challenge), body, wide: true }).classList.add("hm-projector");
  }
  return h(
    "section",
    { class: "felt hm-offer hm-link" },
    code(),
    h(
      "div",
      { class: "stack" },
      h("h2", {}, t("hangman.link")),
      club && h("p", { class: "muted" }, t(`hangman.link.${club.kind}`)),
      readOnlyField(t("hangman.link"), url),
      h(
        "div",
        { class: "row" },
        copyButton(url),
        button({ label: t("hangman.link.project"), icon: "eye", onClick: project }),
        linkButton({ label: t("hangman.link.try"), icon: "play", href: `challenge/${challenge.id}` }),
      ),
      loopbackNotice(url),
    ),
  );
}
