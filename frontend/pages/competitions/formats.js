/** The formats, and loading all that a competition's page needs. */

/** @import { Format } from "./contract.js" */
/** @import { Competition } from "./types.js" */
import { api, Problem } from "../../base/api.js";
import { loadAssets } from "../../base/assets.js";
import { readClub } from "../../shell/clubs.js";
import { loadGame } from "../../shell/games.js";
import { LiveCompetition } from "./live-competition.js";

/** Each has its `style.css` and `locales/` in a folder of its name. @type {Record<string, () => Promise<{ default: Format }>>} */
const FORMATS = {
  tournament: () => import("./tournament/format.js"),
  league: () => import("./league/format.js"),
};

/** @param {string} id */
export async function loadFormat(id) {
  if (!Object.hasOwn(FORMATS, id)) throw new Problem(404, { code: "not_found" });
  const folders = ["pages/competitions", `pages/competitions/${id}`];
  const [module] = await Promise.all([FORMATS[id](), ...folders.map(loadAssets)]);
  return module.default;
}

/**
 * @param {string} id
 * @param {AbortSignal} signal It is followed until then.
 */
export async function openCompetition(id, signal) {
  /** @type {Competition} */
  const competition = await api.get(`competitions/${encodeURIComponent(id)}`, { signal });
  const [format, game] = await Promise.all([
    loadFormat(competition.format),
    loadGame(competition.game),
    competition.club_id && readClub(competition.club_id, signal),
  ]);
  signal.throwIfAborted();
  return { live: new LiveCompetition(competition, game, signal), format };
}
