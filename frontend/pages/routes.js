/** The room's own pages. A game lists its pages in its `entry.js`. */

/** @type {import("../shell/types.js").Route[]} */
export const ROUTES = [
  { path: "", load: () => import("./lobby/page.js"), assets: "pages/lobby" },
  { path: "table/:id", load: () => import("./table/page.js"), assets: "pages/table", frameless: true },
  { path: "join/:code", load: () => import("./join/page.js"), assets: "pages/join" },
  { path: "tables/:id", load: () => import("./join/page.js"), assets: "pages/join" },
  { path: "competitions", load: () => import("./competitions/list-page.js"), assets: "pages/competitions" },
  { path: "competitions/new", load: () => import("./competitions/set-up-page.js") },
  { path: "competitions/:id", load: () => import("./competitions/page.js"), assets: "pages/competitions" },
  { path: "competitions/:id/set-up", load: () => import("./competitions/set-up-page.js") },
  {
    path: "competitions/:id/seat",
    load: () => import("./competitions/seat-page.js"),
    assets: "pages/competitions",
  },
  {
    path: "competitions/:id/tv",
    load: () => import("./competitions/television.js"),
    assets: "pages/competitions",
    frameless: true,
  },
  { path: "account", load: () => import("./account/page.js"), assets: "pages/account" },
  { path: "move", load: () => import("./account/move-page.js"), assets: "pages/account" },
  { path: "profile", load: () => import("./records/profile/page.js"), assets: "pages/records" },
  { path: "profile/:id", load: () => import("./records/profile/page.js"), assets: "pages/records" },
  {
    path: "leaderboards",
    load: () => import("./records/leaderboards/page.js"),
    assets: "pages/records",
  },
  { path: "history", load: () => import("./records/history/page.js"), assets: "pages/records" },
  {
    path: "history/:id",
    load: () => import("./records/history/table-page.js"),
    assets: "pages/records",
  },
  { path: "history/:id/:round", load: () => import("./replay/page.js"), assets: "pages/replay" },
  { path: "replay/:code", load: () => import("./replay/page.js"), assets: "pages/replay" },
  { path: "docs", load: () => import("./docs/page.js"), assets: "pages/docs" },
  { path: "docs/:topic", load: () => import("./docs/page.js"), assets: "pages/docs" },
];
