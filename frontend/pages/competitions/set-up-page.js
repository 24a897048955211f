/** Making a competition, or changing one before its start. The format brings the questions. */

/** @import { Page } from "../../shell/types.js" */
/** @import { Card, OwnCard } from "./types.js" */
import { api } from "../../base/api.js";
import { t, worded } from "../../base/i18n.js";
import { backToClub, readClub } from "../../shell/clubs.js";
import { entriesOf, entryOf, loadGame } from "../../shell/games.js";
import { currentPlayer, ensurePlayer, MAX_NAME_LENGTH } from "../../shell/player.js";
import { navigate } from "../../shell/router.js";
import { button, linkButton } from "../../ui/button.js";
import { segmented, textField, toggle } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { refusalSlot } from "../../ui/refusal.js";
import { loadingState, notice } from "../../ui/states.js";
import { MAX_TITLE_LENGTH } from "./director.js";
import { enterCompetition } from "./door.js";
import { loadFormat } from "./formats.js";
import { timeField } from "./time-field.js";
import { titleOf } from "./wording.js";

/**
 * The formats that a game is played in.
 * @param {string} game
 */
function formatsOf(game) {
  const { tournaments, league } = entryOf(game);
  return [tournaments && "tournament", league && "league"].filter((each) => typeof each === "string");
}

/**
 * @param {string} value
 * @param {string} game
 * @param {URLSearchParams} query
 */
const formatChoice = (value, game, query) =>
  segmented({
    label: t("competition.set_up.format"),
    hideLabel: true,
    value,
    options: formatsOf(game).map((each) => ({ value: each, label: t(`competition.format.${each}`) })),
    onChange(format) {
      const asked = new URLSearchParams({ ...Object.fromEntries(query), game, format });
      return navigate(`competitions/new?${asked}`, { replace: true });
    },
  }).element;

/**
 * Who plays, and under what name.
 * @param {(solo: boolean) => void} onChange
 * @param {boolean} asked Whether playing alone is on offer.
 * @param {boolean} named A club's member has a name already.
 */
function companyFields(onChange, asked, named) {
  const words = (/** @type {string} */ name) => t(`competition.set_up.${name}`);
  const solo = segmented({
    label: words("company"),
    hideLabel: true,
    tiles: true,
    value: false,
    onChange: follow,
    options: [
      { value: false, label: words("friends"), detail: words("friends.detail"), icon: "users" },
      { value: true, label: words("solo"), detail: words("solo.detail"), icon: "bot" },
    ],
  });
  const plays = toggle({ label: words("plays"), value: true, onChange: follow });
  const attributes = { maxlength: MAX_NAME_LENGTH, autocomplete: "nickname" };
  const name = textField({ label: words("name"), value: currentPlayer()?.name ?? "", attributes });
  solo.element.hidden = !asked;
  name.element.hidden = !named;
  function follow() {
    plays.element.hidden = solo.value;
    name.element.hidden = !named || solo.value || !plays.value;
    onChange(solo.value);
  }
  return { solo, plays, name };
}

/**
 * @param {string} format
 * @param {string} game
 * @returns {Promise<OwnCard | undefined>}
 */
async function lastDirected(format, game) {
  if (!currentPlayer()) return undefined;
  const { items } = await api.get("competitions", { query: { limit: 50 } });
  return items.find(
    (/** @type {OwnCard} */ each) => each.directing && each.format === format && each.game === game,
  );
}

