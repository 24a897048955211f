/** A league's terms, who is awaited, its downloads, and the entries that wait for approval. */

/** @import { LiveCompetition } from "../live-competition.js" */
/** @import { Competition, Standing } from "../types.js" */
import { apiUrl } from "../../../base/api.js";
import { list, t, worded } from "../../../base/i18n.js";
import { knownClub } from "../../../shell/clubs.js";
import { button, linkButton } from "../../../ui/button.js";
import { h } from "../../../ui/dom.js";
import { entrant } from "../standings.js";
import { duration } from "../wording.js";
import { factsOf, nameAt, partOf, withUnit } from "./wording.js";

/** @param {string[]} lines */
const facts = (lines) =>
  h(
    "ul",
    { class: "competition-facts" },
    lines.map((line) => h("li", {}, line)),
  );

/** @param {Competition} competition */
const rules = ({ game, league, closes_at }) => [
  t("league.rule.score"),
  t("league.rule.present"),
  closes_at ? t("league.rule.closing") : t("league.rule.absent", { time: duration(league.absent_seconds) }),
  t("league.rule.slow", { time: duration(league.think_seconds) }),
  t("league.rule.forfeit", { score: withUnit(game, league.forfeit_score) }),
];

/** Those whom a pairing waits for. @param {Competition} competition */
function awaited(competition) {
  const { pairings, present } = competition.league;
  const sides = pairings.flatMap(({ status, sides }) => (status === "waiting" ? sides : []));
  const away = sides.filter(({ standing }) => !present.includes(standing));
  return [...new Set(away.map((side) => nameAt(competition, side)))];
}

/** @param {Competition} competition */
function downloads({ id, game, status, you, directing }) {
  if (status === "waiting") return null;
  const { rounds, download = `competitions/{id}/rounds.jsonl` } = partOf(game);
  const address = apiUrl(download.replace("{id}", id));
  /** @param {string} key @param {string} href */
  const link = (key, href) =>
    linkButton({ label: t(key, { rounds: worded(rounds) }), icon: "download", href, download: "" });
  return [
    status === "playing" && link("competition.csv", apiUrl(`competitions/${id}/standings.csv`)),
    you && link("league.download.mine", address),
    directing && status === "finished" && link("league.download.all", `${address}?whose=all`),
  ];
}

/** The command with which a program enters. @param {Competition} competition */
function botCommand({ status, invite_code, invite_url, club_id }) {
  if (status !== "waiting" || !invite_url) return null;
  const server = invite_url.slice(0, invite_url.lastIndexOf("/join/"));
  const clubCode = knownClub(club_id)?.invite_code;
  const codes = `${clubCode ? `--club ${clubCode} ` : ""}--join ${invite_code}`;
  return h(
    "p",
    { class: "league-command" },
    t("league.bot_command"),
    h("code", {}, `tapete bot bot.py --server ${server} ${codes}`),
  );
}

/** @param {LiveCompetition} live */
export const details = (live) =>
  h(
    "section",
    { class: "panel stack" },
    h("h2", { class: "eyebrow" }, t("league.details")),
    live.part(awaited, (competition) => {
      const names = awaited(competition);
      return (
        names.length > 0 && h("p", { class: "league-awaited" }, t("league.awaited", { names: list(names) }))
      );
    }),
    live.part(factsOf, (competition) => facts(factsOf(competition))),
    h(
      "details",
      {},
      h("summary", {}, t("league.rules")),
      live.part(rules, (competition) => facts(rules(competition))),
    ),
    live.part(({ status, invite_url }) => [status, invite_url], botCommand),
    live.part(({ status, directing, you }) => [status, directing, you === null], downloads),
  );

/** @param {LiveCompetition} live */
export function approvals(live) {
  /** @param {Competition} competition */
  const pending = ({ standings, directing }) =>
    standings.filter(({ status }) => directing && status === "pending");
  /** @param {Standing} standing */
  function row(standing) {
    const { id, name } = standing.player;
    const approve = button({
      label: t("league.approve"),
      icon: "check",
      onClick: () => live.send("post", `/entries/${id}/approval`),
    });
    approve.setAttribute("aria-label", `${t("league.approve")}: ${name}`);
    const onClick = () => live.send("delete", `/entries/${id}`);
    const decline = button({ label: t("league.decline", { name }), icon: "close", iconOnly: true, onClick });
    return h("li", {}, entrant({ ...standing, status: "in" }), approve, decline);
  }
  return live.part(
    pending,
    (competition) =>
      pending(competition).length > 0 &&
      h(
        "section",
        { class: "panel stack" },
        h("h2", { class: "eyebrow" }, t("league.approvals")),
        h("ul", { class: "director-people" }, pending(competition).map(row)),
        h("small", { class: "muted" }, t("league.approvals.hint")),
      ),
  );
}
