/** The daily word's result, to share without giving away a letter. */

/** @import { View } from "./types.js" */
import { date, t } from "../../base/i18n.js";
import { copyText } from "../../ui/copy.js";
import { missesText } from "./describe.js";
import { MAX_MISSES } from "./types.js";

const SIGNS = { hit: "●", miss: "○", hint: "◐" };

/** The word's date is the same everywhere, so it is not moved to the reader's zone. @param {string} day */
export const dayText = (day) => date(day, { day: "numeric", month: "short", timeZone: "UTC" });

/** @param {string} day */
export function nextWordText(day) {
  const next = new Date(Date.parse(day) + 24 * 60 * 60 * 1000);
  if (next.getTime() <= Date.now()) return t("hangman.daily.ready");
  return t("hangman.daily.next", { time: date(next, { timeStyle: "short" }) });
}

/** @param {View} view */
export async function shareDaily({ daily, language, marks, outcome, misses_left }) {
  if (!daily) return;
  const result = t(`hangman.share.${outcome}`, { misses: missesText(MAX_MISSES - misses_left) });
  const text = [
    t("hangman.share.title", { day: dayText(daily.date), language: t(`hangman.language.${language}`) }),
    marks.map((mark) => SIGNS[mark]).join(""),
    daily.streak > 1 ? `${result} · ${t("hangman.streak", { count: daily.streak })}` : result,
    new URL(`hangman/daily?language=${language}`, document.baseURI).href,
  ]
    .filter(Boolean)
    .join("\n");
  if (!navigator.share || !matchMedia("(pointer: coarse)").matches) return copyText(text);
  await navigator
    .share({ text })
    .catch((error) => (error.name === "AbortError" ? undefined : copyText(text)));
}
