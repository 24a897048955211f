/** Points that an organiser gives or takes, each with a reason that members see. */

/** @import { Club, List, Member, Season } from "../../base/api-types.js" */
/** @import { Adjustment } from "./types.js" */
import { allPages, api } from "../../base/api.js";
import { date, language, signed, t, worded } from "../../base/i18n.js";
import { clubPath, organises } from "../../shell/clubs.js";
import { entryOf } from "../../shell/games.js";
import { button } from "../../ui/button.js";
import { segmented, select } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { requiredField } from "../account/form.js";
import { paged } from "../records/loading.js";
import { confirmed, openForm, saved } from "./forms.js";
import { panel } from "./frame.js";
import { nameOf, seasonName } from "./wording.js";

const MAX_POINTS = 1_000_000;
const MAX_REASON_LENGTH = 200;

/**
 * @param {Club} club
 * @param {string} game
 * @param {Season} season
 */
export async function openAdjust(club, game, season) {
  /** @type {Member[]} */
  const members = await allPages(`${clubPath(club.id)}/members`);
  const options = members.map((each) => ({ value: each.member_id, label: nameOf(each) }));
  options.sort((one, other) => one.label.localeCompare(other.label, language()));
  const member = select({
    label: t("club.member"),
    value: "",
    options: [{ value: "", label: t("club.adjust.choose") }, ...options],
  });
  member.element.querySelector("select")?.setAttribute("required", "");
  // A phone's keypad for numbers has no minus sign.
  const sign = segmented({
    label: t("club.adjust"),
    hideLabel: true,
    value: 1,
    options: [
      { value: 1, label: t("club.adjust.give"), icon: "plus" },
      { value: -1, label: t("club.adjust.take"), icon: "minus" },
    ],
  });
  const limits = { type: "number", inputmode: "decimal", min: 0.01, max: MAX_POINTS, step: 0.01 };
  const points = requiredField(t("club.figure.points"), limits);
  const reason = requiredField(
    t("club.adjust.reason"),
    { maxlength: MAX_REASON_LENGTH, autocomplete: "off" },
    { hint: t("club.adjust.reason.hint") },
  );
  const where = h("p", { class: "muted" }, `${worded(entryOf(game).name)} · ${seasonName(season)}`);
  openForm({
    title: t("club.adjust"),
    fields: [where, member.element, sign.element, points.element, reason.element],
    async onSubmit() {
      await api.post(`${clubPath(club.id)}/adjustments`, {
        member: member.value,
        game,
        season: season.number,
        points: sign.value * Number(points.value),
        reason: reason.value,
      });
      await saved(t("club.adjust.done"));
    },
  });
}

/**
 * @param {Club} club
 * @param {Adjustment} adjustment
 */
function row(club, adjustment) {
  const { id, reason, by, made_at } = adjustment;
  const values = { name: nameOf(adjustment), points: signed(adjustment.points, 2) };
  async function takeBack() {
    if (!(await confirmed(club, "take_back", values))) return;
    await api.delete(`${clubPath(club.id)}/adjustments/${id}`);
    await saved(t("club.take_back.done"));
  }
  return h(
    "li",
    {},
    h("b", { "data-sign": Math.sign(adjustment.points) }, values.points),
    h(
      "div",
      {},
      h("bdi", {}, values.name),
      h("p", { dir: "auto" }, reason),
      h("small", {}, t("club.adjust.by", { name: by || t("table.anonymous"), date: date(made_at) })),
    ),
    organises(club) &&
      button({
        label: t("club.take_back.of", values),
        icon: "close",
        iconOnly: true,
        tone: "quiet",
        onClick: takeBack,
      }),
  );
}

/**
 * @param {Club} club
 * @param {{ game: string, season: string | null }} query
 * @param {AbortSignal} signal
 */
export async function adjustmentsPanel(club, query, signal) {
  /** @type {(cursor?: string) => Promise<List<Adjustment>>} */
  const fetchPage = (cursor) =>
    api.get(`${clubPath(club.id)}/adjustments`, { query: { ...query, cursor }, signal });
  const [first, list] = [await fetchPage(), h("ul", { class: "club-members club-adjustments" })];
  const more = await paged(first, fetchPage, (some) => list.append(...some.map((each) => row(club, each))));
  return first.items.length > 0 && panel(t("club.adjustments"), null, list, more);
}
