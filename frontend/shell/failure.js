/** What the reader sees when something fails: a whole page, or a toast. */

import { isProblem } from "../base/api.js";
import { t } from "../base/i18n.js";
import { button, linkButton } from "../ui/button.js";
import { emptyState } from "../ui/states.js";
import { toast } from "../ui/toast.js";

/** A script, style or string file that did not arrive. Browsers word this differently. @param {unknown} error */
const isLostDownload = (error) => error instanceof TypeError && /fetch|load|import/i.test(error.message);

/** @param {unknown} error */
function kindOf(error) {
  if (isProblem(error, 0, 502, 504) || isLostDownload(error)) return { name: "offline", icon: "offline" };
  if (isProblem(error, "broken_session")) return { name: "broken", icon: "warning" };
  if (isProblem(error, "members_only", "unknown_club")) return { name: "private", icon: "lock" };
  // All that a page sends as it opens comes from its address.
  if (isProblem(error, 404, "malformed")) return { name: "not_found", icon: "help" };
  if (isProblem(error, 401, 403)) return { name: "private", icon: "lock" };
  if (!isProblem(error)) console.error(error);
  return { name: "error", icon: "warning" };
}

/**
 * @param {unknown} error
 * @param {{ bare: boolean, signal: AbortSignal }} visit
 * @param {HTMLElement} [wayOut] What else the reader can do about it.
 */
export function failurePage(error, { bare, signal }, wayOut) {
  const { name, icon } = kindOf(error);
  // A module that failed to load stays failed until the document is loaded again.
  const reload = () => location.reload();
  const passing = name === "offline" || name === "error";
  if (name === "offline") addEventListener("online", reload, { signal });
  const specific =
    isProblem(error) &&
    name !== "offline" &&
    !["not_found", "malformed", "unauthenticated"].includes(error.code);
  return emptyState({
    icon,
    heading: "h1",
    title: t(`state.${name}.title`),
    text: specific ? error.message : t(`state.${name}.text`),
    action: [
      passing && button({ label: t("state.retry"), icon: "again", tone: "primary", onClick: reload }),
      !bare && linkButton({ label: t("state.to_lobby"), href: "./", tone: passing ? "plain" : "primary" }),
      wayOut,
    ],
  });
}

/** So that no handler has to catch a refusal merely to show it. @param {PromiseRejectionEvent} event */
export function reportRejection(event) {
  const { reason } = event;
  if (isProblem(reason)) toast(reason.message, "bad");
  else if (isLostDownload(reason)) toast(t("error.offline"), "bad");
  else if (reason?.name !== "AbortError") return;
  event.preventDefault();
}
