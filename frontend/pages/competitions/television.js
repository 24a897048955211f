/** A competition for a screen on the wall, to be read from across the room. */

/** @import { Page } from "../../shell/types.js" */
/** @import { LiveCompetition } from "./live-competition.js" */
import { t } from "../../base/i18n.js";
import { clubPath, knownClub } from "../../shell/clubs.js";
import { inviteQr } from "../../shell/invitation.js";
import { loopbackNotice, reachable } from "../../shell/links.js";
import { button, linkButton } from "../../ui/button.js";
import { h } from "../../ui/dom.js";
import { openCompetition } from "./formats.js";
import { field, podium, standingsTable } from "./standings.js";
import { stageOf, titleOf } from "./wording.js";

const FULL_SCREEN = "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5";
const NAMES_SHOWN = 30;
const PLACES_SHOWN = 9;

/** Where the browser allows it. The lock is lost whenever the page is hidden. @param {AbortSignal} signal */
function keepAwake(signal) {
  async function hold() {
    const lock = document.hidden ? null : await navigator.wakeLock?.request("screen").catch(() => null);
    signal.addEventListener("abort", () => lock?.release());
  }
  document.addEventListener("visibilitychange", hold, { signal });
  hold();
}

/** A club's competition is entered by the club's link. @param {LiveCompetition} live */
function wayIn(live) {
  const club = knownClub(live.latest.club_id);
  const { invite_code, invite_url } = club ?? live.latest;
  if (!invite_code) return null;
  return h(
    "div",
    { class: "television-invite" },
    inviteQr({ invite_code, invite_url }, club ? clubPath(club.id) : live.path),
    h(
      "p",
      {},
      h("span", { class: "eyebrow" }, t("television.scan")),
      h("b", {}, invite_code),
      reachable(invite_url ?? "").replace(/^https?:\/\//, ""),
    ),
  );
}

/** @param {LiveCompetition} live */
const gathering = (live) => [
  h("div", { class: "stack" }, wayIn(live), loopbackNotice(live.latest.invite_url ?? location.href)),
  live.part(
    ({ standings }) => standings,
    (competition) =>
      h(
        "section",
        { class: "television-side" },
        h("h2", {}, t("competition.entrants", { count: competition.entrants })),
        // The latest come first: each looks for their own name as they enter.
        field({ ...competition, you: null, standings: competition.standings.slice(-NAMES_SHOWN).reverse() }),
      ),
  ),
];

/** @type {Page} */
export default async function televisionPage({ params, signal }) {
  const { live, format } = await openCompetition(params.id, signal);
  const [heading, stage] = [h("h1"), h("p")];
  live.watch((competition) => {
    heading.textContent = titleOf(competition);
    stage.textContent = live.online ? stageOf(competition) : t("competition.reconnecting");
  });
  keepAwake(signal);

  const body = live.part(
    ({ status }) => status,
    (competition) => {
      if (competition.status === "waiting") return gathering(live);
      if (competition.status === "playing") return format.screen(live);
      if (!competition.started_at) return h("h2", {}, t("competition.called_off.text"));
      const rows = competition.standings.slice(0, PLACES_SHOWN);
      const table = standingsTable({ ...competition, you: null }, format.columns(competition), rows);
      return [podium(competition, format), h("section", { class: "television-side" }, table)];
    },
  );
  const lateEntry = live.part(
    ({ status, entry_open }) => status === "playing" && entry_open,
    ({ status, entry_open, invite_code }) => status === "playing" && entry_open && invite_code && wayIn(live),
  );
  const fillScreen = () =>
    document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  const look = /** @type {const} */ ({ iconOnly: true, tone: "quiet" });
  return h(
    "div",
    { class: "television felt" },
    h(
      "header",
      {},
      linkButton({ ...look, href: live.path, label: t("television.back"), icon: "back" }),
      heading,
      stage,
      document.fullscreenEnabled &&
        button({
          ...look,
          label: t("television.full_screen"),
          icon: FULL_SCREEN,
          key: "f",
          onClick: fillScreen,
        }),
    ),
    h("div", { class: "television-body" }, body),
    h("footer", {}, lateEntry),
  );
}
