/** What is around each page of a class, and who gets to it. */

/** @import { Club } from "../../base/api-types.js" */
/** @import { Page, Visit } from "../../shell/types.js" */
/** @import { Child } from "../../ui/dom.js" */
import { isProblem } from "../../base/api.js";
import { loadAssets } from "../../base/assets.js";
import { t } from "../../base/i18n.js";
import { clubPath, isPupil, readClub } from "../../shell/clubs.js";
import { codePage } from "../../shell/player.js";
import { navigate } from "../../shell/router.js";
import { button } from "../../ui/button.js";
import { h } from "../../ui/dom.js";
import { loadingState } from "../../ui/states.js";
import { emblem } from "../clubs/emblem.js";
import { openSettings } from "../clubs/settings.js";
import { say } from "../clubs/wording.js";

/** Its page, and its path in the API. @param {Pick<Club, "id">} club */
export const classPath = ({ id }) => `classes/${encodeURIComponent(id)}`;

/** @param {string} path */
function goTo(path) {
  navigate(path, { replace: true });
  return loadingState();
}

/** @typedef {(club: Club, visit: Visit) => Promise<HTMLElement>} Build */

/**
 * Whoever is not in the class is asked for a code.
 * @param {Build} forTeacher
 * @param {Build} [forPupil] Without it, a pupil is led to the class's own page.
 * @returns {Page}
 */
export const classPage = (forTeacher, forPupil) => async (visit) => {
  const { params, player, signal } = visit;
  if (!player) return goTo(codePage(params.id));
  try {
    const [club] = await Promise.all([readClub(params.id, signal), loadAssets("pages/clubs")]);
    if (club.kind !== "class") return goTo(clubPath(club.id));
    if (!isPupil(club)) return await forTeacher(club, visit);
    return forPupil ? await forPupil(club, visit) : goTo(classPath(club));
  } catch (error) {
    if (!isProblem(error, "unknown_club")) throw error;
    return goTo(codePage(params.id));
  }
};

/** @param {Club} club @param {boolean} withSettings @param {Child} [below] */
export const classHead = (club, withSettings, below) =>
  h(
    "header",
    { class: "felt club-head class-head" },
    h(
      "div",
      { class: "club-title" },
      emblem(club),
      h("div", {}, h("h1", {}, club.name)),
      withSettings &&
        button({
          label: say(club, "settings"),
          icon: "more",
          iconOnly: true,
          onClick: () => openSettings(club),
        }),
    ),
    below,
  );

/**
 * @param {Club} club
 * @param {"results" | "pupils"} present
 * @param {Child[]} content
 */
export function teachersFrame(club, present, ...content) {
  const paths = {
    results: classPath(club),
    pupils: `${classPath(club)}/pupils`,
    members: `${clubPath(club.id)}/members`,
  };
  const tabs = Object.entries(paths).map(([name, href]) =>
    h("a", { href, "aria-current": name === present ? "page" : null }, t(`class.tab.${name}`)),
  );
  const head = classHead(club, true, h("nav", { "aria-label": club.name }, tabs));
  return h("div", { class: "page club" }, head, ...content);
}
