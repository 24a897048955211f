/** What a player can do about another: mute them, or report their name or a line of their chat. */

/** @import { Player } from "../../base/api-types.js" */
import { api } from "../../base/api.js";
import { t } from "../../base/i18n.js";
import { avatar } from "../../ui/avatar.js";
import { button, linkButton } from "../../ui/button.js";
import { openDialog } from "../../ui/dialog.js";
import { fill, h } from "../../ui/dom.js";
import { askReason } from "../../ui/reason.js";
import { toast } from "../../ui/toast.js";
import { currentPlayer, ensurePlayer } from "../player.js";

/** @typedef {{ player_id: string, name: string }} Person */
/** @typedef {{ session_id?: string, line?: { version: number, text: string }, onMute?: () => unknown }} Occasion */

async function mutedPlayers() {
  /** @type {Player[]} */
  const all = [];
  let cursor = null;
  while (currentPlayer()) {
    const { items, next } = await api.get("me/mutes", { query: { limit: 200, cursor } });
    all.push(...items);
    if (!next) break;
    cursor = /** @type {string} */ (next);
  }
  return all;
}

/**
 * @param {Person} person
 * @param {boolean} muted
 * @param {Occasion} occasion
 */
async function setMuted({ player_id }, muted, { onMute }) {
  await ensurePlayer();
  await (muted ? api.put : api.delete)(`me/mutes/${player_id}`);
  onMute?.();
}

/**
 * @param {string} title
 * @param {string} quote
 * @param {object} about
 */
async function report(title, quote, about) {
  const sent = await askReason({
    title,
    quote,
    text: t("report.hint"),
    label: t("report.reason"),
    confirm: t("report.send"),
    act: (reason) => ensurePlayer().then(() => api.post("reports", { ...about, reason })),
  });
  if (sent) toast(t("report.sent"), "good");
}

/**
 * @param {Person} person
 * @param {Occasion} occasion
 */
export async function aboutSheet(person, occasion) {
  const { player_id, name } = person;
  const { session_id, line } = occasion;
  const muted = (await mutedPlayers()).some(({ id }) => id === player_id);
  const verb = muted ? "unmute" : "mute";

  async function toggleMute() {
    await setMuted(person, !muted, occasion);
    dialog.close();
    toast(t(muted ? "report.now_heard" : "report.now_muted", { name }));
  }

  /** @param {string} label @param {string} quote @param {object} about */
  const reportButton = (label, quote, about) =>
    button({
      label,
      icon: "flag",
      tone: "quiet",
      onClick() {
        dialog.close();
        return report(label, quote, { session_id, ...about });
      },
    });

  const body = h(
    "div",
    { class: "menu about-player" },
    button({
      label: t(`report.${verb}`),
      detail: t(`report.${verb}.hint`),
      icon: "chat",
      tone: "quiet",
      onClick: toggleMute,
    }),
    line && reportButton(t("report.line"), line.text, { version: line.version }),
    reportButton(t("report.name"), name, { player_id }),
    currentPlayer()?.admin &&
      linkButton({
        href: `admin/players/${player_id}`,
        label: t("report.as_operator"),
        icon: "shield",
        tone: "quiet",
      }),
  );
  /** @type {HTMLDialogElement} */
  const dialog = openDialog({ title: name, body });
}

/**
 * @param {Person[]} company
 * @param {Occasion} occasion
 */
export async function mutedSheet(company, occasion) {
  const body = h("div", { class: "stack muted-players" });

  /** @param {Person} person @param {HTMLElement} action */
  const row = (person, action) => h("li", {}, avatar(person), h("bdi", {}, person.name), action);

  /** @param {Person} person */
  function companyRow(person) {
    const onClick = () =>
      aboutSheet(person, { ...occasion, onMute: () => Promise.all([draw(), occasion.onMute?.()]) });
    const label = t("chat.about", { name: person.name });
    return row(person, button({ label, icon: "flag", iconOnly: true, onClick }));
  }

  /** @param {Player} player */
  function mutedRow({ id, name }) {
    const person = { player_id: id, name };
    const onClick = () =>
      setMuted(person, false, occasion)
        .then(draw)
        .then(() => body.parentElement?.focus());
    const unmute = button({ label: t("report.unmute"), onClick });
    unmute.ariaLabel = t("report.unmute.name", { name });
    return row(person, unmute);
  }

  async function draw() {
    const muted = await mutedPlayers();
    /** @param {string} key */
    const heading = (key) => company.length > 0 && h("h3", { class: "eyebrow" }, t(key));
    fill(
      body,
      heading("report.at_table"),
      company.length > 0 && h("ul", {}, company.map(companyRow)),
      heading("report.muted"),
      muted.length > 0
        ? h("ul", {}, muted.map(mutedRow))
        : h("p", { class: "muted" }, t("report.muted.none")),
    );
  }

  await draw();
  openDialog({ title: t(company.length > 0 ? "report.open" : "report.muted"), body });
}
