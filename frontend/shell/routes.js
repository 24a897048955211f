/** The room's own pages. A game lists its pages in its `entry.js`. */

/** @type {import("./types.js").Route[]} */
export const ROUTES = [
  { path: "", load: () => import("../pages/lobby/page.js"), assets: "pages/lobby" },
  { path: "table/:id", load: () => import("../pages/table/page.js"), assets: "pages/table", frameless: true },
  { path: "join/:code", load: () => import("../pages/join/page.js"), assets: "pages/join" },
  { path: "tables/:id", load: () => import("../pages/join/page.js"), assets: "pages/join" },
  { path: "account", load: () => import("../pages/account/page.js"), assets: "pages/account" },
  { path: "move", load: () => import("../pages/account/move-page.js"), assets: "pages/account" },
  { path: "profile", load: () => import("../pages/records/profile/page.js"), assets: "pages/records" },
  { path: "profile/:id", load: () => import("../pages/records/profile/page.js"), assets: "pages/records" },
  {
    path: "leaderboards",
    load: () => import("../pages/records/leaderboards/page.js"),
    assets: "pages/records",
  },
  { path: "history", load: () => import("../pages/records/history/page.js"), assets: "pages/records" },
  {
    path: "history/:id",
    load: () => import("../pages/records/history/table-page.js"),
    assets: "pages/records",
  },
  { path: "history/:id/:round", load: () => import("../pages/replay/page.js"), assets: "pages/replay" },
  { path: "replay/:code", load: () => import("../pages/replay/page.js"), assets: "pages/replay" },
  { path: "docs", load: () => import("../pages/docs/page.js"), assets: "pages/docs" },
  { path: "docs/:topic", load: () => import("../pages/docs/page.js"), assets: "pages/docs" },
];
