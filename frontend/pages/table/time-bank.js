/** More time for a hard decision. It is offered only once the reader's clock runs low. */

/** @import { LiveTable } from "./live-table.js" */
import { api } from "../../base/api.js";
import { t } from "../../base/i18n.js";
import { actionBar } from "../../ui/action-bar.js";

const OFFERED_WITH_SECONDS_LEFT = 15;
const TICK = 500;

/** @param {LiveTable} table */
export function timeBank(table) {
  const bar = actionBar();
  bar.element.classList.add("time-bank");
  bar.element.setAttribute("aria-label", t("time_bank.title"));

  function draw() {
    const { time_bank, deadline, turn, seat, waiting_for } = table.feed.latest;
    const deciding = turn !== null && turn === table.shown.turn && waiting_for.includes(seat ?? -1);
    const low = deadline !== null && table.feed.until(deadline) <= OFFERED_WITH_SECONDS_LEFT * 1000;
    bar.element.hidden = !(time_bank && deciding && low);
    if (!time_bank) return;
    const onClick = () => api.post(`${table.path}/time-bank`, { turn });
    const detail = t("time_bank.seconds", { seconds: time_bank });
    bar.show([{ id: "time_bank", label: t("time_bank.use"), detail, key: "t", onClick }]);
  }

  const timer = setInterval(draw, TICK);
  table.signal.addEventListener("abort", () => clearInterval(timer));
  table.on("shown", draw);
  draw();
  return bar.element;
}
