/** The reader's competitions. Whoever has none loads nothing for them. */

/** @import { OwnCard } from "../competitions/types.js" */
import { api, isProblem } from "../../base/api.js";
import { loadStrings, t } from "../../base/i18n.js";
import { currentPlayer } from "../../shell/player.js";
import { h } from "../../ui/dom.js";
import { RECENT } from "./recent.js";
import { section } from "./tables.js";

const LIMITS = { open: 50, finished: 3 };

/**
 * Those that are not over go above the tiles, and those that lately ended below.
 * @param {(card: OwnCard) => boolean} offered
 */
export async function yourCompetitions(offered) {
  /** @param {keyof typeof LIMITS} status @returns {Promise<OwnCard[]>} */
  const read = (status) =>
    api.get("competitions", { query: { status, limit: LIMITS[status] } }).then(
      ({ items }) => items.filter(offered),
      (error) => (isProblem(error, 401) ? [] : Promise.reject(error)),
    );
  const [open, finished] = currentPlayer() ? await Promise.all([read("open"), read("finished")]) : [[], []];
  if (open.length + finished.length === 0) return {};
  const [{ competitionRow }] = await Promise.all([
    import("../competitions/rows.js"),
    loadStrings("pages/competitions"),
  ]);
  const recent = finished.filter(({ finished_at }) => Date.now() - Date.parse(`${finished_at}`) < RECENT);
  const all = h("a", { href: "competitions" }, t("lobby.all_competitions"));
  return {
    listed: open,
    open: open.length > 0 && section(t("competition.yours"), open.map(competitionRow)),
    past: h(
      "div",
      { class: "stack" },
      recent.length > 0 && section(t("lobby.recent_competitions"), recent.map(competitionRow)),
      h("p", {}, all),
    ),
  };
}
