/** The challenges that the reader has made. */

/** @import { Club, List } from "../../../base/api-types.js" */
/** @import { Challenge } from "../types.js" */
import { api } from "../../../base/api.js";
import { ago, date, t } from "../../../base/i18n.js";
import { button } from "../../../ui/button.js";
import { h } from "../../../ui/dom.js";

/** @param {Challenge} challenge */
export const titleOf = ({ title }) => title || t("hangman.challenge");

/** Null for one that is open with no closing time. @param {Challenge} challenge */
export function closingText({ closed, closes_at }) {
  if (closed) return t("hangman.challenge.closed");
  return (
    closes_at &&
    t("hangman.challenge.closes", { time: date(closes_at, { dateStyle: "medium", timeStyle: "short" }) })
  );
}

/** @param {Challenge} challenge @param {Club[]} clubs One list may be set for several. */
const row = (challenge, clubs) =>
  h(
    "li",
    {},
    h(
      "a",
      { href: `hangman/challenges/${challenge.id}` },
      h("b", {}, titleOf(challenge)),
      h(
        "small",
        {},
        [
          clubs.find(({ id }) => id === challenge.club_id)?.name,
          t("hangman.challenge.entrants", { count: challenge.entrants }),
          ago(challenge.created_at),
          closingText(challenge),
        ]
          .filter(Boolean)
          .join(" · "),
      ),
    ),
  );

/** Nothing, if there are none. @param {Club[]} clubs @param {AbortSignal} signal */
export async function myChallenges(clubs, signal) {
  const list = h("ul", { class: "hm-challenges" });
  const more = button({ label: t("hangman.challenge.older"), tone: "quiet", onClick: load });
  /** @type {string | null} */
  let cursor = null;

  async function load() {
    /** @type {List<Challenge & { game: string }>} */
    const { items, next } = await api.get("challenges", { query: { cursor, brief: true }, signal });
    list.append(...items.filter(({ game }) => game === "hangman").map((each) => row(each, clubs)));
    cursor = next;
    more.hidden = next === null;
  }

  await load();
  if (list.childElementCount === 0) return null;
  return h("section", { class: "panel stack" }, h("h2", {}, t("hangman.challenge.mine")), list, more);
}
