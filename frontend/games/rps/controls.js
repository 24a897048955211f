/** The three throws, and under them the coach's word or the other things to do. */

import { t } from "../../base/i18n.js";
/** @import { TableHost } from "../../shell/types.js" */
/** @import { Advice, Choice, RpsScene } from "./types.js" */
import { resumeOrStart } from "../../shell/games.js";
import { button } from "../../ui/button.js";
import { confirmDialog } from "../../ui/dialog.js";
import { fill, h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { handArt } from "./hand-art.js";
import { againstHouse, CHOICES } from "./sides.js";
import { choiceName } from "./words.js";

const FRIENDLY_MATCH = { opponent: "player", first_to: 3 };

/** @param {TableHost} host */
async function concede(host) {
  const sure = await confirmDialog({
    title: t("rps.concede.title"),
    text: t("rps.concede.text"),
    confirm: t("rps.concede"),
    danger: true,
  });
  if (sure) await host.act({ type: "concede" });
}

/**
 * @param {TableHost} host
 * @param {RpsScene} scene
 */
function otherMoves(host, scene) {
  const quiet = (/** @type {import("../../ui/button.js").ButtonOptions} */ options) =>
    button({ tone: "quiet", ...options });
  if (scene.side_actions.some(({ type }) => type === "concede")) {
    return quiet({ label: t("rps.concede"), icon: "flag", key: "c", onClick: () => concede(host) });
  }
  if (!againstHouse(scene)) return null;
  const other = scene.settings.opponent === "random" ? "adaptive" : "random";
  return [
    quiet({
      label: t(`rps.play.${other}`),
      icon: other === "adaptive" ? "eye" : "chip",
      key: "o",
      onClick: () => resumeOrStart("rps", { opponent: other }, { ranked: true }),
    }),
    quiet({
      label: t("rps.play.player"),
      icon: "users",
      key: "f",
      onClick: () => host.start(FRIENDLY_MATCH),
    }),
  ];
}

/** @param {TableHost} host */
export function createControls(host) {
  /** The house has always sealed its next throw by the time a queued one is sent. A person may not be ready. */
  let queue = false;
  const buttons = new Map(CHOICES.map((choice) => [choice, throwButton(choice)]));
  const below = h("div", { class: "rps-below" });
  const throws = h("div", { class: "rps-throws rps-you", role: "group", "aria-label": t("table.moves") }, [
    ...buttons.values(),
  ]);
  const element = h("div", { class: "rps-controls" }, throws, below);
  let drawn = "";

  /** @param {Choice} choice */
  function throwButton(choice) {
    const made = button({
      label: choiceName(choice),
      key: t(`rps.key.${choice}`),
      onClick() {
        if (made.ariaDisabled !== "true") host.act({ type: "throw", choice }, { queue });
      },
    });
    made.dataset.action = choice;
    made.prepend(handArt(choice));
    return made;
  }

  /** @param {Advice | null} advice */
  function showAdvice(advice) {
    if (!advice) return;
    const { best, reason, expected } = advice;
    for (const [choice, made] of buttons)
      made.classList.toggle("primary", !!expected && best.includes(choice));
    const names = { expected: choiceName(expected).toLowerCase(), best: choiceName(best[0]).toLowerCase() };
    fill(
      below,
      h("p", { class: "rps-advice" }, icon("coach"), h("span", {}, t(`rps.advice.${reason}`, names))),
    );
  }

  return {
    element,
    /** @param {RpsScene} scene */
    draw(scene) {
      element.hidden = scene.session?.status === "finished";
      queue = againstHouse(scene);
      const offered = scene.legal_actions.find(({ type }) => type === "throw")?.choice.options ?? [];
      // Not `disabled`, which would drop the keyboard's focus while the other player thinks.
      for (const [choice, made] of buttons) {
        made.ariaDisabled = `${!offered.includes(choice)}`;
        made.toggleAttribute("data-thrown", scene.view.your_throw === choice);
      }
      const coached = scene.session?.coached && offered.length > 0;
      const wanted = JSON.stringify([coached, scene.side_actions]);
      if (wanted !== drawn) fill(below, !coached && otherMoves(host, scene));
      drawn = wanted;
      if (coached) host.advice().then(showAdvice);
    },
  };
}
