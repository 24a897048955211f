/** Links to a table's hands as PHH files and as PokerStars text. */

/** @import { Scene } from "./types.js" */
import { apiUrl } from "../../base/api.js";
import { t } from "../../base/i18n.js";
import { linkButton } from "../../ui/button.js";
import { fill, h } from "../../ui/dom.js";

/** @param {string} sessionId */
export const files = (sessionId) => [
  { label: t("holdem.downloads.file"), href: apiUrl(`holdem/sessions/${sessionId}/hands.phhs`) },
  { label: t("holdem.downloads.text_file"), href: apiUrl(`holdem/sessions/${sessionId}/hands.txt`) },
];

export function createDownloads() {
  const links = h("div", { class: "row" });
  const panel = h(
    "section",
    { class: "panel stack holdem-downloads", hidden: true },
    h("h2", { class: "eyebrow" }, t("holdem.downloads.title")),
    links,
    h(
      "small",
      { class: "muted" },
      t("holdem.downloads.about"),
      " ",
      h("a", { href: "holdem/history" }, t("holdem.downloads.open")),
    ),
  );
  let drawn = 0;

  return {
    panel,
    /** @param {Scene} scene */
    draw({ session, last_result }) {
      panel.hidden = !session || !last_result;
      if (!session || !last_result || last_result.round === drawn) return;
      drawn = last_result.round;
      /** @param {string} label @param {string} file */
      const link = (label, file) =>
        linkButton({
          label,
          icon: "download",
          download: "",
          href: apiUrl(`holdem/sessions/${session.id}/${file}`),
        });
      fill(
        links,
        link(t("holdem.downloads.hand", { number: drawn }), `hands/${drawn}.phh`),
        link(t("holdem.downloads.all"), "hands.phhs"),
        link(t("holdem.downloads.text"), "hands.txt"),
      );
    },
  };
}
