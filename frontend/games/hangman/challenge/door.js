/** The way into a challenge, on a computer that pupils may take turns at. */

/** @import { Club, Player } from "../../../base/api-types.js" */
/** @import { Challenge } from "../types.js" */
import { api, isProblem } from "../../../base/api.js";
import { t } from "../../../base/i18n.js";
import { preference, setPreference } from "../../../base/preferences.js";
import { confirmParting, madeByReader } from "../../../shell/parting.js";
import { ensurePlayer, MAX_NAME_LENGTH, setPlayer } from "../../../shell/player.js";
import { navigate, refresh } from "../../../shell/router.js";
import { button } from "../../../ui/button.js";
import { textField } from "../../../ui/controls.js";
import { openDialog } from "../../../ui/dialog.js";
import { h } from "../../../ui/dom.js";
import { refusalSlot } from "../../../ui/refusal.js";
import { pictureChoice } from "../picture.js";
import { forgetDrafts } from "../words/draft.js";

const LAST_TYPED = "hangman.entrant";

/** A pupil whose name some account has reserved plays under a made-up one. @param {Player} player */
function knownAs(player) {
  const last = preference(LAST_TYPED, { id: "", name: "", as: "" });
  return last.id === player.id && last.as === player.name ? last.name : player.name;
}

/** Begins the reader's try, or goes back to it. @param {string} id @param {string} [name] */
export async function enter(id, name) {
  await ensurePlayer();
  const session = await api.post(`challenges/${id}/sessions`, { name });
  /** @type {Player} */
  const player = await api.get("me");
  setPlayer(player);
  if (name) setPreference(LAST_TYPED, { id: player.id, name, as: player.name });
  await navigate(`table/${session.id}`);
}

async function forgetPlayer() {
  await api.post("logout").catch((error) => isProblem(error, 401) || Promise.reject(error));
  setPreference(LAST_TYPED, null);
  forgetDrafts();
  setPlayer(null);
}

/** @param {Player} player @param {boolean} [unfinished] Whether they have a try with words left. */
function confirmHandOver(player, unfinished) {
  const kind = player.has_password ? "account" : unfinished ? "unfinished" : "text";
  return confirmParting(player, {
    title: t("hangman.challenge.hand_over"),
    text: t(`hangman.challenge.hand_over.${kind}`, { name: knownAs(player) }),
    confirm: t("hangman.challenge.next_pupil"),
  });
}

/** @param {Player} player @param {boolean} [unfinished] */
export async function handOver(player, unfinished) {
  if (!(await confirmHandOver(player, unfinished))) return;
  await forgetPlayer();
  await refresh(true);
}

/** "same", "other", or "" if it is closed. @param {string} known @param {string} typed @returns {Promise<string>} */
function askWho(known, typed) {
  const answer = (/** @type {string} */ who, /** @type {"primary" | "plain"} */ tone) =>
    button({
      label: t(`hangman.challenge.who.${who}`, { name: known }),
      tone,
      onClick: () => dialog.close(who),
    });
  const other = answer("other", "primary");
  const dialog = openDialog({
    title: t("hangman.challenge.not_you"),
    body: h("p", {}, t("hangman.challenge.who", { known, typed })),
    actions: [answer("same", "plain"), other],
  });
  other.focus();
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue)));
}

/** A member goes by their name in the club. @param {Challenge} challenge @param {Club} club */
export function membersEntry({ id }, club) {
  const refusal = refusalSlot();
  const onClick = () => refusal.attempt(() => enter(id));
  return [
    h("h2", {}, t("hangman.challenge.as", { name: club.you.player.name })),
    refusal.element,
    button({ label: t("hangman.challenge.start"), tone: "primary", key: "enter", onClick }),
    pictureChoice(),
  ];
}

/** @param {Challenge} challenge @param {Player | null} player */
export function entryForm({ id, mine }, player) {
  const known = player ? knownAs(player) : "";
  const name = textField({
    label: t("hangman.challenge.name"),
    hint: t(mine ? "hangman.challenge.name.maker" : "hangman.challenge.name.hint"),
    value: known,
    attributes: {
      required: true,
      maxlength: MAX_NAME_LENGTH,
      autofocus: true,
      autocomplete: "off",
      enterkeyhint: "go",
    },
  });
  const refusal = refusalSlot();
  let entering = false;

  async function start() {
    const typed = name.value.trim();
    if (player && !mine && typed.localeCompare(known, undefined, { sensitivity: "base" }) !== 0) {
      const who = await askWho(known, typed);
      if (!who) return;
      if (who === "other") {
        const losing = !player.has_password && (await madeByReader()).length > 0;
        if (losing && !(await confirmHandOver(player))) return;
        await forgetPlayer();
        player = null;
      }
    }
    await enter(id, typed);
  }

  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    if (entering) return;
    entering = true;
    await refusal.attempt(start).finally(() => {
      entering = false;
    });
  }

  const notYou = () => (player ? handOver(player) : refresh(true));
  return h(
    "form",
    { class: "stack", onsubmit },
    name.element,
    refusal.element,
    h(
      "div",
      { class: "row" },
      button({ label: t("hangman.challenge.start"), tone: "primary", submit: true }),
      player && !mine && button({ label: t("hangman.challenge.not_you"), icon: "user", onClick: notYou }),
    ),
    pictureChoice(),
  );
}
