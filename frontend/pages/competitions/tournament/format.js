/** The tournament, as the pages of competitions need it. */

/** @import { Column, Format } from "../contract.js" */
import { compact, number, t } from "../../../base/i18n.js";
import { ownResult } from "../own-status.js";
import { figure, ownStanding } from "../wording.js";
import { board, controls, screen, strip } from "./clock.js";
import { details } from "./details.js";
import { factsOf, ranked } from "./wording.js";

/** A table that is this far short of the largest is dealt no hand until players arrive. */
const TOO_SHORT = 3;
/** Written in full, such a stack would leave a phone no room for the name. */
const TOO_LONG = 1e7;

/** @type {Format["columns"]} */
function columns({ status, tables, standings }) {
  const write = standings.some(({ chips }) => (chips ?? 0) >= TOO_LONG) ? compact : number;
  /** @type {Column} */
  const chips = {
    label: t("tournament.chips"),
    cell: (standing) => (standing.status === "in" ? write(standing.chips ?? 0) : t("tournament.out")),
  };
  /** @type {Column} */
  const table = { label: t("tournament.table"), cell: (standing) => standing.table };
  /** @type {Column} */
  const points = { label: t("tournament.points"), cell: ({ score }) => (score ? figure(score) : null) };
  if (status !== "finished") return tables.length > 1 ? [table, chips] : [chips];
  const byChipCount = standings.filter((standing) => standing.chips).length > 1;
  return byChipCount ? [chips, points] : [points];
}

/** @type {Format["ownStatus"]} */
function ownStatus(live) {
  const { you, settings, tournament } = live.latest;
  if (ownStanding(live.latest)?.status !== "out") return null;
  if (!you?.can_rebuy) {
    const unplaced = tournament.hand_for_hand ? "tournament.you.unplaced" : "competition.you.unplaced";
    return { text: `${t("tournament.you.out")} ${ownResult(live.latest) ?? t(unplaced)}`, moves: [] };
  }
  const onClick = () => live.send("post", "/rebuys");
  const [label, detail] = [t("tournament.rebuy"), number(settings.stack)];
  return {
    text: tournament.last_call_at
      ? t("tournament.you.last_call")
      : t("tournament.you.may_rebuy", { count: you.rebuys_left, level: settings.rebuy_levels }),
    moves: [{ id: "rebuy", label, detail, icon: "chip", tone: "primary", key: "n", onClick }],
  };
}

/** @type {Format["tableNote"]} */
function tableNote({ tournament, tables, you }, { id, waiting_for }) {
  const resting = waiting_for.length === 0;
  if (tournament.last_call_at) return you?.can_rebuy ? null : t("tournament.last_call");
  if (tournament.on_break) return t(resting ? "tournament.note.break" : "tournament.note.break_soon");
  if (tournament.hand_for_hand) return t(resting ? "tournament.note.in_step" : "tournament.hand_for_hand");
  const here = tables.find((table) => table.id === id)?.players ?? 0;
  const short = here < 2 || tables.some(({ players }) => players - here >= TOO_SHORT);
  return resting && short && tables.length > 1 ? t("tournament.note.short") : null;
}

/** @type {Format} */
export default {
  facts: ({ settings }, game) => factsOf(settings, game),
  ranked,
  columns,
  board,
  details,
  screen,
  strip,
  controls,
  ownStatus,
  tableNote,
  whyMoved: ({ you }) =>
    you?.moved
      ? t(`tournament.moved.${you.moved.reason}`, { from: you.moved.from_table, to: you.moved.to_table })
      : null,
  form: () => import("./form.js"),
};
