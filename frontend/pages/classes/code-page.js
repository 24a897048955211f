/** Where a pupil types the code on their slip. */

/** @import { Page } from "../../shell/types.js" */
import { api } from "../../base/api.js";
import { t } from "../../base/i18n.js";
import { startOver } from "../../shell/pupil/sign-in.js";
import { button } from "../../ui/button.js";
import { textField } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { refusalSlot } from "../../ui/refusal.js";
import { notice } from "../../ui/states.js";
import { classPath } from "./frame.js";

/** All that a link may lead a pupil on to. */
const ONWARD = /^(challenge|join)\/[\w-]+$/;

/** @type {Page} */
export default function codePage({ query, player }) {
  const [club, next] = [query.get("club"), query.get("next") ?? ""];
  const code = textField({
    label: t("class.code"),
    value: "",
    attributes: {
      class: "class-code",
      required: true,
      autofocus: true,
      maxlength: 20,
      placeholder: "····-····",
      autocomplete: "off", // Or the browser would offer the last pupil's.
      autocapitalize: "characters",
      spellcheck: "false",
      enterkeyhint: "go",
    },
  });
  const refusal = refusalSlot();

  async function signIn() {
    if (!code.input.reportValidity()) return;
    const { class_id } = await api.post("classes/sign-in", { code: code.value, club });
    await startOver(class_id === club && ONWARD.test(next) ? next : classPath({ id: class_id }));
  }

  const onClick = () => refusal.attempt(signIn).then(() => code.input.focus());
  const own = player && !player.class_id;
  return h(
    "div",
    { class: "page class-door" },
    h(
      "header",
      { class: "felt" },
      icon("key"),
      h("h1", {}, t("class.code.title")),
      h("p", {}, t("class.code.text")),
    ),
    h(
      "form",
      { class: "panel stack", onsubmit: (event) => event.preventDefault() },
      query.has("ended") && notice(t("class.code.ended")),
      code.element,
      refusal.element,
      button({ label: t("class.code.go"), tone: "primary", submit: true, onClick }),
      h("small", { class: "muted" }, t("class.code.none")),
    ),
    !player?.class_id &&
      h(
        "p",
        {},
        h("a", { href: own ? "./" : "account" }, t(own ? "class.code.not_pupil" : "class.code.teacher")),
      ),
  );
}
