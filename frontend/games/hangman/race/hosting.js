/** What the host of a race can do. Locking, the chat and the clock are any host's, in the table's own sheet. */

/** @import { Session } from "../../../base/api-types.js" */
/** @import { TableParts } from "../../../shell/types.js" */
/** @import { Move } from "../../../ui/action-bar.js" */
/** @import { NamedRacer } from "./types.js" */
import { api } from "../../../base/api.js";
import { t } from "../../../base/i18n.js";
import { currentPlayer, MAX_NAME_LENGTH } from "../../../shell/player.js";
import { navigate } from "../../../shell/router.js";
import { button } from "../../../ui/button.js";
import { textField } from "../../../ui/controls.js";
import { confirmDialog, openDialog } from "../../../ui/dialog.js";
import { fill, h } from "../../../ui/dom.js";
import { refusalSlot } from "../../../ui/refusal.js";
import { guardSecondTap } from "../../../ui/second-tap.js";
import { phaseOf, racersOf } from "./reading.js";

/** @param {string} id @param {number} seat @param {string} name @param {() => unknown} done */
export function renameForm(id, seat, name, done) {
  const field = textField({
    label: t("race.name"),
    value: name,
    attributes: { required: true, maxlength: MAX_NAME_LENGTH, autocomplete: "off" },
  });
  const refusal = refusalSlot();
  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    refusal.attempt(async () => {
      await api.patch(`hangman/races/${id}/racers/${seat}`, { name: field.value });
      done();
    });
  }
  const save = button({ label: t("race.rename"), tone: "primary", submit: true });
  return h("form", { class: "stack", onsubmit }, field.element, refusal.element, save);
}

/** @param {Session} session @param {NamedRacer} racer */
function openRacer({ id, status }, { seat, name, mine }) {
  async function remove() {
    const wording = { title: t("race.remove.title", { name }), text: t("race.remove.text") };
    if (!(await confirmDialog({ ...wording, confirm: t("race.remove"), danger: true }))) return;
    await api.delete(`sessions/${id}/seats/${seat}`);
    dialog.close();
  }
  const dialog = openDialog({
    title: name,
    body: renameForm(id, seat, name, () => dialog.close()),
    actions:
      !mine && status !== "finished" && button({ label: t("race.remove"), icon: "trash", onClick: remove }),
  });
}

/** In alphabetical order, which gives away no place. @param {TableParts["table"]} table */
function openRacers(table) {
  const list = h("div", { class: "choice-tiles" });
  let drawn = "";
  function draw() {
    const racers = racersOf(table.shown).sort((one, other) => one.name.localeCompare(other.name));
    const names = JSON.stringify(racers.map(({ seat, name }) => [seat, name]));
    if (names === drawn || !dialog.open) return;
    drawn = names;
    const buttons = racers.map((each) =>
      button({ label: each.name, onClick: () => openRacer(table.shown, each) }),
    );
    fill(list, buttons.length > 0 ? buttons : t("race.nobody"));
  }
  const help = h("p", { class: "muted" }, t("race.racers.help"));
  const dialog = openDialog({
    title: t("race.racers"),
    body: h("div", { class: "stack" }, help, list),
    wide: true,
  });
  table.on("shown", draw);
  draw();
}

/** @param {Session} session */
async function end({ id, status }) {
  const text = t(status === "waiting" ? "race.end.waiting" : "race.end.text");
  const wording = { title: t("race.end.title"), text, confirm: t("race.end") };
  if (await confirmDialog({ ...wording, danger: true })) await api.post(`sessions/${id}/end`);
}

/** A club's other organisers share the controls, but not the rematch. @param {Session} session */
const mayRaceAgain = ({ closed_by_operator, seat, host_id }) =>
  !closed_by_operator && (seat !== null || host_id === currentPlayer()?.id);

/** Opens the next race on the same words, or joins it. @param {Session} session @returns {Move} */
export const againMove = ({ id, rematch }) => ({
  id: "again",
  label: t(rematch ? "race.again.join" : "race.again"),
  icon: "again",
  onClick: async () => navigate(`table/${(await api.post(`sessions/${id}/rematch`)).id}`),
});

/** @param {TableParts["table"]} table @returns {Move[]} */
export function hostMoves(table) {
  const session = table.shown;
  const { id, round, paused, seat, settings } = session;
  const phase = phaseOf(session);
  /** @type {(name: string, icon: string, key: string, onClick: () => unknown, more?: Partial<Move>) => Move} */
  const move = (name, icon, key, onClick, more) => ({
    id: name,
    label: t(`race.${name}`),
    icon,
    key: seat === null || key === "enter" ? key : undefined, // A host who races needs the letters.
    onClick,
    ...more,
  });
  const send =
    (/** @type {string} */ path, /** @type {object} */ body = {}) =>
    () =>
      guardSecondTap(api.post(path, body));
  const change = (/** @type {object} */ changes) => () =>
    guardSecondTap(api.patch(`sessions/${id}`, changes));
  const racers = move("racers", "users", "r", () => openRacers(table));
  const top = move(
    settings.top_five ? "show_all" : "show_top",
    "trophy",
    "t",
    change({ settings: { top_five: !settings.top_five } }),
  );
  const pause = move(
    paused ? "resume" : "pause",
    paused ? "play" : "pause",
    "p",
    change({ paused: !paused }),
  );
  const ending = move("end", "flag", "e", () => end(session));
  switch (phase) {
    case "waiting":
      return [
        move("start", "play", "enter", send(`sessions/${id}/start`), {
          tone: "primary",
          disabled: !session.can_start,
        }),
        racers,
        ending,
      ];
    case "between":
      return [
        move("next", "forward", "enter", send(`hangman/races/${id}/next`, { round }), { tone: "primary" }),
        ...(settings.auto_deal ? [pause] : []),
        top,
        racers,
        ending,
      ];
    case "finished":
      return [
        move("results", "chart", "enter", () => navigate(`hangman/races/${id}`), { tone: "primary" }),
        ...(mayRaceAgain(session) ? [againMove(session)] : []),
        racers,
      ];
    default:
      return [pause, move("skip", "last", "s", send(`hangman/races/${id}/skip`, { round })), racers, ending];
  }
}
