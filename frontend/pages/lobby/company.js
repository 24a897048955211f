/** Playing with others: hosting a table, and joining one by its code. */

/** @import { GameEntry } from "../../shell/types.js" */
import { api, isProblem } from "../../shell/api.js";
import { t, worded } from "../../shell/i18n.js";
import { navigate } from "../../shell/router.js";
import { button } from "../../ui/button.js";
import { fill, h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { notice } from "../../ui/states.js";
import { begin } from "./tiles.js";

/** @param {GameEntry[]} entries */
export const banners = (entries) =>
  entries.flatMap(({ id, starts = [] }) =>
    starts.map(
      (start) =>
        start.featured &&
        h(
          "section",
          { class: "panel banner" },
          h("span", { class: "medallion" }, icon(start.icon)),
          h("h2", {}, t("lobby.with_friends")),
          h("p", { class: "muted" }, worded(start.featured)),
          button({ label: worded(start.label), tone: "primary", onClick: () => begin(id, start) }),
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
  const refusal = h("div", { class: "refusal" });

  /** @param {SubmitEvent} event */
  async function join(event) {
    event.preventDefault();
    // A whole link may be pasted in.
    const typed = input.value.split("/").findLast((part) => part.trim()) ?? "";
    const code =
      typed
        .replace(/[^a-z0-9]+/gi, " ")
        .trim()
        .replaceAll(" ", "-")
        .toUpperCase() || "-";
    try {
      await api.get(`invites/${code}`);
      await navigate(`join/${code}`);
    } catch (error) {
      if (!isProblem(error)) throw error;
      fill(
        refusal,
        notice([404, 422].includes(error.status) ? t("lobby.unknown_code") : error.message, "bad"),
      );
    }
  }

  return h(
    "form",
    { class: "panel join-form", onsubmit: join, oninput: () => fill(refusal) },
    h("h2", {}, t("lobby.have_code")),
    h("div", {}, input, button({ label: t("lobby.join"), submit: true })),
    refusal,
  );
}
