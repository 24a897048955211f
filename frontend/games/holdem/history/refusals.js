/** Why a hand history was refused, in the reader's language. */

/** @import { Problem } from "../../../base/api.js" */
import { canFill, t } from "../../../base/i18n.js";

/** @param {Pick<Problem, "code" | "facts" | "message">} problem */
export function refusalOf({ code, facts, message }) {
  const key = `holdem.refused.${facts.reason ?? code}`;
  if (!canFill(key, facts)) return message;
  const why = t(key, facts);
  return facts.action ? t("holdem.refused.action", { number: facts.number, action: facts.action, why }) : why;
}
