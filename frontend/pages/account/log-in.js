/** Coming in by name and password, and going out again. */

/** @import { Player } from "../../base/api-types.js" */
import { api } from "../../base/api.js";
import { t } from "../../base/i18n.js";
import { confirmParting } from "../../shell/parting.js";
import { setPlayer } from "../../shell/player.js";
import { navigate } from "../../shell/router.js";
import { toast } from "../../ui/toast.js";
import { form, requiredField } from "./form.js";

/**
 * The cookie is set by now, so the token that came with the player is not kept.
 * @param {Player} admitted
 */
export async function welcome({ token: _, ...player }) {
  setPlayer(player);
  await navigate("./", { replace: true });
  toast(t("account.welcome", { name: player.name }), "good");
}

/** @param {string} farewell */
export async function goOut(farewell) {
  setPlayer(null);
  await navigate("./");
  toast(farewell);
}

export function logInForm() {
  const name = requiredField(t("account.name"), {
    autocomplete: "username",
    autocapitalize: "none",
    maxlength: 200,
  });
  const password = requiredField(t("account.password"), {
    type: "password",
    autocomplete: "current-password",
  });
  return form({
    fields: [name.element, password.element],
    submit: t("nav.log_in"),
    primary: true,
    onSubmit: async () => welcome(await api.post("login", { name: name.value, password: password.value })),
  });
}

/** A guest has no way back, and is warned. @param {Player} player */
export async function logOut(player) {
  const { name, has_password } = player;
  const warning = {
    title: t("account.log_out.guest.title"),
    text: t("account.log_out.guest.text", { name }),
    confirm: t("account.log_out.anyway"),
    danger: true,
  };
  if (!has_password && !(await confirmParting(player, warning))) return;
  await api.post("logout");
  await goOut(t("account.logged_out"));
}
