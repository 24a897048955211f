/** What covers the stage while nothing is being played: the waiting room, a pause, the closing ledger. */

/** @import { Session } from "../../base/api-types.js" */
/** @import { Child } from "../../ui/dom.js" */
/** @import { LiveTable } from "./live-table.js" */
import { t } from "../../base/i18n.js";
import { clubPath, isPupil, knownClub } from "../../shell/clubs.js";
import { button, linkButton } from "../../ui/button.js";
import { fill, h } from "../../ui/dom.js";
import { pause } from "../../ui/motion.js";
import { canDirect, change, hasChips, isHost } from "./commands.js";
import { csvLink, ledgerOf } from "./ledger.js";
import { waitingRoom } from "./waiting-room.js";

/** The last hand stays in view this long before the ledger covers it. */
const LAST_LOOK = 1800;

/** @param {LiveTable} table */
function pauseCard(table) {
  const resume = () => change(table, { paused: false });
  return h(
    "div",
    { class: "curtain-card brief" },
    h("h2", {}, t("paused.title")),
    table.above?.pauseCard() ?? h("p", { class: "muted" }, t("paused.text")),
    canDirect(table.shown) &&
      button({ label: t("table.resume"), icon: "play", tone: "primary", onClick: resume }),
  );
}

/**
 * @param {LiveTable} table
 * @param {() => void} dismiss
 */
async function closingCard(table, dismiss) {
  const finale = table.module.finale?.(table.sceneOf(table.shown));
  const club = knownClub(table.shown.club_id);
  return h(
    "div",
    { class: "curtain-card" },
    h("h2", {}, finale?.title ?? t("ledger.closing")),
    table.shown.closed_by_operator && h("p", { class: "muted" }, t("log.closed_by_operator")),
    finale?.body ?? (await ledgerOf(table)),
    h(
      "div",
      { class: "row" },
      club?.kind === "club" &&
        linkButton({
          href: `${clubPath(club.id)}/standings?game=${table.shown.game}`,
          label: t("table.club_standings"),
          icon: "trophy",
        }),
      table.shown.round > 0 && table.module.links?.(table.shown.id).map(linkButton),
      button({ label: t("ledger.dismiss"), icon: "eye", onClick: dismiss }),
      !finale && csvLink(table),
      table.shown.round > 0 &&
        table.module
          .files?.(table.shown.id)
          .map((file) => linkButton({ ...file, icon: "download", download: "" })),
    ),
  );
}

/** @param {Session} session */
function occasionOf(session) {
  if (session.competition_id) return session.paused && session.status === "playing" ? "paused" : "none";
  if (session.status === "waiting") return `waiting ${isHost(session)} ${session.invite_code}`;
  if (session.status === "finished")
    return session.shared && hasChips(session) && !isPupil(knownClub(session.club_id)) ? "closed" : "none";
  return session.paused ? `paused ${canDirect(session)}` : "none";
}

/** @param {LiveTable} table */
export function curtain(table) {
  const element = h("div", { class: "curtain", hidden: true });
  let drawn = "";

  /** @param {Child} card */
  function hang(card) {
    fill(element, card);
    element.hidden = !card;
    table.stage.surface.inert = Boolean(card);
  }

  table.on("shown", async (session) => {
    const [occasion, cold] = [occasionOf(session), drawn === ""];
    if (occasion === drawn) return;
    drawn = occasion;
    if (occasion.startsWith("waiting")) return hang(waitingRoom(table));
    hang(occasion.startsWith("paused") && pauseCard(table));
    if (occasion !== "closed") return;
    if (!cold) await pause(LAST_LOOK);
    hang(await closingCard(table, () => hang(null)));
  });
  return element;
}
