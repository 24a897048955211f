/** The one panel of a game that matters to the play. Where it is not beside the table, it opens as a sheet. */

/** @import { Featured } from "../../shell/types.js" */
import { openDialog } from "../../ui/dialog.js";

/** Lends the panel itself to a sheet, so that it stays up to date there. @param {Featured} featured */
export function openFeatured({ panel, label }) {
  if (panel.hidden || panel.closest("dialog")) return;
  const place = document.createComment("");
  panel.replaceWith(place);
  openDialog({ title: label, body: panel }).addEventListener("close", () => place.replaceWith(panel));
}
