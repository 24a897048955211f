/** The log of what operators have done: who, what and why. */

/** @import { LogLine, Part } from "./types.js" */
import { t } from "../../base/i18n.js";
import { h } from "../../ui/dom.js";
import { facts, labelled, moment, playerLink, quoted, row, rowsOf } from "./parts.js";

/** @param {LogLine} line */
function deedOf({ action, text }) {
  if (action === "set_policy") return t(`admin.did.${text?.replace("=", ".")}`);
  return t(action === "set_notice" && !text ? "admin.did.drop_notice" : `admin.did.${action}`);
}

/** @param {LogLine} line */
function logRow(line) {
  const { action, operator, shell_user, player, text, reason, done_at } = line;
  const who = shell_user
    ? t("admin.log.command", { user: shell_user })
    : labelled("admin.log.by", playerLink(operator));
  return row([
    h("p", { class: "lead" }, deedOf(line), player && [": ", playerLink(player)]),
    text && action !== "set_policy" && quoted(text),
    reason && h("p", {}, labelled("admin.why", h("bdi", {}, reason))),
    facts(who, moment(done_at)),
  ]);
}

/**
 * @param {string | null} player Only what was done to them.
 * @param {AbortSignal} signal
 */
export const logLines = (player, signal) =>
  rowsOf("admin/log", { player }, logRow, { empty: t("admin.log.empty"), signal });

/** @type {Part} */
export const logPart = ({ signal }) => logLines(null, signal);
