/** Adding chips to a short stack. */

/** @import { Action } from "../../base/api-types.js" */
/** @import { Scene } from "./types.js" */
import { t } from "../../base/i18n.js";
import { button } from "../../ui/button.js";
import { stepper } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { toast } from "../../ui/toast.js";
import { offerOf } from "./reading.js";

/**
 * @param {() => Scene} present Play goes on behind the sheet, so less may fit by the time that it is answered.
 * @param {(action: Action) => Promise<boolean>} act
 */
export function openTopUp(present, act) {
  const { view, settings } = present();
  const most = () => offerOf(present(), "top_up")?.amount.max ?? 0;
  const chips = stepper({
    label: t("holdem.top_up.chips"),
    min: 1,
    max: most(),
    step: view.big_blind,
    value: most(),
  });
  async function order() {
    dialog.close();
    const [amount, later] = [Math.min(chips.value, most()), present().view.street !== null];
    if (amount && (await act({ type: "top_up", amount })) && later)
      toast(t("holdem.log.top_up_ordered.you", { chips: amount }));
  }
  const text = h("p", { class: "muted" }, t("holdem.top_up.text", { stack: settings.stack }));
  const dialog = openDialog({
    title: t("holdem.move.top_up"),
    body: h("div", { class: "stack" }, text, chips.element),
    actions: button({ label: t("holdem.top_up.confirm"), tone: "primary", key: "enter", onClick: order }),
  });
}
