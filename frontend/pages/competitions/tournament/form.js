/** A tournament's set-up: two questions, a proposal that can be edited, and the rest folded away. */

/** @import { Settings } from "../../../base/api-types.js" */
/** @import { TournamentPart } from "../../../shell/types.js" */
/** @import { Form, Wish } from "../contract.js" */
import { Problem } from "../../../base/api.js";
import { t } from "../../../base/i18n.js";
import { button } from "../../../ui/button.js";
import { clockChoice } from "../../../ui/clock-choice.js";
import { segmented, stepper, toggle } from "../../../ui/controls.js";
import { fill, h } from "../../../ui/dom.js";
import { notice } from "../../../ui/states.js";
import { duration } from "../wording.js";
import { payoutsLine } from "./details.js";
import { Draft } from "./draft.js";
import { numberRows } from "./number-rows.js";
import { factsOf, partOf, stakesLine } from "./wording.js";

const MOST_ENTRANTS = 200;
const MOST_LEVELS = 100;
const LENGTHS = [20, 60, 120, 180, 240];

/** The settings that are one whole number. `unit` is how many of theirs make one on screen. */
const COUNTS = {
  stack: { min: 2, max: 10 ** 8, step: 1000, unit: 1 },
  level_seconds: { min: 1, max: 1440, unit: 60 },
  table_size: { min: 2, max: MOST_ENTRANTS, unit: 1 },
  break_every: { min: 0, max: MOST_LEVELS, unit: 1 },
  break_seconds: { min: 1, max: 1440, unit: 60 },
  late_entry_levels: { min: 0, max: MOST_LEVELS, unit: 1 },
  rebuys: { min: 0, max: 100, unit: 1 },
  rebuy_levels: { min: 1, max: MOST_LEVELS, unit: 1 },
  fill_to: { min: 0, max: MOST_ENTRANTS, unit: 1 },
};

/** @param {string} name @param {Record<string, string | number>} [values] */
const words = (name, values) => t(`tournament.set_up.${name}`, values);

/**
 * What the server would refuse, in the reader's language.
 * @param {Settings} settings
 * @param {TournamentPart} part
 */
function faultIn({ levels, payouts }, part) {
  for (const [index, level] of levels.entries()) {
    const whole = Object.values(level).every((chips) => Number.isInteger(chips) && chips >= 0);
    const fault = whole ? part.faultIn(level, levels[index - 1]) : words("fault.whole");
    if (fault) return words("fault.level", { level: index + 1, fault });
  }
  /** @type {number[]} */
  const points = payouts ?? [];
  const place = points.findIndex((each, index) => !(each >= 0) || each > points[index - 1]) + 1;
  return place ? words("fault.payout", { place }) : null;
}

/**
 * @param {Draft} draft
 * @param {() => void} redraw
 */
function payoutFields(draft, redraw) {
  /** @param {number[] | null} payouts */
  function choose(payouts) {
    draft.choose({ payouts });
    redraw();
  }
  const rows = numberRows({
    heading: t("competition.place"),
    columns: [{ name: "points", label: t("tournament.points") }],
    most: MOST_ENTRANTS,
    after: (last) => last,
    onChange: (edited) => choose(edited.map(({ points }) => points)),
  });
  const show = () =>
    rows.show((draft.settings.payouts ?? []).map((/** @type {number} */ points) => ({ points })));
  const own = toggle({
    label: words("payouts"),
    hint: words("payouts.hint"),
    value: Boolean(draft.settings.payouts?.length),
    onChange(on) {
      choose(on ? draft.proposal.payouts : null);
      show();
    },
  });
  show();
  return { own, rows };
}

/**
 * @param {Wish} wish
 * @returns {Promise<Form>}
 */
