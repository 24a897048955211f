/** Opening a race. */

/** @import { Settings } from "../../../base/api-types.js" */
import { api } from "../../../base/api.js";
import { ensurePlayer } from "../../../shell/player.js";
import { navigate } from "../../../shell/router.js";

const SEATS = 60;

/**
 * A class's race waits for its teacher between words. Among friends it moves on by itself.
 * @param {Settings} settings
 * @param {{ title?: string, seated?: boolean, club?: string }} [table]
 */
export async function openRace(settings, { title = "", seated = false, club } = {}) {
  await ensurePlayer();
  const asked = {
    game: "hangman",
    title,
    seated,
    club,
    settings: { seats: SEATS, auto_deal: seated, ...settings },
  };
  await navigate(`table/${(await api.post("sessions", asked)).id}`);
}
