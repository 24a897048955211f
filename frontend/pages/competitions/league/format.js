/** The league, as the pages of competitions need it. */

/** @import { Format } from "../contract.js" */
/** @import { Competition } from "../types.js" */
import { t } from "../../../base/i18n.js";
import { button } from "../../../ui/button.js";
import { h } from "../../../ui/dom.js";
import { refusalSlot } from "../../../ui/refusal.js";
import { toast } from "../../../ui/toast.js";
import { standingsTable } from "../standings.js";
import { timeField } from "../time-field.js";
import { board } from "./board.js";
import { approvals, details } from "./details.js";
import { pairingsPanel } from "./pairings.js";
import { columns } from "./standings.js";
import { factsOf, ownPairings, roundsPlayed, withUnit } from "./wording.js";

const LEADERS = 9;

/** @type {Format["screen"]} */
const screen = (live) => [
  board(live),
  h(
    "section",
    { class: "television-side" },
    live.part(
      ({ standings }) => standings,
      (competition) =>
        standingsTable(
          { ...competition, you: null },
          columns(competition),
          competition.standings.slice(0, LEADERS),
        ),
    ),
  ),
];

/** @type {Format["controls"]} */
function controls(live) {
  const [closes, refusal] = [timeField("closes_at", live.latest.closes_at), refusalSlot()];
  async function save() {
    await live.send("patch", "", { closes_at: closes.read(live.latest.closes_at) });
    toast(t("league.closing_saved"), "good");
  }
  return [
    closes.element,
    refusal.element,
    button({ label: t("league.save_closing"), icon: "clock", onClick: () => refusal.attempt(save) }),
    h("small", { class: "muted" }, t("league.controls.hint")),
  ];
}

/** @type {Format["ownStatus"]} */
function ownStatus({ latest }) {
  const count = ownPairings(latest).filter(
    ({ status }) => status === "waiting" || status === "playing",
  ).length;
  return { text: count ? t("league.you.waiting", { count }) : t("league.you.done"), moves: [] };
}

/** @param {Competition} competition */
function ownProgress(competition) {
  const own = ownPairings(competition);
  const begun = own.filter(({ status }) => status !== "waiting").length;
  return begun ? t("league.own_progress", { begun, all: own.length }) : t("competition.format.league");
}

/** @type {Format["tableNote"]} */
function tableNote(competition, { id, round, last_result }) {
  if (!competition.league.pairings.some(({ session_id }) => session_id === id)) return t("league.struck");
  // A throw's round begins only with the first side's throw, but it is the one to play before that.
  const inPlay = Math.max(round, (last_result?.round ?? 0) + 1);
  return roundsPlayed(competition, Math.min(inPlay, competition.settings.rounds));
}

/** @type {Format} */
export default {
  waitsForEntrants: true,
  facts: factsOf,
  score: ({ game }, score) => withUnit(game, score),
  columns,
  board,
  overview: (live) => (live.latest.status === "waiting" ? approvals(live) : pairingsPanel(live)),
  details,
  screen,
  strip: (live) => live.part(ownProgress, (competition) => h("b", {}, ownProgress(competition))),
  controls,
  ownStatus,
  tableNote,
  whyMoved: () => t("league.next_pairing"),
  form: () => import("./form.js"),
};