export default async function tournamentForm(wish) {
  const [draft, part] = [new Draft(wish), partOf(wish.game)];
  await draft.settle();

  /** @param {Settings} [settings] */
  async function change(settings = {}) {
    draft.choose(settings);
    await draft.reconsider();
    if (!draft.ownLevels) levels.show(draft.settings.levels);
    for (const [name, { unit }] of Object.entries(COUNTS)) {
      const control = counts[name];
      if (!control.element.querySelector("input:focus")) control.value = draft.settings[name] / unit;
    }
    redraw();
  }

  const people = stepper({
    label: words("people"),
    min: 2,
    max: MOST_ENTRANTS,
    value: draft.people,
    onChange(value) {
      draft.people = value;
      return change();
    },
  });
  const minutes = segmented({
    label: words("minutes"),
    value: draft.minutes,
    options: LENGTHS.map((value) => ({ value, label: duration(value * 60) })),
    onChange(value) {
      draft.minutes = value;
      return change();
    },
  });
  const counts = Object.fromEntries(
    Object.entries(COUNTS).map(([name, { unit, ...bounds }]) => [
      name,
      stepper({
        ...bounds,
        ...(name === "table_size" && { max: part.seats }),
        label: words(name),
        hint: bounds.min === 0 ? words(`${name}.hint`) : undefined,
        value: draft.settings[name] / unit,
        onChange: (value) => change({ [name]: value * unit }),
      }),
    ]),
  );
  const levels = numberRows({
    heading: words("level"),
    columns: part.columns(),
    most: MOST_LEVELS,
    after: (last) => Object.fromEntries(Object.entries(last).map(([name, chips]) => [name, chips * 2])),
    onChange(edited) {
      draft.choose({ levels: edited });
      redraw();
    },
  });
  const clock = clockChoice(draft.settings.turn_seconds, { optional: false });
  const options = part.options(draft.settings, change);
  const payouts = payoutFields(draft, redraw);
  const summary = h("div", { class: "stack proposal", role: "status" });
  function proposeAgain() {
    draft.forget("levels", "level_seconds");
    return change();
  }
  const kept = notice([
    h("p", {}, words("kept")),
    button({ label: words("propose"), onClick: proposeAgain }),
  ]);

  function redraw() {
    const { settings, proposal, ownLevels } = draft;
    const fault = faultIn(settings, part);
    const stakes = stakesLine(wish.game, proposal.settings.levels[proposal.last_level - 1]);
    const points = payoutsLine(settings.payouts ?? proposal.payouts);
    const lines = [
      ...factsOf(settings, wish.game),
      points && t("tournament.fact.points", { points }),
      !ownLevels &&
        words("ends", {
          level: proposal.last_level,
          stakes,
          length: duration(Math.max(1, Math.round(proposal.minutes / 5)) * 300),
        }),
    ];
    const facts = lines.map((line) => line && h("li", {}, line));
    fill(summary, fault ? h("p", {}, fault) : h("ul", { class: "competition-facts" }, facts));
    // The length would do nothing to such a schedule, so the way to a new one takes its place.
    [kept.hidden, minutes.element.hidden] = [!ownLevels, ownLevels];
    counts.break_seconds.element.hidden = !settings.break_every;
    counts.rebuy_levels.element.hidden = !settings.rebuys;
    payouts.rows.element.hidden = !payouts.own.value;
  }
  levels.show(draft.settings.levels);
  redraw();

  const { stack, level_seconds, ...rest } = counts;
  const schedule = h("div", { class: "stack" }, stack.element, level_seconds.element, levels.element);
  return {
    main: [
      people.element,
      minutes.element,
      kept,
      summary,
      h("details", {}, h("summary", {}, words("edit")), schedule),
    ],
    more: [
      ...Object.values(rest).map(({ element }) => element),
      options,
      clock.element,
      payouts.own.element,
      payouts.rows.element,
    ],
    async settings(solo) {
      await draft.settle();
      const fault = faultIn(draft.settings, part);
      if (fault) throw new Problem(422, { code: "set_up", fault });
      return { ...draft.settings, turn_seconds: clock.value, ...(solo && { fill_to: draft.people }) };
    },
  };
}
