/** What the server made of a list: the words to play, and the lines left out with the reason for each. */

/** @import { CheckedList, ReadingChoices } from "../types.js" */
import { t } from "../../../base/i18n.js";
import { button } from "../../../ui/button.js";
import { h } from "../../../ui/dom.js";
import { notice } from "../../../ui/states.js";

const MOST_LISTED = 60;

/**
 * @template Item
 * @param {Item[]} items
 * @param {(item: Item) => HTMLElement} draw
 */
const firstOf = (items, draw) => [
  ...items.slice(0, MOST_LISTED).map(draw),
  items.length > MOST_LISTED &&
    h("li", { class: "hm-more" }, t("hangman.list.more", { count: items.length - MOST_LISTED })),
];

/** @param {CheckedList["rejected"][number]} rejected */
const rejectedLine = ({ line, text, reason, character }) =>
  h(
    "li",
    {},
    h("b", {}, t("hangman.list.line", { line }), " "),
    h("q", {}, text),
    " ",
    t(`hangman.reason.${reason}`, { character: character ?? "" }),
  );

/** @param {CheckedList["entries"][number]} entry */
const playable = ({ word, clue }) => h("li", {}, h("b", {}, word), clue && [" ", h("small", {}, clue)]);

/** @param {CheckedList["doubts"][number]} doubt */
function kindOf({ code, instead }) {
  if (code === "columns" && instead) return "swapped";
  if (code === "several_words") return instead?.every_cell ? "every_cell" : "not_every_cell";
  return code;
}

/**
 * Each says what is unsure, with a button for the other reading.
 * @param {CheckedList["doubts"]} doubts
 * @param {(choices: ReadingChoices) => unknown} choose
 */
export const doubtNotices = (doubts, choose) =>
  doubts.map((doubt) => {
    const { example, instead } = doubt;
    const kind = kindOf(doubt);
    const offer =
      instead && button({ label: t(`hangman.doubt.${kind}.instead`), onClick: () => choose(instead) });
    return notice(
      h("div", { class: "hm-doubt" }, h("p", {}, t(`hangman.doubt.${kind}`, { example })), offer),
    );
  });

/** @param {CheckedList} list */
export const report = ({ entries, rejected, header }) => [
  rejected.length > 0 &&
    notice([
      h("b", {}, t("hangman.list.rejected", { count: rejected.length })),
      h("ul", { class: "hm-rejected" }, firstOf(rejected, rejectedLine)),
    ]),
  entries.length > 0 && h("ul", { class: "hm-entries" }, firstOf(entries, playable)),
  header.length > 0 &&
    h("small", { class: "muted" }, t("hangman.list.header", { header: header.join(" / ") })),
];
