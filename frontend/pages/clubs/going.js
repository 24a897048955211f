/** The ways into a club's night. */

/** @import { NightCard, OwnClub } from "../../base/api-types.js" */
import { api } from "../../base/api.js";
import { ago, t } from "../../base/i18n.js";
import { organises } from "../../shell/clubs.js";
import { navigate } from "../../shell/router.js";
import { button, linkButton } from "../../ui/button.js";
import { h } from "../../ui/dom.js";
import { tableRow } from "../lobby/tables.js";
import { rewording } from "./forms.js";
import { kindOf, titleOf } from "./wording.js";

const AN_EVENING = 12 * 3_600_000;

/** @param {NightCard} night */
export const isCompetition = ({ kind }) => kind === "tournament" || kind === "league";

/**
 * Where it is played, or watched.
 * @param {OwnClub} club
 * @param {NightCard} night
 */
export function addressOf(club, night) {
  const { id, game, kind } = night;
  if (isCompetition(night)) return `competitions/${id}`;
  if (kind !== "challenge") return `table/${id}`;
  return organises(club) ? `${game}/challenges/${id}` : `challenge/${id}`;
}

/** It was opened for this evening, and not left open from another. @param {NightCard} night */
export const isTonight = ({ began_at }) => Date.now() - Date.parse(began_at) < AN_EVENING;

/** Takes a seat at it, or enters it. @param {NightCard} night */
export const join = (night) =>
  isCompetition(night)
    ? api.post(`competitions/${night.id}/entries`, {}).catch(rewording({ removed: "removed_from_night" }))
    : api.post(`sessions/${night.id}/seats`);

/**
 * The one tap that the reader most likely wants.
 * @param {OwnClub} club
 * @param {NightCard} night
 */
export function wayIn(club, night) {
  const { id, kind, joined } = night;
  const href = addressOf(club, night);
  if (club.kind === "class" && organises(club)) return linkButton({ href, label: t("club.go.open") });
  if (kind === "challenge") {
    const [label, tone] = joined ? [t("club.go.open"), undefined] : [t("club.go.play"), "primary"];
    return linkButton({ href: `challenge/${id}`, label, tone: /** @type {"primary" | undefined} */ (tone) });
  }
  if (joined) return linkButton({ href, label: t("club.go.back"), tone: "primary" });
  if (!night.entry_open) return linkButton({ href, label: t("club.go.watch") });
  return button({
    label: t(isCompetition(night) || kind === "race" ? "club.go.enter" : "club.go.sit"),
    tone: "primary",
    async onClick() {
      // A latecomer to a tournament is dealt in at once.
      const [seated] = (await join(night)).your_sessions ?? [];
      await navigate(seated ? `table/${seated}` : href);
    },
  });
}

/** @param {NightCard} night */
function stageOf(night) {
  const { kind, status, players, capacity } = night;
  const company =
    capacity && kind !== "race"
      ? t("players.count", { taken: players, capacity })
      : t("club.players", { count: players });
  return [
    t(`club.status.${kind === "challenge" ? "open" : status}`),
    company,
    !isTonight(night) && t("club.opened", { when: ago(night.began_at) }),
  ];
}

/**
 * A night that is on now, as a row of a list.
 * @param {OwnClub} club
 * @param {NightCard} night
 * @param {{ named?: boolean }} [options] Whether it says which club it is of.
 */
export function liveRow(club, night, { named = false } = {}) {
  const about = [named && club.name, ...stageOf(night), night.title && kindOf(night)];
  const row = {
    game: night.game,
    title: titleOf(night),
    href: addressOf(club, night),
    about: about.filter(Boolean).join(" · "),
  };
  const way = wayIn(club, night);
  way.setAttribute("aria-label", `${way.textContent}: ${row.title}`);
  way.dataset.night = night.id;
  return tableRow(row, h("div", { class: "club-way" }, way));
}

/**
 * Draws a list of such rows again, and leaves the focus on its night.
 * @param {HTMLElement} element
 * @param {() => void} draw
 */
export function keepingFocus(element, draw) {
  const night = element.querySelector("li:focus-within [data-night]")?.getAttribute("data-night");
  draw();
  /** @type {HTMLElement | null} */ (element.querySelector(`[data-night="${night}"]`))?.focus();
}
