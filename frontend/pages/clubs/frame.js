/** What is around each page of a club: its name, its link and the way to its other pages. */

/** @import { Club } from "../../base/api-types.js" */
/** @import { Page, Visit } from "../../shell/types.js" */
/** @import { Child } from "../../ui/dom.js" */
import { isProblem } from "../../base/api.js";
import { loadAssets } from "../../base/assets.js";
import { loadStrings, t } from "../../base/i18n.js";
import { clubPath, homeOf, isPupil, knownClub, readClub } from "../../shell/clubs.js";
import { navigate } from "../../shell/router.js";
import { button, linkButton } from "../../ui/button.js";
import { h } from "../../ui/dom.js";
import { emptyState, loadingState } from "../../ui/states.js";
import { emblem } from "./emblem.js";
import { openClubInvite } from "./invite.js";
import { openSettings } from "./settings.js";
import { watchClub } from "./watching.js";
import { say, seasonName } from "./wording.js";

/** Each tab's address. A class has those of its own pages. @param {Club} club */
function tabsOf(club) {
  const [home, path] = [homeOf(club), clubPath(club.id)];
  const members = `${path}/members`;
  return club.kind === "class"
    ? { results: home, pupils: `${home}/pupils`, members }
    : { home, standings: `${path}/standings`, nights: `${path}/nights`, members };
}

/**
 * The server tells no outsider why. Someone who was in a moment ago is told what may have happened.
 * @param {Club | null} former
 */
const shutOut = (former) =>
  emptyState({
    icon: "lock",
    heading: "h1",
    title: former ? t("club.put_out", { name: former.name }) : t("club.private"),
    text: former ? say(former, "put_out.text") : t("club.private.text"),
    action: [
      linkButton({ href: "./", label: t("state.to_lobby"), tone: "primary" }),
      !former && linkButton({ href: "account", label: t("nav.log_in") }),
    ],
  });

/** In place of the present page. @param {Pick<Club, "id" | "kind">} club */
export function goHome(club) {
  navigate(homeOf(club), { replace: true });
  return loadingState();
}

/**
 * A page for a club's members. A pupil is led to the class's own page.
 * @param {(club: Club, visit: Visit) => HTMLElement | Promise<HTMLElement>} build
 * @returns {Page}
 */
export const membersPage = (build) => async (visit) => {
  const { params, player, signal } = visit;
  if (!player) return shutOut(null);
  try {
    const [club] = await Promise.all([readClub(params.id, signal), loadAssets("pages/records")]);
    if (isPupil(club)) return goHome(club);
    if (club.kind === "class") await loadStrings("pages/classes");
    watchClub(club, signal);
    return await build(club, visit);
  } catch (error) {
    if (!isProblem(error, "unknown_club")) throw error;
    return shutOut(knownClub(params.id));
  }
};

/**
 * @param {Club} club
 * @param {AbortSignal} signal
 */
function head(club, signal) {
  const about = h("p", { class: "muted" });
  /** @param {Club} latest */
  function draw({ members, season }) {
    about.textContent = `${t("club.members", { count: members })} · ${seasonName(season)}`;
  }
  draw(club);
  watchClub(club, signal, { shows: ({ members }) => members, draw });
  return h(
    "div",
    { class: "club-title" },
    emblem(club),
    h("div", {}, h("h1", {}, club.name), about),
    button({ label: t("club.invite"), icon: "link", key: "i", onClick: () => openClubInvite(club) }),
    button({
      label: say(club, "settings"),
      icon: "more",
      iconOnly: true,
      onClick: () => openSettings(club),
    }),
  );
}

/**
 * @param {Club} club
 * @param {Pick<Visit, "signal" | "setTitle">} visit
 * @param {"home" | "standings" | "nights" | "members"} present
 * @param {Child[]} content
 */
export function clubFrame(club, { signal, setTitle }, present, ...content) {
  if (present !== "home") setTitle(`${say(club, `tab.${present}`)} · ${club.name}`);
  const tabs = Object.entries(tabsOf(club)).map(([name, href]) =>
    h(
      "a",
      {
        href,
        "aria-current": name === present ? "page" : null,
      },
      t(`${club.kind}.tab.${name}`),
    ),
  );
  return h(
    "div",
    { class: "page club" },
    h("header", { class: "felt club-head" }, head(club, signal), h("nav", { "aria-label": club.name }, tabs)),
    ...content,
  );
}

/**
 * @param {string} title
 * @param {Child} beside The title.
 * @param {Child[]} content
 */
export const panel = (title, beside, ...content) =>
  h(
    "section",
    { class: "panel stack" },
    h("div", { class: "club-panel-head" }, h("h2", {}, title), beside),
    ...content,
  );
