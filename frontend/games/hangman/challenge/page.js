/** What a challenge's link opens: a name, a picture to choose, and the way in. Later, how it went. */

/** @import { Result, Session } from "../../../base/api-types.js" */
/** @import { Page } from "../../../shell/types.js" */
/** @import { Challenge } from "../types.js" */
import { api } from "../../../base/api.js";
import { t } from "../../../base/i18n.js";
import { currentPlayer, ensurePlayer, MAX_NAME_LENGTH, setPlayer } from "../../../shell/player.js";
import { navigate, refresh } from "../../../shell/router.js";
import { button, linkButton } from "../../../ui/button.js";
import { textField } from "../../../ui/controls.js";
import { confirmDialog } from "../../../ui/dialog.js";
import { h } from "../../../ui/dom.js";
import { icon } from "../../../ui/icons.js";
import { refusalSlot } from "../../../ui/refusal.js";
import { missesText } from "../describe.js";
import { pictureChoice } from "../picture.js";
import { poster } from "../poster.js";
import { titleOf } from "./mine.js";

/** @param {Challenge} challenge */
function entryForm({ id }) {
  const name = textField({
    label: t("hangman.challenge.name"),
    hint: t("hangman.challenge.name.hint"),
    value: currentPlayer()?.name ?? "",
    attributes: {
      required: true,
      maxlength: MAX_NAME_LENGTH,
      autofocus: true,
      autocomplete: "off",
      enterkeyhint: "go",
    },
  });
  const refusal = refusalSlot();
  async function enter() {
    await ensurePlayer(name.value);
    const session = await api.post(`challenges/${id}/sessions`, { name: name.value });
    setPlayer(await api.get("me"));
    await navigate(`table/${session.id}`);
  }
  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    return refusal.attempt(enter);
  }
  const start = button({ label: t("hangman.challenge.start"), tone: "primary", submit: true });
  return h("form", { class: "stack", onsubmit }, name.element, pictureChoice(), refusal.element, start);
}

/** @param {Result} round */
const roundLine = ({ outcome, detail }) =>
  h(
    "li",
    { class: outcome },
    icon(outcome === "won" ? "check" : "close"),
    h("b", {}, detail.word),
    h("small", {}, outcome === "won" ? missesText(detail.misses) : t("hangman.challenge.unsolved")),
  );

/** The reader's own try. @param {string} id @param {AbortSignal} signal */
async function progress(id, signal) {
  /** @type {[Session, { items: { result: Result }[] }]} */
  const [{ view, status, seats }, rounds] = await Promise.all([
    api.get(`sessions/${id}`, { signal }),
    api.get(`sessions/${id}/rounds`, { query: { limit: 100 }, signal }),
  ]);
  const values = { name: seats[0].name, solved: view.solved, number: view.number, total: view.total };
  const played = rounds.items.map(({ result }) => result).toReversed();
  const over = status === "finished";
  return [
    h("h2", {}, t(over ? "hangman.challenge.done" : "hangman.challenge.begun", values)),
    h("p", { class: "muted" }, t(over ? "hangman.result.challenge" : "hangman.progress", values)),
    !over &&
      linkButton({
        label: t("hangman.challenge.resume"),
        href: `table/${id}`,
        tone: "primary",
        key: "enter",
      }),
    played.length > 0 && h("ol", { class: "hm-rounds" }, played.map(roundLine)),
  ];
}

/** For a computer that pupils take turns at. */
async function handOver() {
  const name = currentPlayer()?.name ?? "";
  const confirm = t("hangman.challenge.hand_over");
  if (
    !(await confirmDialog({ title: confirm, text: t("hangman.challenge.hand_over.text", { name }), confirm }))
  )
    return;
  await api.post("logout");
  setPlayer(null);
  await refresh(true);
}

/** @type {Page} */
export default async function challengePage({ params, signal }) {
  /** @type {Challenge} */
  const challenge = await api.get(`challenges/${encodeURIComponent(params.id)}`, { signal });
  const { id, maker, mine, session_id, settings } = challenge;
  const wording = {
    eyebrow: t("hangman.challenge.from", { maker }),
    title: titleOf(challenge),
    text: t(`hangman.challenge.intro.${settings.language}`),
  };
  return h(
    "div",
    { class: "page hm-invitation" },
    poster(wording, signal),
    h(
      "div",
      { class: "panel stack" },
      session_id ? await progress(session_id, signal) : entryForm(challenge),
    ),
    mine && linkButton({ label: t("hangman.results.see"), icon: "chart", href: `hangman/challenges/${id}` }),
    !mine &&
      session_id &&
      button({ label: t("hangman.challenge.hand_over"), icon: "user", tone: "quiet", onClick: handOver }),
  );
}
