/** The director's one-time link, which moves a seat to another device. */

/** @import { LiveCompetition } from "./live-competition.js" */
import { api } from "../../base/api.js";
import { date, t } from "../../base/i18n.js";
import { loopbackNotice, reachable } from "../../shell/links.js";
import { copyField } from "../../ui/copy-field.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { notice } from "../../ui/states.js";

/**
 * @param {LiveCompetition} live
 * @param {{ id: string | null, name: string }} player
 */
export async function openSeatLink({ path, latest }, { id, name }) {
  const made = await api.post(`${path}/entries/${id}/seat-link`);
  const url = reachable(made.url);
  const query = { lan: url !== made.url };
  const drawing = await api.post(`${path}/seat-link.svg`, { code: made.code }, { query });
  const src = `data:image/svg+xml,${encodeURIComponent(drawing)}`;
  const body = h(
    "div",
    { class: "stack seat-link" },
    h("p", {}, t("seat_link.text", { name, time: date(made.expires_at, { timeStyle: "short" }) })),
    latest.club_id && notice(t("seat_link.club", { name })),
    h("img", { src, alt: t("seat_link.qr"), width: 200, height: 200 }),
    copyField(t("seat_link.label"), url),
    loopbackNotice(url),
  );
  openDialog({ title: t("seat_link.title", { name }), body });
}
