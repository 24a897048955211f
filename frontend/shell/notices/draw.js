/** The operators' notice, and word of a name that they have reset. Each shows until it is dismissed. */

/** @import { Child } from "../../ui/dom.js" */
import { announce } from "../../base/announce.js";
import { loadAssets } from "../../base/assets.js";
import { date, t } from "../../base/i18n.js";
import { preference, setPreference } from "../../base/preferences.js";
import { button } from "../../ui/button.js";
import { openDialog } from "../../ui/dialog.js";
import { fill, h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { currentRoom } from "../player.js";

/** @typedef {{ text: string, posted_at: string }} Notice */
/** @typedef {{ strip: HTMLElement, link: HTMLElement, slot: HTMLElement | null, frameless: boolean }} Places */

let announced = "";

/**
 * @param {Notice} notice
 * @param {() => void} dismiss
 */
function openNotice({ text, posted_at }, dismiss) {
  const posted = date(posted_at, { dateStyle: "medium", timeStyle: "short" });
  const body = h(
    "div",
    { class: "stack" },
    h("p", { dir: "auto" }, text),
    h("small", { class: "muted" }, posted),
  );
  const done = button({ label: t("notice.dismiss"), tone: "primary", onClick: () => dialog.close() });
  /** @type {HTMLDialogElement} */
  const dialog = openDialog({ title: t("notice.title"), body, actions: done });
  dialog.addEventListener("close", dismiss);
}

/**
 * As much as fits, and the whole of it at a tap.
 * @param {Notice} notice
 * @param {() => void} dismiss
 */
const excerpt = (notice, dismiss) =>
  h(
    "button",
    { type: "button", class: "notice-excerpt", onclick: () => openNotice(notice, dismiss) },
    h("span", {}, h("b", {}, t("notice.label"), ": "), h("bdi", {}, notice.text)),
  );

/**
 * @param {Child} content
 * @param {() => void} dismiss
 */
const bar = (content, dismiss) =>
  h(
    "aside",
    { class: "room-notice", "aria-label": t("notice.title") },
    icon("info"),
    content,
    button({ label: t("notice.hide"), icon: "close", iconOnly: true, tone: "quiet", onClick: dismiss }),
  );

/** @param {() => Places} find Asked at each drawing, since the page may have changed meanwhile. */
export async function draw(find) {
  await loadAssets("shell/notices");
  const { strip, link, slot, frameless } = find();
  const { notice, player } = currentRoom() ?? {};
  /** @param {string} kind @param {string} mark */
  const dismissing = (kind, mark) => () => {
    setPreference(`dismissed.${kind}`, mark);
    draw(find);
  };
  const dismiss = dismissing("notice", notice?.posted_at ?? "");
  const unread = notice && preference("dismissed.notice", "") !== notice.posted_at ? notice : null;
  const reset = !frameless && player?.name_was_reset && preference("dismissed.name", "") !== player.name;

  fill(
    strip,
    unread && !slot && bar(excerpt(unread, dismiss), dismiss),
    reset &&
      bar(
        h(
          "p",
          {},
          t("notice.name_reset", { name: player.name }),
          " ",
          h("a", { href: "account" }, t("notice.name_reset.choose")),
        ),
        dismissing("name", player.name),
      ),
  );
  if (slot) {
    fill(slot, unread && excerpt(unread, dismiss));
    slot.className = "notice-slot";
    slot.hidden = !unread;
  }
  const onClick = () => notice && openNotice(notice, dismiss);
  fill(link, notice && button({ label: t("notice.label"), icon: "info", tone: "quiet", onClick }));
  if (unread && unread.posted_at !== announced) announce(`${t("notice.label")}: ${unread.text}`);
  announced = unread?.posted_at ?? "";
}
