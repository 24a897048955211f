/** Styles, strings and scripts that load when their page or game is first opened. */

import { loadStrings } from "./i18n.js";

/** @type {Map<string, Promise<unknown>>} */
const downloads = new Map();

/** @param {string} path Under `frontend/`. */
export const assetUrl = (path) => new URL(`../${path}`, import.meta.url).href;

/**
 * Adds the element that fetches a file, unless one already has.
 * @param {string} path
 * @param {HTMLElement} element
 */
function loadOnce(path, element) {
  const loading =
    downloads.get(path) ??
    new Promise((resolve, reject) => {
      element.onload = resolve;
      element.onerror = () => {
        downloads.delete(path);
        element.remove();
        reject(new TypeError(`Failed to fetch ${path}`));
      };
      document.head.append(element);
    });
  downloads.set(path, loading);
  return loading;
}

/** @param {string} path Under `static/`. */
export const loadStyles = (path) =>
  loadOnce(path, Object.assign(document.createElement("link"), { rel: "stylesheet", href: assetUrl(path) }));

/** A script that is not a module. @param {string} path Under `static/`. */
export const loadScript = (path) =>
  loadOnce(path, Object.assign(document.createElement("script"), { src: assetUrl(path) }));

/** @param {string} folder It holds `style.css` and `locales/`. */
export const loadAssets = (folder) => Promise.all([loadStyles(`${folder}/style.css`), loadStrings(folder)]);
