/** What a personal page shows to a visitor who is no player yet. */

/** @import { Room } from "../../base/api-types.js" */
import { t } from "../../base/i18n.js";
import { linkButton } from "../../ui/button.js";
import { emptyState } from "../../ui/states.js";

/**
 * @param {"profile" | "history"} page
 * @param {Room} room
 */
export const nobodyYet = (page, { registration_open: open }) =>
  emptyState({
    icon: page === "profile" ? "chart" : "history",
    heading: "h1",
    title: t(`${page}.nobody.title`),
    text: t(`${page}.nobody.text`),
    action: [
      open && linkButton({ href: "./", label: t("records.choose_game"), tone: "primary" }),
      linkButton({ href: "account", label: t("nav.log_in"), tone: open ? "plain" : "primary" }),
    ],
  });
