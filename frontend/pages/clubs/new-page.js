/** Making a club or a class. */

/** @import { Page } from "../../shell/types.js" */
import { api } from "../../base/api.js";
import { t } from "../../base/i18n.js";
import { homeOf } from "../../shell/clubs.js";
import { navigate, setAddress } from "../../shell/router.js";
import { segmented } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { form, requiredField } from "../account/form.js";
import { ensureMember, MAX_CLUB_NAME_LENGTH, memberNameField } from "./forms.js";

const ICONS = { club: "users", class: "book" };

/** @type {Page} */
export default function newClubPage({ query, player }) {
  const kind = segmented({
    label: t("club.new.kind"),
    hideLabel: true,
    tiles: true,
    value: query.get("kind") === "class" ? "class" : "club",
    options: Object.entries(ICONS).map(([value, icon]) => ({
      value,
      icon,
      label: t(`club.new.${value}`),
      detail: t(`club.new.${value}.detail`),
    })),
    onChange(value) {
      setAddress(`clubs/new?kind=${value}`);
      suggest();
    },
  });
  const name = requiredField(t("club.new.name"), { maxlength: MAX_CLUB_NAME_LENGTH, autocomplete: "off" });
  const own = memberNameField(t("club.new.own_name"), player?.name ?? "");
  const suggest = () => name.input.setAttribute("placeholder", t(`club.new.${kind.value}.example`));
  suggest();

  async function onSubmit() {
    await ensureMember(own.value);
    const club = await api.post("clubs", { name: name.value, kind: kind.value, member_name: own.value });
    await navigate(homeOf(club), { replace: true });
  }

  const fields = [kind.element, name.element, own.element];
  return h(
    "div",
    { class: "page narrow club" },
    h("header", { class: "page-head" }, h("h1", {}, t("club.new")), h("p", {}, t("club.new.text"))),
    h("div", { class: "panel" }, form({ fields, submit: t("club.new.make"), primary: true, onSubmit })),
  );
}
