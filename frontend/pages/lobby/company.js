/** Playing with others: hosting a table, and joining one by its code. */

/** @import { GameEntry } from "../../shell/types.js" */
import { t, worded } from "../../base/i18n.js";
import { navigate } from "../../shell/router.js";
import { button } from "../../ui/button.js";
import { h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { refusalSlot } from "../../ui/refusal.js";
import { begin, tournamentLink } from "./tiles.js";

/** @param {GameEntry[]} entries */
export const banners = (entries) =>
  entries.flatMap((entry) =>
    (entry.starts ?? []).map(
      (start) =>
        start.featured &&
        h(
          "section",
          { class: "panel banner" },
          h("span", { class: "medallion" }, icon(start.icon)),
          h("h2", {}, t("lobby.with_friends")),
          h("p", { class: "muted" }, worded(start.featured)),
          h(
            "div",
            { class: "banner-ways" },
            button({ label: worded(start.label), tone: "primary", onClick: () => begin(entry.id, start) }),
            tournamentLink(entry),
          ),
        ),
    ),
  );

export function joinForm() {
  const input = h("input", {
    type: "text",
    required: true,
    maxlength: 200,
    placeholder: "FIG-OWL-4821",
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
    "aria-label": t("lobby.code"),
  });
  const refusal = refusalSlot();

  /** @param {SubmitEvent} event */
  function join(event) {
    event.preventDefault();
    // A whole link may be pasted in.
    const typed = input.value.split("/").findLast((part) => part.trim()) ?? "";
    const code =
      typed
        .replace(/[^a-z0-9]+/gi, " ")
        .trim()
        .replaceAll(" ", "-")
        .toUpperCase() || "-";
    refusal.attempt(async () => {
      await (await import("../join/invites.js")).lookUpInvite(code);
      await navigate(`join/${code}`);
    });
  }

  return h(
    "form",
    { class: "panel join-form", onsubmit: join },
    h("h2", {}, t("lobby.have_code")),
    h("div", { class: "code-entry" }, input, button({ label: t("lobby.join"), submit: true })),
    refusal.element,
    h("small", {}, h("a", { href: "class" }, t("lobby.pupil"))),
  );
}
