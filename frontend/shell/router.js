/** Addresses. Every path is relative to the document's `<base>`, so the room can live under a sub-path. */

/** @import { Route } from "./types.js" */

const base = new URL(document.baseURI);

/** @type {(fresh: boolean) => Promise<void>} */
let showPage = async () => {};
let shownAddress = "";

const addressOf = (/** @type {URL | Location} */ url) => url.pathname + url.search;

/** @param {string} segment */
function decoded(segment) {
  try {
    return decodeURIComponent(segment);
  } catch {
    return segment;
  }
}

/**
 * @param {Route[]} routes
 * @param {URL | Location} url
 */
export function matchRoute(routes, url) {
  const segments = url.pathname.slice(base.pathname.length).replace(/\/$/, "").split("/");
  for (const route of routes) {
    const pattern = route.path.split("/");
    if (pattern.length !== segments.length) continue;
    if (!pattern.every((part, index) => part.startsWith(":") || part === segments[index])) continue;
    const named = pattern.flatMap((part, index) =>
      part.startsWith(":") ? [[part.slice(1), decoded(segments[index])]] : [],
    );
    return { route, params: /** @type {Record<string, string>} */ (Object.fromEntries(named)) };
  }
  return null;
}

/** Builds the present page again. */
export function refresh(fresh = false) {
  shownAddress = addressOf(location);
  return showPage(fresh);
}

/**
 * @param {string} path
 * @param {{ replace?: boolean }} [options]
 */
export function navigate(path, { replace = false } = {}) {
  const url = new URL(path, base);
  history[replace || url.href === location.href ? "replaceState" : "pushState"](null, "", url);
  return refresh(true);
}

/** Changes the address, as a filter does, and leaves the page as it is. @param {string} path */
export function setAddress(path) {
  history.replaceState(null, "", new URL(path, base));
  shownAddress = addressOf(location);
}

/**
 * @param {Route[]} routes
 * @param {(fresh: boolean) => Promise<void>} show Told whether the reader is arriving, rather than returning.
 */
export function startRouter(routes, show) {
  showPage = show;
  addEventListener("popstate", () => addressOf(location) !== shownAddress && refresh());
  document.addEventListener("click", (event) => {
    const link = event.target instanceof Element ? event.target.closest("a[href]") : null;
    const modified = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
    if (!(link instanceof HTMLAnchorElement) || modified || event.defaultPrevented) return;
    if (link.target || link.hasAttribute("download") || !link.href.startsWith(base.href)) return;
    const url = new URL(link.href);
    const withinPage = url.hash && addressOf(url) === addressOf(location);
    if (withinPage || !matchRoute(routes, url)) return;
    event.preventDefault();
    navigate(url.href);
  });
  return refresh();
}
