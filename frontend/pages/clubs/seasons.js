/** The rules by which a season is counted: saying them, changing them, and starting the next. */

/** @import { Club, Season } from "../../base/api-types.js" */
import { api } from "../../base/api.js";
import { date, t } from "../../base/i18n.js";
import { clubPath } from "../../shell/clubs.js";
import { stepper, textField, toggle } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { keepInAddress } from "./filters.js";
import { MAX_CLUB_NAME_LENGTH, openForm, saved } from "./forms.js";
import { seasonName } from "./wording.js";

const MAX_BEST_NIGHTS = 1000;

/** @param {Season | null} season None for all time. */
export function rulesOf(season) {
  if (!season) return t("club.rules.all_time");
  const { started_at, ended_at, best_nights, points_by_field } = season;
  const from = date(started_at);
  return [
    ended_at ? t("club.rules.ran", { from, to: date(ended_at) }) : t("club.rules.runs", { from }),
    best_nights ? t("club.rules.best", { count: best_nights }) : t("club.rules.every"),
    points_by_field ? t("club.rules.by_field") : "",
  ].join(" ");
}

/** @param {Season} season */
function rulesFields(season) {
  const placeholder = seasonName({ ...season, name: null });
  const name = textField({
    label: t("club.season.name"),
    value: season.name ?? "",
    attributes: { maxlength: MAX_CLUB_NAME_LENGTH, placeholder, autocomplete: "off" },
  });
  const byField = toggle({
    label: t("club.by_field"),
    hint: t("club.by_field.hint"),
    value: season.points_by_field,
  });
  const best = stepper({
    label: t("club.best.count"),
    min: 1,
    max: MAX_BEST_NIGHTS,
    value: season.best_nights ?? 8,
  });
  const limited = toggle({
    label: t("club.best"),
    hint: t("club.best.hint"),
    value: season.best_nights !== null,
    onChange: (on) => best.element.toggleAttribute("hidden", !on),
  });
  best.element.hidden = !limited.value;
  return {
    elements: [name, byField, limited, best].map(({ element }) => element),
    read: () => ({
      name: name.value.trim() || null,
      points_by_field: byField.value,
      best_nights: limited.value ? best.value : null,
    }),
  };
}

/**
 * @param {Club} club
 * @param {Season} season
 */
export function openRules(club, season) {
  const { elements, read } = rulesFields(season);
  openForm({
    title: t("club.rules"),
    fields: [h("p", { class: "muted" }, t("club.rules.text")), ...elements],
    onSubmit: () =>
      api.patch(`${clubPath(club.id)}/seasons/${season.number}`, read()).then(() => saved(t("club.saved"))),
  });
}

/**
 * @param {Club} club
 * @param {string | null} game The one on show.
 */
export function openNewSeason(club, game) {
  const { elements, read } = rulesFields({ ...club.season, number: club.season.number + 1, name: null });
  openForm({
    title: t("club.new_season"),
    fields: [
      h("p", { class: "muted" }, t("club.new_season.text", { name: seasonName(club.season) })),
      ...elements,
    ],
    submit: t("club.new_season.start"),
    async onSubmit() {
      const season = await api.post(`${clubPath(club.id)}/seasons`, read());
      keepInAddress({ game });
      await saved(t("club.new_season.done", { name: seasonName(season) }));
    },
  });
}
