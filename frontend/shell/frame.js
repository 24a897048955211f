/** The bar above a page and the line below it. */

import { applyAppearance } from "../base/appearance.js";
import { assetUrl } from "../base/assets.js";
import { LANGUAGES, language, setLanguage, t } from "../base/i18n.js";
import { avatar } from "../ui/avatar.js";
import { button, linkButton } from "../ui/button.js";
import { fill, h } from "../ui/dom.js";
import { currentPlayer, playerChanges } from "./player.js";
import { drawNotices, noticeLink } from "./policy.js";
import { refresh } from "./router.js";

const masthead = /** @type {HTMLElement} */ (document.getElementById("masthead"));
const colophon = /** @type {HTMLElement} */ (document.getElementById("colophon"));

// Made once: a new image would be asked for again, and show as broken while the room is out of reach.
const logo = h("img", { src: assetUrl("icons/tapete.svg"), alt: "", width: 32, height: 32 });

let present = { bare: false, hidden: true };

playerChanges.addEventListener("change", () => drawFrame(present));

/** @param {boolean} bare */
export const showOptions = async (bare) => (await import("./options.js")).openOptions({ bare });

function playerLink() {
  const player = currentPlayer();
  if (!player) return linkButton({ href: "account", label: t("nav.log_in"), icon: "user", tone: "quiet" });
  const link = linkButton({ href: "profile", label: player.name, tone: "quiet", class: "player-link" });
  link.prepend(avatar(player));
  return link;
}

function languageSwitch() {
  const other = language() === "en" ? "es" : "en";
  const element = button({
    label: LANGUAGES[other],
    icon: "globe",
    tone: "quiet",
    async onClick() {
      await setLanguage(other);
      applyAppearance();
      await refresh();
    },
  });
  element.lang = other;
  return element;
}

/** @param {{ bare: boolean, hidden: boolean }} frame */
export function drawFrame(frame) {
  present = frame;
  const { bare, hidden } = frame;
  masthead.hidden = hidden;
  colophon.hidden = hidden;
  drawNotices(hidden);
  if (hidden) return;
  const skip = () => document.getElementById("main")?.focus();
  fill(
    masthead,
    button({ label: t("nav.skip"), class: "skip", onClick: skip }),
    bare ? h("span", { class: "brand" }, "Tapete") : h("a", { class: "brand", href: "./" }, logo, "Tapete"),
    h(
      "nav",
      { "aria-label": t("nav.room") },
      !bare && [
        currentPlayer()?.admin &&
          linkButton({ href: "admin", label: t("nav.admin"), icon: "shield", tone: "quiet" }),
        linkButton({ href: "leaderboards", label: t("nav.leaderboards"), icon: "trophy", tone: "quiet" }),
        playerLink(),
      ],
      button({
        label: t("options.title"),
        icon: "options",
        iconOnly: true,
        tone: "quiet",
        onClick: () => showOptions(bare),
      }),
    ),
  );
  fill(
    colophon,
    !bare && h("p", {}, t("nav.play_money")),
    !bare && linkButton({ href: "docs", label: t("nav.api"), icon: "code", tone: "quiet" }),
    noticeLink,
    languageSwitch(),
  );
}
