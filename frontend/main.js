/** Opens the room. Only this file knows every page and game, and it hands them to the shell. */

import { applyAppearance, prefersDark } from "./base/appearance.js";
import { loadStrings } from "./base/i18n.js";
import { pressShortcut } from "./base/keys.js";
/** @import { GameEntry } from "./shell/types.js" */
import * as registry from "./games/index.js";
import { ROUTES } from "./pages/routes.js";
import { reportRejection } from "./shell/failure.js";
import { registerGames } from "./shell/games.js";
import { followOperators } from "./shell/policy.js";
import { keepRoomInvite } from "./shell/room-invite.js";
import { startRouter } from "./shell/router.js";
import { showPage } from "./shell/visit.js";

/** @type {GameEntry[]} */
const games = Object.values(registry);
const gameRoutes = games.flatMap(({ id, pages = [] }) =>
  pages.map((route) => ({ assets: `games/${id}`, ...route })),
);
const routes = [...ROUTES, ...gameRoutes];

async function openRoom() {
  registerGames(games);
  applyAppearance();
  prefersDark.addEventListener("change", applyAppearance);
  addEventListener("storage", applyAppearance);
  addEventListener("unhandledrejection", reportRejection);
  document.addEventListener("keydown", pressShortcut);

  keepRoomInvite();
  await loadStrings(".");
  followOperators();
  startRouter(routes, (fresh) => showPage(routes, fresh));
}

if (!document.getElementById("old-browser")) await openRoom();
