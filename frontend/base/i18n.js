/** Strings, plurals, numbers and dates in the reader's language. */

import { preference, setPreference } from "./preferences.js";

/** @typedef {"en" | "es"} Language */
/** @typedef {{ en: string, es: string }} Wording Text that the lobby needs before a game's strings load. */
/** @typedef {string | Partial<Record<Intl.LDMLPluralRule, string>>} Phrase */

/** @type {Record<Language, string>} */
export const LANGUAGES = { en: "English", es: "Español" };

/** @type {Record<Language, Record<string, Phrase>>} */
const phrases = { en: {}, es: {} };
/** @type {Map<string, Promise<void>>} */
const downloads = new Map();
/** @type {Set<string>} */
const folders = new Set();

// A tab that release 1.0.0 opened keeps its strings elsewhere, so today's scripts would show their keys.
if (document.querySelector('script[src$="static/shell/main.js"]')) location.reload();

let current = firstSpoken([preference("language", ""), ...navigator.languages]);

/** @param {readonly string[]} tags */
function firstSpoken(tags) {
  const spoken = tags.map((tag) => tag.slice(0, 2).toLowerCase()).find((code) => code in LANGUAGES);
  return /** @type {Language} */ (spoken ?? "en");
}

export const language = () => current;

/** The browser's own region, where it speaks our language: es-MX and es-ES write numbers differently. */
const locale = () =>
  navigator.languages.find((tag) => new RegExp(`^${current}-[A-Z]{2}$`).test(tag)) ?? current;

/** @param {Language} chosen */
export async function setLanguage(chosen) {
  await Promise.all([...folders].map((folder) => loadStrings(folder, chosen)));
  current = chosen;
  setPreference("language", chosen);
}

/**
 * @param {string} folder Under `frontend/`; it holds `locales/`.
 * @param {Language} [wanted]
 */
export function loadStrings(folder, wanted = current) {
  const url = new URL(`../${folder}/locales/${wanted}.json`, import.meta.url).href;
  const download =
    downloads.get(url) ??
    fetch(url)
      .then((reply) => (reply.ok ? reply.json() : Promise.reject(new TypeError(`Failed to fetch ${url}`))))
      .then((loaded) => {
        Object.assign(phrases[wanted], loaded);
        folders.add(folder);
      });
  downloads.set(url, download);
  download.catch(() => downloads.delete(url));
  return download;
}

/** @param {string} key */
export const hasString = (key) => key in phrases[current];

/**
 * Whether there is a string for the key, and a value for each of its placeholders.
 * @param {string} key
 * @param {object} values
 */
export const canFill = (key, values) =>
  hasString(key) &&
  [...JSON.stringify(phrases[current][key]).matchAll(/\{(\w+)\}/g)].every(([, name]) => name in values);

/**
 * The string for a key, with its `{placeholders}` filled. `count` chooses between plural forms.
 * @param {string} key
 * @param {Record<string, string | number>} [values]
 */
export function t(key, values = {}) {
  const phrase = phrases[current][key];
  if (phrase === undefined) {
    console.error(`Missing string: ${key}`);
    return key;
  }
  const text =
    typeof phrase === "string"
      ? phrase
      : (phrase[new Intl.PluralRules(current).select(Number(values.count))] ?? phrase.other ?? "");
  return text.replace(/\{(\w+)\}/g, (placeholder, name) => {
    const value = values[name];
    if (value === undefined) console.error(`Missing value ${placeholder} in ${key}`);
    return typeof value === "number" ? number(value) : (value ?? "");
  });
}

/** @param {Wording} wording */
export const worded = (wording) => wording[current];

let moneyDecimals = 0;

/** While a page shows money, a plain fraction is written with this many decimals: "8.40". @param {number} digits */
export function setMoneyDecimals(digits) {
  moneyDecimals = digits;
}

/**
 * @param {number} value
 * @param {Intl.NumberFormatOptions} [options]
 */
export function number(value, options = {}) {
  const isMoney = moneyDecimals > 0 && !Number.isInteger(value) && Object.keys(options).length === 0;
  const format = isMoney ? { minimumFractionDigits: moneyDecimals } : options;
  return value.toLocaleString(locale(), format).replace("-", "−");
}

/** "+30", "−5", "0". @param {number} value */
export const signed = (value, digits = 0) =>
  number(value, { signDisplay: "exceptZero", maximumFractionDigits: digits });

/** @param {number} share From 0 to 1. */
export const percent = (share, digits = 0) =>
  number(share, { style: "percent", minimumFractionDigits: digits, maximumFractionDigits: digits });

/** In full below 100,000, and then "250K". @param {number} value */
export const compact = (value) =>
  number(value, Math.abs(value) < 1e5 ? {} : { notation: "compact", maximumSignificantDigits: 3 });

/** "a, b and c". @param {string[]} items */
export const list = (items) => new Intl.ListFormat(locale()).format(items);

/**
 * @param {string | Date} time
 * @param {Intl.DateTimeFormatOptions} [options]
 */
export const date = (time, options = { dateStyle: "medium" }) =>
  new Intl.DateTimeFormat(locale(), options).format(new Date(time));

/** "5 minutes ago". @param {string} time */
export function ago(time) {
  const minutes = Math.max(0, Math.floor((Date.now() - Date.parse(time)) / 60_000));
  const relative = new Intl.RelativeTimeFormat(locale(), { numeric: "auto" });
  if (minutes < 1) return relative.format(0, "second");
  if (minutes < 60) return relative.format(-minutes, "minute");
  if (minutes < 1440) return relative.format(-Math.floor(minutes / 60), "hour");
  return relative.format(-Math.floor(minutes / 1440), "day");
}
