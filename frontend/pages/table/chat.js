/** A shared table's chat. On a phone it opens as a sheet, from a button that counts what is unread. */

/** @import { LiveTable } from "./live-table.js" */
import { announce } from "../../base/announce.js";
import { api, isProblem } from "../../base/api.js";
import { t } from "../../base/i18n.js";
import { currentPlayer } from "../../shell/player.js";
import { button } from "../../ui/button.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { playSound } from "../../ui/sound.js";
import { toast } from "../../ui/toast.js";
import { scroller } from "./log.js";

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

/** @param {LiveTable} table */
export function tableChat(table) {
  const lines = scroller(t("chat.title"), t("chat.empty"));
  const [writing, closed] = [composer(table), h("p", { class: "muted" }, t("error.chat_off"))];
  const body = h("div", { class: "chat" }, lines.element, writing, closed);
  /** @param {{ chat: boolean }} session */
  function follow({ chat }) {
    writing.hidden = !chat;
    closed.hidden = chat;
  }
  follow(table.shown);
  table.on("heard", follow);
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

  /** @param {boolean} live Whether what is new has only just been said. */
  async function read(live) {
    try {
      /** @type {{ items: ChatLine[] }} */
      const { items } = await api.get(`${table.path}/chat`, { signal: table.signal });
      for (const line of items.toReversed()) {
        if (line.version <= newest) continue;
        newest = line.version;
        lines.add(h("li", {}, h("bdi", { class: "speaker" }, line.name), " ", h("bdi", {}, line.text)));
        if (live) point(line);
      }
    } catch (error) {
      if (!isProblem(error)) throw error;
    }
  }

  read(false);
  table.on("heard", ({ events }) => events.some(({ type }) => type === "chat_posted") && read(true));
  return { panel, opener };
}
