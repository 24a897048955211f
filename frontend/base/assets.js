/** Styles and strings that load when their page or game is first opened. */

import { loadStrings } from "./i18n.js";

/** @type {Map<string, Promise<unknown>>} */
const sheets = new Map();

/** @param {string} path Under `frontend/`. */
export const assetUrl = (path) => new URL(`../${path}`, import.meta.url).href;

/** @param {string} path Under `frontend/`. */
function loadStyles(path) {
  const loading =
    sheets.get(path) ??
    new Promise((resolve, reject) => {
      const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href: assetUrl(path) });
      link.onload = resolve;
      link.onerror = () => {
        sheets.delete(path);
        link.remove();
        reject(new TypeError(`Failed to fetch ${path}`));
      };
      document.head.append(link);
    });
  sheets.set(path, loading);
  return loading;
}

/** @param {string} folder It holds `style.css` and `locales/`. */
export const loadAssets = (folder) => Promise.all([loadStyles(`${folder}/style.css`), loadStrings(folder)]);
