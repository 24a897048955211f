/** Setting up a race, and the way back to the reader's earlier ones. */

/** @import { Session, Settings } from "../../../base/api-types.js" */
/** @import { Page } from "../../../shell/types.js" */
/** @import { SavedList } from "../types.js" */
import { api } from "../../../base/api.js";
import { loadAssets } from "../../../base/assets.js";
import { ago, language as readersLanguage, t } from "../../../base/i18n.js";
import { backToClub } from "../../../shell/clubs.js";
import { ensurePlayer, MAX_NAME_LENGTH, setPlayer } from "../../../shell/player.js";
import { button } from "../../../ui/button.js";
import { clockChoice } from "../../../ui/clock-choice.js";
import { segmented, select, stepper, textField, toggle } from "../../../ui/controls.js";
import { h } from "../../../ui/dom.js";
import { refusalSlot } from "../../../ui/refusal.js";
import { clubOrNone } from "../club.js";
import { categoryChoice, languageChoice } from "../words/choices.js";
import { listEditor } from "../words/editor.js";
import { openRace } from "./open.js";

/** @param {Session[]} races */
function earlier(races) {
  const rows = races.map(({ id, title, status, seats, updated_at }) => {
    const about = [t(`race.state.${status}`), t("race.arrived", { count: seats.length }), ago(updated_at)];
    const href = status === "finished" ? `hangman/races/${id}` : `table/${id}`;
    return h(
      "li",
      {},
      h("a", { href }, h("b", {}, title ?? t("hangman.race")), h("small", {}, about.join(" · "))),
    );
  });
  return h(
    "section",
    { class: "panel stack" },
    h("h2", {}, t("race.yours")),
    h("ul", { class: "hm-challenges" }, rows),
  );
}

/** @type {Page} */
export default async function setUpPage({ player, query, signal }) {
  /** @param {string} path @param {Record<string, string | number | boolean>} query @returns {Promise<any[]>} */
  const own = async (path, query) => (player ? (await api.get(path, { query, signal })).items : []);
  /** @type {[SavedList[], Session[], unknown]} */
  const [lists, tables] = await Promise.all([
    own("hangman/lists", { limit: 200 }),
    own("sessions", { game: "hangman", shared: true, limit: 20 }),
    loadAssets("games/hangman/race"),
  ]);
  const club = await clubOrNone(query.get("club"), signal);
  const races = tables.filter(
    ({ host_id, club_id }) => host_id === player?.id && (!club || club_id === club.id),
  );

  const seated = segmented({
    label: t("race.role"),
    value: false,
    tiles: true,
    options: [
      { value: false, icon: "users", label: t("race.role.host"), detail: t("race.role.host.detail") },
      { value: true, icon: "play", label: t("race.role.play"), detail: t("race.role.play.detail") },
    ],
  });
  const name = textField({
    label: t("race.own_name"),
    value: player?.name ?? "",
    attributes: { maxlength: MAX_NAME_LENGTH },
  });
  const sources = ["built_in", ...(lists.length > 0 ? ["saved"] : []), "own"];
  const source = segmented({
    label: t("hangman.source"),
    value: lists.length > 0 ? "saved" : "built_in",
    options: sources.map((value) => ({ value, label: t(`race.source.${value}`) })),
  });
  const saved = select({
    label: t("race.source.saved"),
    value: lists[0]?.id ?? "",
    options: lists.map(({ id, title, size }) => ({ value: id, label: `${title} (${size})` })),
  });
  const language = languageChoice(readersLanguage());
  const category = categoryChoice(null);
  const editor = listEditor("");
  const clock = clockChoice(60, { label: t("hangman.clock") });
  const whole = toggle({ label: t("race.whole_list"), value: true });
  const rounds = stepper({ label: t("race.rounds"), value: 10, min: 1, max: 200 });
  const shuffle = toggle({ label: t("race.shuffle"), value: false });
  const hints = toggle({ label: t("race.hints"), value: false });
  const topFive = toggle({ label: t("race.show_top"), hint: t("race.show_top.hint"), value: false });
  const title = textField({ label: t("race.set_up.title"), value: "", attributes: { maxlength: 80 } });
  const refusal = refusalSlot();

  function arrange() {
    const builtIn = source.value === "built_in";
    name.element.hidden = !seated.value || Boolean(player?.has_password || club);
    saved.element.hidden = source.value !== "saved";
    language.element.hidden = source.value === "saved";
    editor.element.hidden = source.value !== "own";
    category.element.hidden = !builtIn;
    whole.element.hidden = shuffle.element.hidden = builtIn;
    rounds.element.hidden = !builtIn && whole.value;
  }

  /** @returns {Promise<Settings>} */
  async function words() {
    if (source.value === "built_in") return { language: language.value, category: category.value };
    if (source.value === "own") return { language: language.value, words: await editor.playableText() };
    /** @type {SavedList} */
    const list = await api.get(`hangman/lists/${saved.value}`);
    return { language: list.language, words: list.text };
  }

  async function open() {
    const settings = {
      ...(await words()),
      rounds: rounds.element.hidden ? null : rounds.value,
      turn_seconds: clock.value,
      shuffle: shuffle.value,
      hints: hints.value,
      top_five: topFive.value,
    };
    const typed = name.element.hidden ? "" : name.value.trim();
    const known = await ensurePlayer(typed);
    if (typed && typed !== known.name) setPlayer(await api.patch("me", { name: typed }));
    const listTitle = source.value === "saved" ? lists.find(({ id }) => id === saved.value)?.title : "";
    await openRace(settings, {
      title: title.value.trim() || listTitle,
      seated: seated.value,
      club: club?.id,
    });
  }

  arrange();
  const elements = (/** @type {{ element: HTMLElement }[]} */ parts) => parts.map(({ element }) => element);
  return h(
    "div",
    { class: "page" },
    h(
      "header",
      { class: "page-head" },
      club && backToClub(club),
      h("h1", {}, t("hangman.race")),
      h("p", {}, t("race.how.same")),
    ),
    h(
      "div",
      { class: "hm-columns" },
      h(
        "section",
        { class: "panel stack", onchange: arrange },
        elements([seated, name, source, saved, language, editor]),
        h(
          "details",
          { class: "hm-fold" },
          h("summary", {}, t("hangman.options")),
          h(
            "div",
            { class: "stack" },
            elements([category, title, clock, whole, rounds, shuffle, hints, topFive]),
          ),
        ),
        refusal.element,
        button({
          label: t("race.open"),
          icon: "flag",
          tone: "primary",
          onClick: () => refusal.attempt(open),
        }),
      ),
      h(
        "div",
        { class: "stack" },
        races.length > 0 && earlier(races),
        h(
          "section",
          { class: "felt hm-offer stack" },
          h("h2", {}, t("race.how")),
          [club ? `join.${club.kind}` : "join", "ends", "points"].map((each) =>
            h("p", {}, t(`race.how.${each}`)),
          ),
        ),
      ),
    ),
  );
}
