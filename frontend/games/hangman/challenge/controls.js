/** The maker's controls over a whole challenge. */

/** @import { Challenge } from "../types.js" */
import { api } from "../../../base/api.js";
import { t } from "../../../base/i18n.js";
import { clubPath } from "../../../shell/clubs.js";
import { navigate, refresh } from "../../../shell/router.js";
import { button } from "../../../ui/button.js";
import { textField } from "../../../ui/controls.js";
import { confirmDialog, openDialog } from "../../../ui/dialog.js";
import { h } from "../../../ui/dom.js";
import { refusalSlot } from "../../../ui/refusal.js";
import { challengeOptions } from "./options.js";

/** @param {Challenge} challenge */
async function remove({ id, club_id }) {
  const wording = { title: t("hangman.results.delete.title"), text: t("hangman.results.delete.text") };
  if (!(await confirmDialog({ ...wording, confirm: t("hangman.results.delete"), danger: true }))) return;
  await api.delete(`challenges/${id}`);
  await navigate(club_id ? clubPath(club_id) : "hangman/words", { replace: true });
}

/** @param {Challenge} challenge */
function openOptions(challenge) {
  const { id, title: value, settings, closes_at } = challenge;
  const title = textField({ label: t("hangman.challenge.title"), value, attributes: { maxlength: 80 } });
  const options = challengeOptions(settings, closes_at);
  const refusal = refusalSlot();
  async function save() {
    if (!options.valid()) return;
    await api.patch(`challenges/${id}`, {
      title: title.value,
      settings: options.settings(),
      ...options.closing(),
    });
    await refresh();
  }
  openDialog({
    title: t("hangman.options"),
    body: h(
      "div",
      { class: "stack" },
      title.element,
      options.elements,
      h("small", { class: "muted" }, t("hangman.options.later")),
      refusal.element,
    ),
    actions: [
      button({
        label: t("hangman.results.delete"),
        icon: "trash",
        tone: "quiet",
        onClick: () => remove(challenge),
      }),
      button({ label: t("hangman.options.save"), tone: "primary", onClick: () => refusal.attempt(save) }),
    ],
  });
}

/** @param {Challenge} challenge */
export const challengeControls = (challenge) =>
  h(
    "div",
    { class: "row hm-screen" },
    button({
      label: t(challenge.closed ? "hangman.challenge.reopen" : "hangman.challenge.close"),
      icon: challenge.closed ? "play" : "lock",
      onClick: () =>
        api.patch(`challenges/${challenge.id}`, { closed: !challenge.closed }).then(() => refresh()),
    }),
    button({ label: t("hangman.options"), icon: "options", onClick: () => openOptions(challenge) }),
  );
