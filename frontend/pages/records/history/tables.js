/** Past and present game sessions, in a few words each. */

import { date, list, t, worded } from "../../../base/i18n.js";
/** @import { Session } from "../../../base/api-types.js" */
/** @import { GameModule } from "../../../shell/types.js" */
import { entryOf } from "../../../shell/games.js";
import { currentPlayer } from "../../../shell/player.js";
import { h } from "../../../ui/dom.js";
import { gameArt } from "../game-picker.js";
import { pastRow } from "./rounds.js";

/** @param {Session} session */
function kindOf({ shared, seats, former_seats, places, challenge_id, coached, ranked }) {
  const players = new Map([...former_seats, ...seats, ...places].map((each) => [each.player_id, each]));
  const others = [...players.values()].filter(
    ({ player_id }) => player_id && player_id !== currentPlayer()?.id,
  );
  if (shared && others.length > 0) return t("history.with", { names: list(others.map(({ name }) => name)) });
  if (shared || challenge_id) return t(`table.kind.${shared ? "shared" : "challenge"}`);
  return t(`table.kind.${coached ? "practice" : ranked ? "ranked" : "unranked"}`);
}

/**
 * @param {Session} session
 * @param {GameModule} module
 */
export const aboutTable = (session, module) => [
  kindOf(session),
  module.variant?.(session.settings),
  date(session.updated_at),
];

/**
 * @param {Session} session
 * @param {GameModule} module
 */
export const tableRow = (session, module) =>
  pastRow({
    href: `history/${session.id}`,
    lead: gameArt(session.game),
    title: worded(entryOf(session.game).name),
    about: aboutTable(session, module),
    end: [
      session.status !== "finished" && h("span", { class: "badge accent" }, t("history.open")),
      h("small", {}, t("records.rounds", { count: session.round })),
    ],
  });
