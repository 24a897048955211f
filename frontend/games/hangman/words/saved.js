/** The lists that the reader has saved. */

/** @import { SavedList } from "../types.js" */
import { api } from "../../../base/api.js";
import { ago, t } from "../../../base/i18n.js";
import { linkButton } from "../../../ui/button.js";
import { h } from "../../../ui/dom.js";

/** Nothing, if there are none. @param {string | undefined} openId @param {string} ending Of each address. @param {AbortSignal} signal */
export async function myLists(openId, ending, signal) {
  /** @type {{ items: SavedList[] }} */
  const { items } = await api.get("hangman/lists", { query: { limit: 200 }, signal });
  if (items.length === 0) return null;
  const rows = items.map(({ id, title, size, updated_at }) =>
    h(
      "li",
      {},
      h(
        "a",
        { href: `hangman/lists/${id}${ending}`, "aria-current": id === openId ? "page" : null },
        h("b", {}, title),
        h("small", {}, `${t("hangman.saved.size", { count: size })} · ${ago(updated_at)}`),
      ),
    ),
  );
  return h(
    "section",
    { class: "panel stack" },
    h("h2", {}, t("hangman.saved")),
    h("ul", { class: "hm-challenges hm-saved" }, rows),
    openId &&
      linkButton({
        label: t("hangman.saved.new"),
        icon: "plus",
        tone: "quiet",
        href: `hangman/words${ending}`,
      }),
  );
}
