/** The ways to mute and report. Few use them, so their sheets load at the first tap. */

/** @import { Occasion, Person } from "./sheets.js" */
import { loadAssets } from "../../base/assets.js";

const sheets = async () => (await Promise.all([import("./sheets.js"), loadAssets("shell/reporting")]))[0];

/**
 * @param {Person} person
 * @param {Occasion} [occasion]
 */
export const openAbout = async (person, occasion = {}) => (await sheets()).aboutSheet(person, occasion);

/**
 * @param {Person[]} [company] Those at the table, who are listed above the muted.
 * @param {Occasion} [occasion]
 */
export const openMuted = async (company = [], occasion = {}) =>
  (await sheets()).mutedSheet(company, occasion);
