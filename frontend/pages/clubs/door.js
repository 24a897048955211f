/** What a club's link shows to someone who is not in it yet. A member goes straight in. */

/** @import { Club } from "../../base/api-types.js" */
/** @import { Visit } from "../../shell/types.js" */
import { api } from "../../base/api.js";
import { loadAssets } from "../../base/assets.js";
import { t } from "../../base/i18n.js";
import { clubPath, homeOf } from "../../shell/clubs.js";
import { codePage } from "../../shell/player.js";
import { navigate } from "../../shell/router.js";
import { linkButton } from "../../ui/button.js";
import { h } from "../../ui/dom.js";
import { loadingState } from "../../ui/states.js";
import { form } from "../account/form.js";
import { doorPanel } from "../join/door.js";
import { emblem } from "./emblem.js";
import { ensureMember, memberNameField, rewording } from "./forms.js";
import { say } from "./wording.js";

/**
 * @param {Pick<Club, "id" | "name" | "kind" | "members"> & { member: boolean, roster: boolean }} club
 * @param {Visit} visit
 */
export async function clubDoor(club, { params, room, player, signal }) {
  await loadAssets("pages/clubs");
  signal.throwIfAborted();
  const goIn = () => navigate(homeOf(club), { replace: true });
  if (club.member) {
    goIn();
    return loadingState();
  }
  const name = memberNameField(say(club, "own_name"), player?.name ?? "", t("club.own_name.hint"));
  name.input.autofocus = !player && !club.roster;

  async function onSubmit() {
    await ensureMember(name.value);
    await api.post(`${clubPath(club.id)}/members`, { code: params.code, name: name.value }).catch(
      rewording({
        name_taken: club.roster ? "own_name_on_roster" : "own_name_taken",
        removed: "removed_from_club",
        unknown_club: "unknown_invite",
      }),
    );
    await goIn();
  }

  const joining = form({ fields: name.element, submit: say(club, "join"), primary: !club.roster, onSubmit });
  return doorPanel(room, {
    art: emblem(club),
    title: club.name,
    about: `${say(club, "door")} · ${t("club.members", { count: club.members })}`,
    // The code comes first, or a pupil on the roster would type their name and join a second time.
    lead:
      club.roster &&
      linkButton({ href: codePage(club.id), label: t("club.door.code"), icon: "key", tone: "primary" }),
    form: club.roster ? h("details", {}, h("summary", {}, t("club.door.no_code")), joining) : joining,
    below:
      !club.roster &&
      h(
        "small",
        { class: "muted" },
        t("club.door.returning"),
        " ",
        h("a", { href: "account" }, t("nav.log_in")),
      ),
  });
}
