/** A competition's page: the wait for its start, its standings and tables, and its podium. */

/** @import { Page } from "../../shell/types.js" */
/** @import { Child } from "../../ui/dom.js" */
/** @import { Format } from "./contract.js" */
/** @import { LiveCompetition } from "./live-competition.js" */
/** @import { Competition } from "./types.js" */
import { announce } from "../../base/announce.js";
import { apiUrl } from "../../base/api.js";
import { t, worded } from "../../base/i18n.js";
import { backToClub, knownClub } from "../../shell/clubs.js";
import { entryOf } from "../../shell/games.js";
import { navigate } from "../../shell/router.js";
import { actionBar } from "../../ui/action-bar.js";
import { button, linkButton } from "../../ui/button.js";
import { confetti } from "../../ui/confetti.js";
import { h } from "../../ui/dom.js";
import { playSound } from "../../ui/sound.js";
import { notice } from "../../ui/states.js";
import { openDirector } from "./director.js";
import { openCompetition } from "./formats.js";
import { invitation, openInvite } from "./invite.js";
import { leaveCompetition, ownStatus } from "./own-status.js";
import { field, liveStandings, podium } from "./standings.js";
import { isPlaying, ownStanding, stageOf, titleOf, watchingAddress } from "./wording.js";

const TELEVISION = "M3 5h18v12H3zM8 21h8M12 17v4";

/**
 * @param {Child} title
 * @param {Child[]} content
 */
const panel = (title, ...content) =>
  h("section", { class: "panel stack" }, h("h2", { class: "eyebrow" }, title), ...content);

/**
 * @param {LiveCompetition} live
 * @param {Format} format
 */
function ownCard(live, format) {
  const [text, bar] = [h("p"), actionBar()];
  const element = h("section", { class: "panel own-status" }, text, bar.element);
  live.watch(() => {
    const status = ownStatus(live, format);
    if (text.textContent && text.textContent !== status.text) announce(status.text);
    text.textContent = status.text;
    element.hidden = !status.text;
    bar.show(status.moves);
    bar.element.hidden = status.moves.length === 0;
  });
  return element;
}

/**
 * @param {LiveCompetition} live
 * @param {Format} format
 */
function tools(live, format) {
  const { id, game, status, directing, ending, invite_code, started_at, club_id: club } = live.latest;
  const again = new URLSearchParams({ format: live.latest.format, game, copy: id, ...(club && { club }) });
  const over = status === "finished";
  return h(
    "div",
    { class: "row competition-tools" },
    directing &&
      !ending &&
      button({
        label: t("director.short"),
        icon: "crown",
        key: "k",
        onClick: () => openDirector(live, format),
      }),
    status === "playing" &&
      invite_code &&
      button({
        label: t("competition.invite"),
        icon: "link",
        key: "i",
        onClick: () => openInvite(live.latest),
      }),
    over &&
      directing &&
      linkButton({ label: t("competition.again"), icon: "again", href: `competitions/new?${again}` }),
    (!over || started_at) &&
      linkButton({ label: t("competition.television"), icon: TELEVISION, key: "t", href: `${live.path}/tv` }),
  );
}

/** @param {Competition} competition */
const tableLinks = ({ tables, your_sessions }) =>
  h(
    "ul",
    { class: "competition-tables" },
    tables.map(({ id, number, players }) => {
      const own = your_sessions.includes(id);
      const link = linkButton({
        href: own ? `table/${id}` : watchingAddress(id),
        label: t("competition.table", { number }),
        detail: own ? t("competition.your_table") : t("competition.players", { count: players }),
        icon: own ? "cards" : "eye",
      });
      return h("li", {}, link);
    }),
  );

/** @param {LiveCompetition} live */
const leaving = (live) =>
  live.part(
    (competition) => [isPlaying(competition), competition.you === null, competition.directing],
    (competition) => {
      const watching = !competition.you && !competition.directing && !competition.club_id;
      const label = watching ? "unfollow" : competition.status === "waiting" ? "withdraw" : "leave";
      return (
        (watching || isPlaying(competition)) &&
        button({
          label: t(`competition.${label}`),
          icon: "leave",
          tone: "quiet",
          onClick: () => leaveCompetition(live),
        })
      );
    },
  );

