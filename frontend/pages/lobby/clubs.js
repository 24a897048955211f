/** The reader's clubs, and the way to start one. Whoever has none loads nothing for them. */

/** @import { OwnClub } from "../../base/api-types.js" */
import { api, isProblem } from "../../base/api.js";
import { loadAssets } from "../../base/assets.js";
import { t } from "../../base/i18n.js";
import { currentPlayer } from "../../shell/player.js";
import { linkButton } from "../../ui/button.js";
import { h } from "../../ui/dom.js";

const LOOKED_AT = 50;

/**
 * Gives what draws them, once it is known which nights the lobby lists elsewhere.
 * @param {AbortSignal} signal
 */
export async function yourClubs(signal) {
  /** @returns {Promise<OwnClub[]>} */
  const read = () =>
    api.get("clubs", { query: { limit: LOOKED_AT }, signal }).then(
      ({ items }) => items,
      (error) => (isProblem(error, 401) ? [] : Promise.reject(error)),
    );
  const clubs = currentPlayer() ? await read() : [];
  if (clubs.length === 0) return null;
  const [{ clubShelf }] = await Promise.all([import("../clubs/shelf.js"), loadAssets("pages/clubs")]);
  return (/** @type {(night: { id: string, game: string }) => boolean} */ wanted) =>
    clubShelf(clubs, read, wanted, signal);
}

export const clubEntry = () =>
  h(
    "section",
    { class: "panel club-entry" },
    h("div", {}, h("h2", {}, t("lobby.club")), h("p", { class: "muted" }, t("lobby.club.text"))),
    linkButton({ href: "clubs/new", label: t("lobby.club.start"), icon: "users" }),
  );
