/** What has been typed on the page of own words, kept in this browser until it is saved or used. */

/** @import { ReadingChoices, WordLanguage } from "../types.js" */
import { preference, setPreference } from "../../../base/preferences.js";

/** @typedef {{ text?: string, choices?: ReadingChoices, language?: WordLanguage, title?: string }} Draft */

const DRAFTS = "hangman.drafts";
const NEW_TEXT = "hangman.draft"; // Where release 1.0.0 kept a new list.

/** @returns {Record<string, Draft>} */
const drafts = () => preference(DRAFTS, { new: { text: preference(NEW_TEXT, "") } });

/** @param {string} [listId] Of a saved list that is being edited. @returns {Draft} */
export const draftOf = (listId = "new") => drafts()[listId] ?? {};

/** @param {Draft | undefined} draft @param {string} [listId] */
export function keepDraft(draft, listId = "new") {
  setPreference(DRAFTS, { ...drafts(), [listId]: draft });
  setPreference(NEW_TEXT, "");
}

export function forgetDrafts() {
  setPreference(DRAFTS, {});
  setPreference(NEW_TEXT, "");
}
