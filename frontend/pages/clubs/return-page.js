/** Where a return link lands. Only a click spends it, since chat apps open links to preview them. */

/** @import { Club } from "../../base/api-types.js" */
/** @import { Page } from "../../shell/types.js" */
import { api, isProblem } from "../../base/api.js";
import { t } from "../../base/i18n.js";
import { clubPath } from "../../shell/clubs.js";
import { ensurePlayer, setPlayer } from "../../shell/player.js";
import { navigate } from "../../shell/router.js";
import { button, linkButton } from "../../ui/button.js";
import { fill, h } from "../../ui/dom.js";
import { refusalSlot } from "../../ui/refusal.js";
import { emptyState } from "../../ui/states.js";
import { toast } from "../../ui/toast.js";
import { rewording } from "./forms.js";

/** A guest who was made just now takes their name in the club, unless an account has it. @param {Club} club */
const nameNewGuest = ({ you }) =>
  api
    .patch("me", { name: you.player.name })
    .then(setPlayer, (error) => (isProblem(error) ? undefined : Promise.reject(error)));

/** @type {Page} */
export default function returnPage({ params, player }) {
  const [path, page, refusal] = [clubPath(params.id), h("div", { class: "page narrow" }), refusalSlot()];

  /**
   * @param {string} name Of its strings.
   * @param {string} icon
   * @param {HTMLElement[]} action
   * @param {Record<string, string>} [values]
   */
  function show(name, icon, action, values) {
    const [title, text] = ["title", "text"].map((part) => t(`club.return.${name}.${part}`, values));
    fill(page, emptyState({ icon, heading: "h1", title, text, action }), refusal.element);
    page.querySelector("h1")?.setAttribute("tabindex", "-1");
    page.querySelector("h1")?.focus();
  }

  /** @param {string} label @param {boolean} merge */
  const spending = (label, merge) =>
    button({ label, tone: "primary", onClick: () => refusal.attempt(() => spend(merge)) });
  const onward = () =>
    linkButton(
      player ? { href: path, label: t("club.return.onward") } : { href: "./", label: t("state.to_lobby") },
    );

  /** @param {boolean} merge */
  async function spend(merge) {
    await ensurePlayer();
    try {
      /** @type {Club} */
      const club = await api
        .post(`${path}/return-link`, { code: location.hash.slice(1), merge })
        .catch(rewording({ removed: "removed_from_club" }));
      if (!player) await nameNewGuest(club);
      await navigate(path, { replace: true });
      toast(t("club.return.done", { name: club.you.player.name }), "good");
    } catch (error) {
      if (isProblem(error, 404, 422)) return show("spent", "clock", [onward()]);
      if (isProblem(error, "already_organiser")) return show("organiser", "shield", [onward()], error.facts);
      if (!isProblem(error, "already_member")) throw error;
      const apart = linkButton({ href: path, label: t("club.return.apart") });
      show("merge", "users", [spending(t("club.return.merge"), true), apart], error.facts);
    }
  }

  const cancel = linkButton({ href: "./", label: t("ui.cancel") });
  if (location.hash.length > 1) show("offer", "key", [spending(t("club.return.confirm"), false), cancel]);
  else show("spent", "clock", [onward()]);
  return page;
}