/**
 * @param {Child} main
 * @param {Child} side
 */
const columns = (main, side) =>
  h(
    "div",
    { class: "competition-columns" },
    h("div", { class: "stack" }, main),
    h("div", { class: "stack" }, side),
  );

/**
 * What the page holds at each status.
 * @type {Record<Competition["status"], (live: LiveCompetition, format: Format, own: HTMLElement) => Child>}
 */
const BODIES = {
  waiting: (live, format, own) => {
    const entrants = live.part(
      ({ standings }) => standings,
      (competition) =>
        panel(
          t("competition.entrants", { count: competition.entrants }),
          competition.standings.length > 0
            ? field(competition)
            : h("p", { class: "muted" }, t("competition.entrants.none")),
        ),
    );
    const card = live.latest.invite_code && invitation(live.latest);
    const inviting = card && panel(t("competition.invite.title"), card);
    return [
      own,
      format.overview?.(live),
      columns([inviting, entrants], [h("div", { class: "stack" }, format.details(live)), leaving(live)]),
    ];
  },
  playing: (live, format, own) => {
    const tables = live.part(({ tables, your_sessions }) => [tables, your_sessions], tableLinks);
    return [
      h("section", { class: "felt competition-board" }, format.board(live)),
      own,
      !format.overview && panel(t("competition.tables"), tables),
      columns(panel(t("competition.standings"), liveStandings(live, format)), [
        h("div", { class: "stack" }, format.details(live)),
        leaving(live),
      ]),
      format.overview?.(live),
    ];
  },
  finished: (live, format, own) => {
    if (!live.latest.started_at) return notice(t("competition.called_off.text"));
    const href = apiUrl(`${live.path}/standings.csv`);
    const csv = linkButton({ label: t("competition.csv"), icon: "download", href, download: "" });
    return [
      h("div", { class: "felt competition-board" }, podium(live.latest, format)),
      own,
      columns(panel(t("competition.standings"), liveStandings(live, format), csv), format.details(live)),
      format.overview?.(live),
    ];
  },
};

/**
 * Whoever gets a seat while they look at this page is taken to it.
 * @param {LiveCompetition} live
 * @param {Format} format
 */
function goToNewSeat(live, format) {
  let waiting = live.latest.your_sessions.length === 0;
  live.watch(({ your_sessions: [seated], status }) => {
    if (seated && waiting) {
      playSound("turn");
      navigate(`table/${seated}`);
    }
    waiting ||= !seated && (status === "waiting" || format.waitsForEntrants || !isPlaying(live.latest));
  });
}

/** @type {Page} */
export default async function competitionPage({ params, signal, shown, setTitle }) {
  const { live, format } = await openCompetition(params.id, signal);
  const [heading, about] = [h("h1"), h("p")];
  live.watch((competition) => {
    heading.textContent = titleOf(competition);
    const stage = live.online ? stageOf(competition) : t("competition.reconnecting");
    about.textContent = `${worded(entryOf(competition.game).name)} · ${stage}`;
    setTitle(heading.textContent);
  });
  goToNewSeat(live, format);
  const own = ownCard(live, format);
  const head = h(
    "header",
    { class: "competition-head" },
    h("div", { class: "page-head" }, heading, about),
    live.part(
      ({ status, directing, ending, invite_code }) => [status, directing, ending, invite_code],
      () => tools(live, format),
    ),
  );
  const body = live.part(
    ({ status }) => status,
    ({ status }) => BODIES[status](live, format, own),
  );
  if (live.latest.status === "finished" && ownStanding(live.latest)?.place === 1)
    shown.then(() => confetti(own));
  const club = knownClub(live.latest.club_id);
  return h("div", { class: "page competition" }, club && backToClub(club), head, body);
}
