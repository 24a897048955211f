/** The queue of reports, each with the actions that answer it. */

/** @import { Part, Report } from "./types.js" */
import { t } from "../../base/i18n.js";
import { currentPlayer } from "../../shell/player.js";
import { setAddress } from "../../shell/router.js";
import { segmented } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { reloadable } from "../records/loading.js";
import { facts, labelled, orderButton, playerLink, quoted, row, rowsOf, when } from "./parts.js";

/** @param {Report} report */
const answers = ({ id, kind, text, player, session_id, version }) => [
  player?.name && [
    kind === "chat"
      ? orderButton("delete_line", `sessions/${session_id}/chat/${version}`, text)
      : orderButton("reset_name", `players/${player.id}`, text),
    player.id !== currentPlayer()?.id &&
      orderButton("ban", `players/${player.id}`, `${player.name} #${player.tag}`),
  ],
  orderButton("close_report", `reports/${id}`, text),
];

/** @param {Report} report */
function reportRow(report) {
  const { kind, text, player, reporter, reason, session_id, reported_at, closed_at } = report;
  return row(
    [
      h("p", { class: "lead" }, labelled(`admin.report.${kind}`, playerLink(player))),
      quoted(text),
      reason && h("p", {}, labelled("admin.why", h("bdi", {}, reason))),
      facts(
        labelled("admin.report.by", playerLink(reporter)),
        when(reported_at),
        closed_at && labelled("admin.report.closed", when(closed_at)),
        session_id && h("a", { href: `admin/tables/${session_id}` }, t("admin.report.table")),
      ),
    ],
    !closed_at && answers(report),
  );
}

/** @type {Part} */
export async function reportsPart({ query, signal }) {
  const closed = segmented({
    label: t("admin.tab.reports"),
    hideLabel: true,
    value: query.has("closed"),
    options: [
      { value: false, label: t("admin.reports.open") },
      { value: true, label: t("admin.reports.closed") },
    ],
    onChange(value) {
      setAddress(value ? "admin/reports?closed" : "admin/reports");
      return queue.reload();
    },
  });
  /** @type {() => Promise<HTMLElement>} */
  const rows = () =>
    rowsOf("admin/reports", { closed: closed.value }, reportRow, {
      empty: t(closed.value ? "admin.reports.closed.none" : "admin.reports.open.none"),
      signal,
    });
  const queue = await reloadable(rows);
  return h("div", { class: "stack" }, closed.element, queue.element);
}
