/** Opens the room. */

/** @import { GameEntry } from "./types.js" */
import * as registry from "../games/index.js";
import { applyAppearance, prefersDark } from "./appearance.js";
import { reportRejection } from "./failure.js";
import { loadStrings } from "./i18n.js";
import { pressShortcut } from "./keys.js";
import { startRouter } from "./router.js";
import { ROUTES } from "./routes.js";
import { showPage } from "./visit.js";

const gameRoutes = /** @type {GameEntry[]} */ (Object.values(registry)).flatMap(({ id, pages = [] }) =>
  pages.map((route) => ({ assets: `games/${id}`, ...route })),
);
const routes = [...ROUTES, ...gameRoutes];

applyAppearance();
prefersDark.addEventListener("change", applyAppearance);
addEventListener("storage", applyAppearance);
addEventListener("unhandledrejection", reportRejection);
document.addEventListener("keydown", pressShortcut);

await loadStrings(".");
startRouter(routes, (fresh) => showPage(routes, fresh));
