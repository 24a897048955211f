/** "How it read you": what the adaptive house remembers of the player. */

/** @import { Habit, Reading } from "./types.js" */
import { api } from "../../base/api.js";
import { percent, t } from "../../base/i18n.js";
import { fill, h } from "../../ui/dom.js";
import { shareBar, sharesChart } from "./shares.js";

const REFRESH_MS = 600;

/** @param {Habit} habit */
function habitRow({ after, then, times, out_of: total }) {
  return h(
    "li",
    {},
    h("p", {}, t(`rps.after.${after}`, { reply: t(`rps.then.${then}`) })),
    shareBar(times / total),
    h("b", {}, percent(times / total)),
    h("small", { class: "muted" }, t("rps.times", { times, total })),
  );
}

/** @param {Reading} reading */
function contentOf({ rounds, throws, habits }) {
  if (rounds === 0) return h("p", { class: "muted" }, t("rps.reading.empty"));
  return [
    sharesChart(throws),
    h("h3", { class: "eyebrow" }, t("rps.reading.habits")),
    habits.length > 0
      ? h("ul", { class: "rps-habits" }, habits.map(habitRow))
      : h("p", { class: "muted" }, t("rps.reading.no_habit")),
    h("small", { class: "muted" }, t("rps.reading.from", { count: rounds })),
  ];
}

/** @param {AbortSignal} signal */
export function createReading(signal) {
  const content = h("div", { class: "rps-reading-body" });
  const element = h(
    "section",
    { class: "panel rps-reading", hidden: true },
    h("h2", {}, t("rps.reading.title")),
    content,
  );
  let [stale, loading] = [false, false];

  /** However fast the throws come, one request at a time and a rest between them. */
  async function keepUp() {
    loading = true;
    while (stale && !signal.aborted) {
      stale = false;
      // The shell shows a lost connection, and the next throw asks again.
      const reading = await api.get("rps/reading", { signal }).catch(() => null);
      if (reading) fill(content, contentOf(reading));
      element.hidden &&= !reading;
      await new Promise((resolve) => setTimeout(resolve, REFRESH_MS));
    }
    loading = false;
  }

  return {
    element,
    refresh() {
      stale = true;
      if (!loading) keepUp();
    },
  };
}
