/** Who has been asked to a rematch, for those who wait at its table. */

/** @import { Session } from "../../base/api-types.js" */
/** @import { LiveTable } from "./live-table.js" */
import { api, isProblem } from "../../base/api.js";
import { list, t } from "../../base/i18n.js";
import { h } from "../../ui/dom.js";

/** @param {LiveTable} table */
export function askedToRematch(table) {
  if (!table.shown.rematch_of) return null;
  const line = h("p", { class: "muted", hidden: true });

  /** @param {Session} old */
  function draw(old) {
    const players = new Map([...old.places, ...old.seats].map(({ player_id, name }) => [player_id, name]));
    for (const { player_id } of [...table.shown.seats, ...old.seats.filter(({ removed }) => removed)])
      players.delete(player_id);
    players.delete(null);
    line.hidden = players.size === 0;
    line.textContent = t("waiting.asked", { names: list([...players.values()]), count: players.size });
  }

  api.get(`sessions/${table.shown.rematch_of}`, { signal: table.signal }).then(
    (old) => {
      draw(old);
      table.on("shown", () => draw(old));
    },
    (error) => {
      if (!isProblem(error)) throw error; // A newcomer may not read the old table.
    },
  );
  return line;
}