/** @type {Page} */
export default async function setUpPage({ params, query, room, signal }) {
  const [changing, source] = [Boolean(params.id), params.id ?? query.get("copy")];
  /** @type {Card | null} */
  const from = source ? await api.get(`competitions/${encodeURIComponent(source)}`, { signal }) : null;
  if (from && changing && from.status !== "waiting") {
    navigate(`competitions/${from.id}`, { replace: true });
    return loadingState();
  }
  const club = changing ? null : query.get("club");
  const usual =
    entriesOf(room).find((each) => each.tournaments) ?? entriesOf(room).find((each) => each.league);
  const id = from?.game ?? query.get("game") ?? usual?.id ?? "";
  const format = from?.format ?? query.get("format") ?? formatsOf(id)[0];
  const [{ form: loadForm, waitsForEntrants }, game, last, ownClub] = await Promise.all([
    loadFormat(format),
    loadGame(id),
    from ? undefined : lastDirected(format, id),
    club ? readClub(club, signal) : null,
  ]);
  const form = await (await loadForm()).default({ id, game, from, signal });

  const attributes = { maxlength: MAX_TITLE_LENGTH, placeholder: t(`competition.format.${format}`) };
  const title = textField({ label: t("competition.title"), value: from?.title ?? "", attributes });
  const start = timeField("starts_at", changing ? (from?.starts_at ?? null) : null);
  const closes = waitsForEntrants
    ? timeField("closes_at", changing ? (from?.closes_at ?? null) : null)
    : null;
  const { solo, plays, name } = companyFields(
    (alone) => {
      start.element.hidden = title.element.hidden = alone;
      submit.querySelector(".label")?.replaceChildren(alone ? t("competition.start") : label);
    },
    !changing && !club && !waitsForEntrants,
    !club,
  );
  const refusal = refusalSlot();
  /** If entering is refused, the next try changes this one, and makes no second. */
  let made = changing ? from?.id : undefined;

  async function save() {
    const entry = { name: (!name.element.hidden && name.value.trim()) || undefined };
    const details = {
      title: title.value.trim() || null,
      starts_at: solo.value ? null : start.read(),
      closes_at: closes?.read(),
      settings: await form.settings(solo.value),
    };
    await ensurePlayer(entry.name);
    if (made) await api.patch(`competitions/${made}`, details);
    else made = (await api.post("competitions", { game: id, format, club, ...details })).id;
    if (!changing && (solo.value || plays.value)) await enterCompetition(`${made}`, entry);
    const [seated] = solo.value ? (await api.post(`competitions/${made}/start`)).your_sessions : [];
    await navigate(seated ? `table/${seated}` : `competitions/${made}`, { replace: true });
  }

  const label = t(`competition.set_up.${changing ? "save" : club ? "open" : "make"}`);
  const submit = button({ label, tone: "primary", key: "enter", onClick: () => refusal.attempt(save) });
  const copying = last && new URLSearchParams({ copy: last.id, ...(club && { club }) });
  const more = h(
    "details",
    {},
    h("summary", {}, t("competition.set_up.more")),
    h("div", { class: "stack" }, form.more, start.element, closes?.element),
  );
  // A refusal would otherwise outlive its cause.
  const oninput = () => refusal.element.toggleAttribute("hidden", true);
  return h(
    "div",
    { class: "page narrow competition competition-set-up", oninput },
    ownClub && backToClub(ownClub),
    h(
      "header",
      { class: "page-head" },
      h("h1", {}, t(changing ? "director.settings" : `${format}.set_up`)),
      h("p", {}, worded(entryOf(id).name)),
    ),
    !from && formatsOf(id).length > 1 && formatChoice(format, id, query),
    last &&
      h(
        "div",
        { class: "row" },
        linkButton({
          href: `competitions/new?${copying}`,
          label: t("competition.set_up.copy", { title: titleOf(last) }),
          icon: "copy",
        }),
        linkButton({ href: "competitions", label: t("competition.yours"), icon: "history", tone: "quiet" }),
      ),
    from && !changing && notice(t("competition.set_up.copied", { title: titleOf(from) })),
    h(
      "div",
      { class: "competition-columns" },
      h("section", { class: "panel stack" }, solo.element, form.main),
      h("section", { class: "panel stack" }, title.element, !changing && [plays.element, name.element], more),
    ),
    h("div", { class: "stack set-up-foot" }, refusal.element, submit),
  );
}
