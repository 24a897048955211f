/** A pupil's sign-in at this browser: the strip that names them, and its end. Only pupils load it. */

/** @import { Player } from "../../base/api-types.js" */
import { api, refusals } from "../../base/api.js";
import { loadAssets } from "../../base/assets.js";
import { t } from "../../base/i18n.js";
import { avatar } from "../../ui/avatar.js";
import { button } from "../../ui/button.js";
import { h } from "../../ui/dom.js";
import { codePage, leaveAsPupil } from "../player.js";

const otherTabs = new BroadcastChannel("tapete.pupil");

// No tab, and no page behind the Back button, goes on showing the last pupil's work.
otherTabs.addEventListener("message", () => leaveAsPupil() || location.reload());
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
refusals.addEventListener("unauthenticated", leaveAsPupil);

/** Loads the room afresh, here and in the other tabs, for whoever the browser is now. @param {string} path */
export function startOver(path) {
  otherTabs.postMessage(null);
  location.replace(new URL(path, document.baseURI));
  return new Promise(() => {});
}

/** The next one comes back to this page, if they are of the same class. @param {Player} pupil */
async function nextPupil({ class_id }) {
  await api.post("classes/sign-out");
  await startOver(codePage(class_id));
}

/** @param {Player} pupil */
export async function pupilStrip(pupil) {
  await loadAssets("shell/pupil");
  return h(
    "section",
    { class: "pupil-strip", "aria-label": t("pupil.signed_in") },
    avatar(pupil),
    h("p", {}, h("bdi", {}, pupil.name), h("a", { href: `classes/${pupil.class_id}` }, t("pupil.class"))),
    button({ label: t("pupil.next"), icon: "users", onClick: () => nextPupil(pupil) }),
  );
}
