/** Parts of a page that are fetched again when a filter changes, or a page at a time. */

/** @import { List } from "../../base/api-types.js" */
/** @import { Child } from "../../ui/dom.js" */
import { isProblem } from "../../base/api.js";
import { t } from "../../base/i18n.js";
import { button } from "../../ui/button.js";
import { fill, h } from "../../ui/dom.js";
import { emptyState } from "../../ui/states.js";

/**
 * What was there stays, dimmed, until the new content has come. Only the latest request is ever shown.
 * @param {() => Promise<Child>} build
 */
export async function reloadable(build) {
  const element = h("div", { class: "stack reloadable", "aria-busy": false }, await build());
  let latest = 0;

  /** @param {unknown} error */
  function failure(error) {
    if (!isProblem(error)) throw error;
    const retry = button({ label: t("state.retry"), icon: "again", onClick: reload });
    return emptyState({ icon: "warning", title: t("records.failed"), text: error.message, action: retry });
  }

  async function reload() {
    const mine = ++latest;
    element.ariaBusy = "true";
    const content = await build().catch(failure);
    if (mine !== latest) return;
    fill(element, content);
    element.ariaBusy = "false";
  }

  return { element, reload };
}

/**
 * Adds the first page, and gives the button that adds each further one.
 * @template Item
 * @param {List<Item>} first
 * @param {(cursor: string) => Promise<List<Item>>} fetchPage
 * @param {(items: Item[]) => unknown} add
 */
export async function paged(first, fetchPage, add) {
  let { next } = first;
  await add(first.items);
  const more = button({
    label: t("records.more"),
    icon: "down",
    class: "show-more",
    async onClick() {
      if (next === null) return;
      const page = await fetchPage(next);
      await add(page.items);
      next = page.next;
      more.hidden = next === null;
    },
  });
  more.hidden = next === null;
  return more;
}
