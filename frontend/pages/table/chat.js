/** A shared table's chat. On a phone it opens as a sheet, from a button that counts what is unread. */

/** @import { LiveTable } from "./live-table.js" */
import { announce } from "../../base/announce.js";
import { api, isProblem } from "../../base/api.js";
import { t } from "../../base/i18n.js";
import { currentPlayer } from "../../shell/player.js";
import { policyChanges } from "../../shell/policy.js";
import { button } from "../../ui/button.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { playSound } from "../../ui/sound.js";
import { toast } from "../../ui/toast.js";
import { aboutButton, companyButton, muteChanges } from "./about.js";
import { keptFrom, passwordNeeded } from "./guests.js";
import { LINES_KEPT, scroller } from "./log.js";

/** @typedef {{ version: number, player_id: string, name: string, text: string }} ChatLine */

const MAX_LENGTH = 300;

/** @param {LiveTable} table */
function composer(table) {
  const input = h("input", {
    type: "text",
    maxlength: MAX_LENGTH,
    autocomplete: "off",
    enterkeyhint: "send",
    placeholder: t("chat.placeholder"),
    "aria-label": t("chat.message"),
  });
  /** @param {SubmitEvent} event */
  async function send(event) {
    event.preventDefault();
    const text = input.value.trim();
    if (!text) return;
    input.value = "";
    await api.post(`${table.path}/chat`, { text }).catch((error) => {
      input.value ||= text;
      throw error;
    });
  }
  const sending = button({ label: t("chat.send"), icon: "send", iconOnly: true, submit: true });
  return h("form", { class: "composer", onsubmit: send }, input, sending);
}

/** The way to say something, or why there is none. @param {LiveTable} table */
function chatFoot(table) {
  const parts = {
    open: composer(table),
    off: h("p", { class: "muted" }, t("error.chat_off")),
    guest: passwordNeeded("error.guest_cannot_chat"),
  };
  function follow() {
    const { chat, listed } = table.feed.latest;
    const state = !chat ? "off" : listed && keptFrom("guests_chat_at_listed") ? "guest" : "open";
    for (const [name, part] of Object.entries(parts)) part.hidden = name !== state;
  }
  follow();
  table.on("heard", follow);
  policyChanges.addEventListener("change", follow, { signal: table.signal });
  return h("div", { class: "chat-foot" }, h("div", {}, Object.values(parts)), companyButton(table));
}

/** Tab stops at the last line's button only, and the arrows reach the rest. @param {KeyboardEvent} event */
function stepBetweenLines(event) {
  const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  if (!step) return;
  event.preventDefault();
  const buttons = [.../** @type {HTMLElement} */ (event.currentTarget).querySelectorAll("button")];
  buttons[buttons.indexOf(/** @type {HTMLButtonElement} */ (event.target)) + step]?.focus();
}

/** @param {LiveTable} table */
export function tableChat(table) {
  const lines = scroller(t("chat.title"), t("chat.empty"));
  const body = h("div", { class: "chat" }, lines.element, chatFoot(table));
  lines.list.addEventListener("keydown", stepBetweenLines);
  const heading = h("h2", { class: "eyebrow" }, t("chat.title"));
  const panel = h("section", { class: "panel talk", "aria-label": t("chat.title") }, heading, body);
  const opener = button({
    label: t("chat.title"),
    icon: "chat",
    iconOnly: true,
    tone: "quiet",
    onClick: openSheet,
  });
  opener.classList.add("chat-opener");
  let newest = -1;
  let reading = Promise.resolve();

  function openSheet() {
    delete opener.dataset.unread;
    openDialog({ title: t("chat.title"), body }).addEventListener("close", () => panel.append(body));
  }

  /** @param {ChatLine} line */
  function point({ player_id, name, text }) {
    if (player_id === currentPlayer()?.id) return;
    playSound("chat");
    const outOfSight = opener.offsetParent !== null && panel.contains(body);
    if (outOfSight) opener.dataset.unread = `${Number(opener.dataset.unread ?? 0) + 1}`;
    (outOfSight ? toast : announce)(`${name}: ${text}`);
  }

  /** @param {ChatLine} line */
  function add(line) {
    const about = aboutButton(table, line, line);
    const said = h("span", {}, h("bdi", { class: "speaker" }, line.name), " ", h("bdi", {}, line.text));
    if (about) lines.list.querySelector(".about:not([tabindex])")?.setAttribute("tabindex", "-1");
    lines.add(h("li", {}, said, about));
  }

  /** @param {"posted" | "changed" | "opened"} why After a change, lines may have gone or come back. */
  async function fetchLines(why) {
    const afresh = why !== "posted";
    try {
      const query = { limit: why === "changed" ? LINES_KEPT : null };
      /** @type {{ items: ChatLine[] }} */
      const { items } = await api.get(`${table.path}/chat`, { query, signal: table.signal });
      if (afresh) lines.list.replaceChildren();
      for (const line of items.toReversed()) {
        const isNew = line.version > newest;
        if (isNew || afresh) add(line);
        if (isNew && !afresh) point(line);
        newest = Math.max(newest, line.version);
      }
    } catch (error) {
      if (!isProblem(error) && !table.signal.aborted) throw error;
    }
  }

  /** One at a time, or a late reply could bring a deleted line back. @type {typeof fetchLines} */
  function read(why) {
    reading = reading.then(() => fetchLines(why));
    return reading;
  }

  read("opened");
  table.on("heard", ({ events }) => {
    if (events.some(({ type }) => type === "chat_posted")) read("posted");
    if (events.some(({ type }) => type === "chat_changed")) read("changed");
  });
  muteChanges.addEventListener("change", () => read("changed"), { signal: table.signal });
  return { panel, opener };
}
