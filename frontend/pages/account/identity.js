/** The player's name and password. */

/** @import { Player } from "../../base/api-types.js" */
import { api } from "../../base/api.js";
import { t } from "../../base/i18n.js";
import { MAX_NAME_LENGTH, setPlayer } from "../../shell/player.js";
import { refresh } from "../../shell/router.js";
import { h } from "../../ui/dom.js";
import { toast } from "../../ui/toast.js";
import { card, form, requiredField } from "./form.js";

const MIN_PASSWORD_LENGTH = 8;

/** @param {string} message */
async function saved(message) {
  setPlayer(await api.get("me"));
  await refresh();
  toast(message, "good");
}

/** @param {Player} player */
export function nameCard({ name: value, has_password }) {
  const name = requiredField(
    t("account.name"),
    { autocomplete: "nickname", maxlength: MAX_NAME_LENGTH },
    { value },
  );
  const text = t(has_password ? "account.name.reserved" : "account.name.guest");
  return card(
    { icon: "user", title: t("account.name.title"), text },
    form({
      fields: name.element,
      submit: t("account.rename"),
      inline: true,
      async onSubmit() {
        await api.patch("me", { name: name.value });
        await saved(t("account.renamed"));
      },
    }),
  );
}

/** @param {Player} player */
export function passwordCard({ name, has_password }) {
  const kind = has_password ? "change" : "add";
  const current = requiredField(t("account.password.current"), {
    type: "password",
    autocomplete: "current-password",
  });
  const wanted = requiredField(
    t("account.password.new"),
    { type: "password", autocomplete: "new-password" },
    { hint: t("account.password.hint", { min: MIN_PASSWORD_LENGTH }) },
  );
  // There is no e-mail to recover it by, so a slip of the finger must be caught here.
  const again = requiredField(t("account.password.again"), {
    type: "password",
    autocomplete: "new-password",
  });
  const compare = () =>
    again.input.setCustomValidity(again.value === wanted.value ? "" : t("account.password.differs"));
  for (const { input } of [wanted, again]) input.addEventListener("input", compare);
  const forPasswordManagers = h("input", {
    type: "text",
    autocomplete: "username",
    value: name,
    hidden: true,
  });

  return card(
    {
      icon: "lock",
      title: t(`account.password.${kind}`),
      text: t(`account.password.${kind}.text`, { name }),
    },
    form({
      fields: [forPasswordManagers, has_password && current.element, wanted.element, again.element],
      submit: t("account.password.save"),
      primary: !has_password,
      async onSubmit() {
        await api.put("me/password", { password: wanted.value, current_password: current.value || null });
        await saved(t(`account.password.${kind}.done`, { name }));
      },
    }),
  );
}
