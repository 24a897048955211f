/** Hands the reader's preferences to the style sheets, as attributes of the root element. */

import { language } from "./i18n.js";
import { preference } from "./preferences.js";

export const prefersDark = matchMedia("(prefers-color-scheme: dark)");

export function applyAppearance() {
  const root = document.documentElement;
  const theme = preference("theme", "auto");
  root.lang = language();
  root.dataset.theme = theme === "auto" ? (prefersDark.matches ? "dark" : "light") : theme;
  root.classList.toggle("dark-mode", root.dataset.theme === "dark"); // Swagger UI's name for it.
  root.dataset.fourColours = `${preference("four_colours", false)}`;
  root.dataset.shortcuts = `${preference("shortcuts", true)}`;
}
