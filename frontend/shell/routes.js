/** The room's own pages. A game lists its pages in its `entry.js`. */

/** @type {import("./types.js").Route[]} */
export const ROUTES = [
  { path: "", load: () => import("../pages/lobby/page.js"), assets: "pages/lobby" },
  { path: "table/:id", load: () => import("../pages/table/page.js"), assets: "pages/table", frameless: true },
  { path: "join/:code", load: () => import("../pages/join/page.js"), assets: "pages/join" },
  { path: "tables/:id", load: () => import("../pages/join/page.js"), assets: "pages/join" },
];
