/** The buttons at a table that lead to muting or reporting someone. */

/** @import { LiveTable } from "./live-table.js" */
import { t } from "../../base/i18n.js";
import { currentPlayer } from "../../shell/player.js";
import { openAbout, openMuted } from "../../shell/reporting/open.js";
import { button } from "../../ui/button.js";

/** Fires `change` when the reader mutes or unmutes someone. */
export const muteChanges = new EventTarget();

/** @param {LiveTable} table */
const occasionAt = (table) => ({
  session_id: table.shown.id,
  onMute: () => muteChanges.dispatchEvent(new Event("change")),
});

/** Nobody for the reader, a house bot or a deleted player. @param {{ player_id?: string | null, name: string }} holder */
const otherPerson = ({ player_id, name }) =>
  player_id && player_id !== currentPlayer()?.id ? { player_id, name } : null;

/**
 * @param {LiveTable} table
 * @param {{ player_id?: string | null, name: string }} holder
 * @param {{ version: number, text: string }} [line]
 */
export function aboutButton(table, holder, line) {
  const person = otherPerson(holder);
  if (!person) return null;
  const onClick = () => openAbout(person, { ...occasionAt(table), line });
  const label = t("chat.about", { name: person.name });
  return button({ label, icon: "flag", iconOnly: true, tone: "quiet", class: "about", onClick });
}

/** Everyone seated, and the muted, who have no line left to tap. @param {LiveTable} table */
export function companyButton(table) {
  const onClick = () =>
    openMuted(
      table.shown.seats.flatMap((seat) => otherPerson(seat) ?? []),
      occasionAt(table),
    );
  return button({ label: t("report.open"), icon: "users", iconOnly: true, tone: "quiet", onClick });
}
