/** Holds the house to its word: the throw that it opens must be the one it sealed before the player chose. */

/** @import { Opened, View } from "./types.js" */
import { t } from "../../base/i18n.js";
import { openDialog } from "../../ui/dialog.js";
import { fill, h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { notice } from "../../ui/states.js";
import { sha256 } from "./sha256.js";
import { roundsPlayed } from "./sides.js";

/**
 * `checked`: this page saw the seal beforehand. `matches`: it came too late for that, but the hash is right.
 * @typedef {"sealed" | "checked" | "matches" | "broken"} Finding
 */

const ICONS = { sealed: "lock", checked: "shield", matches: "shield", broken: "warning" };

/** @param {Opened} opened */
const sealedText = ({ choice, salt }) => `${choice}:${salt}`;

/**
 * @param {View} view
 * @param {string | undefined} promised The seal that was on show before the last round, if it was seen.
 * @returns {Finding}
 */
function examine({ opened, history }, promised) {
  if (history.length === 0) return "sealed";
  if (!opened || opened.choice !== history[0].opponent) return "broken";
  if (sha256(sealedText(opened)) !== (promised ?? opened.commitment)) return "broken";
  return promised ? "checked" : "matches";
}

/**
 * @param {View} view
 * @param {Finding} finding
 */
function explanation({ commitment, opened }, finding) {
  const line = (/** @type {string} */ label, /** @type {string} */ value) => [
    h("dt", { class: "eyebrow" }, t(`rps.seal.${label}`)),
    h("dd", {}, h("code", {}, value)),
  ];
  return h(
    "div",
    { class: "stack" },
    h("p", {}, t("rps.seal.how")),
    opened && notice(t(`rps.seal.${finding}_long`), finding === "broken" ? "bad" : "good"),
    h(
      "dl",
      { class: "rps-proof" },
      opened && [
        line("last", opened.commitment),
        line("opened", sealedText(opened)),
        line("yourself", `printf %s ${sealedText(opened)} | sha256sum`),
      ],
      commitment && line("next", commitment),
    ),
  );
}

/** @param {boolean} live A replay shows only what the server says was sealed. */
export function createSeal(live) {
  const element = h("button", { class: "rps-seal", type: "button", "aria-haspopup": "dialog" });
  /** @type {Map<number, string>} The first seal seen for the last round and the next, by rounds played. */
  const promises = new Map();
  /** @type {View | null} The first broken seal stays on show. */
  let evidence = null;

  return {
    element,
    /** @param {View} view */
    draw(view) {
      const played = roundsPlayed(view);
      if (live && view.commitment && !promises.has(played)) promises.set(played, view.commitment);
      for (const round of promises.keys()) if (round < played - 1) promises.delete(round);
      const finding = evidence ? "broken" : examine(view, promises.get(played - 1));
      if (finding === "broken") evidence ??= view;
      element.dataset.finding = finding;
      element.onclick = () =>
        openDialog({ title: t("rps.seal.title"), body: explanation(evidence ?? view, finding) });
      fill(
        element,
        icon(ICONS[finding]),
        h("span", {}, t(`rps.seal.${finding}`)),
        view.commitment &&
          h("code", {}, `${played > 0 ? t("rps.seal.next_short") : ""} ${view.commitment.slice(0, 8)}`),
      );
    },
  };
}
