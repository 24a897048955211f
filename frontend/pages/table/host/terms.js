/** What the host can change from the next round: the game's own stakes, and the clock. */

/** @import { LiveTable } from "../live-table.js" */
import { t } from "../../../base/i18n.js";
import { button } from "../../../ui/button.js";
import { clockChoice } from "../../../ui/clock-choice.js";
import { h } from "../../../ui/dom.js";
import { refusalSlot } from "../../../ui/refusal.js";
import { change } from "../commands.js";

/**
 * @param {LiveTable} table
 * @param {() => void} close
 */
export function termsPart(table, close) {
  const { settings } = table.feed.latest;
  const stakes = table.module.terms?.(settings);
  const label = table.module.clockLabel?.();
  const clock = "turn_seconds" in settings ? clockChoice(settings.turn_seconds, { label }) : null;
  const refusal = refusalSlot();
  const apply = () =>
    refusal.attempt(async () => {
      await change(table, {
        settings: { ...(await stakes?.settings()), ...(clock && { turn_seconds: clock.value }) },
      });
      close();
    });
  return [
    stakes?.element,
    clock?.element,
    refusal.element,
    button({ label: t("host.terms.apply"), tone: "primary", onClick: apply }),
    h("small", { class: "muted" }, t("host.terms.hint")),
  ];
}
