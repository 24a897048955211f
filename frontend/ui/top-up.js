/** Adding chips to a short stack. */

/** @import { Action, Offer, Settings } from "../base/api-types.js" */
import { t } from "../base/i18n.js";
import { button } from "./button.js";
import { stepper } from "./controls.js";
import { openDialog } from "./dialog.js";
import { h } from "./dom.js";
import { toast } from "./toast.js";

/**
 * @template {{ side_actions: Offer[], settings: Settings }} Scene
 * @param {() => Scene} present Play goes on behind the sheet, so less may fit by the time that it is answered.
 * @param {(action: Action) => Promise<boolean>} act
 * @param {{ step: number, inHand: (scene: Scene) => boolean }} game
 */
export function openTopUp(present, act, { step, inHand }) {
  const most = () => present().side_actions.find(({ type }) => type === "top_up")?.amount.max ?? 0;
  const chips = stepper({ label: t("ui.top_up.chips"), min: 1, max: most(), step, value: most() });
  async function order() {
    dialog.close();
    const [amount, later] = [Math.min(chips.value, most()), inHand(present())];
    if (amount && (await act({ type: "top_up", amount })) && later)
      toast(t("ui.top_up.ordered", { chips: amount }));
  }
  const text = h("p", { class: "muted" }, t("ui.top_up.text", { stack: present().settings.stack }));
  const dialog = openDialog({
    title: t("ui.top_up"),
    body: h("div", { class: "stack" }, text, chips.element),
    actions: button({ label: t("ui.top_up.confirm"), tone: "primary", key: "enter", onClick: order }),
  });
}
