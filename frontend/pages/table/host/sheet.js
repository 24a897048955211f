/** The host's controls, in three parts: the table, the next round, and the people. */

/** @import { LiveTable } from "../live-table.js" */
import { api } from "../../../base/api.js";
import { t } from "../../../base/i18n.js";
import { button } from "../../../ui/button.js";
import { segmented, textField } from "../../../ui/controls.js";
import { confirmDialog, openDialog } from "../../../ui/dialog.js";
import { fill, h } from "../../../ui/dom.js";
import { refusalSlot } from "../../../ui/refusal.js";
import { toast } from "../../../ui/toast.js";
import { canDirect, change, endNight } from "../commands.js";
import { listingSwitch, openInvite, tableSwitch } from "../invite.js";
import { peoplePart } from "./people.js";
import { termsPart } from "./terms.js";

const MAX_TITLE_LENGTH = 80;

/** @param {LiveTable} table */
function titleForm(table) {
  const title = textField({
    label: t("host.title"),
    value: table.shown.title ?? "",
    attributes: { maxlength: MAX_TITLE_LENGTH, placeholder: t("host.title.example"), autocomplete: "off" },
  });
  const refusal = refusalSlot();
  /** @param {SubmitEvent} event */
  function save(event) {
    event.preventDefault();
    refusal.attempt(async () => {
      await change(table, { title: title.value });
      toast(t("host.title.saved"), "good");
    });
  }
  const saving = button({ label: t("players.save_name"), submit: true });
  return [h("form", { class: "host-title", onsubmit: save }, title.element, saving), refusal.element];
}

/** @param {LiveTable} table */
async function replaceInvite(table) {
  const [title, text, confirm] = ["title", "text", "confirm"].map((part) => t(`host.invite.${part}`));
  if (await confirmDialog({ title, text, confirm }))
    openInvite(table, await api.post(`${table.path}/invite`));
}

/**
 * @param {LiveTable} table
 * @param {() => void} close
 */
function tablePart(table, close) {
  const { status, paused, ending } = table.shown;
  /** @param {() => unknown} command */
  const closing = (command) => () => {
    close();
    return command();
  };
  const playing = status === "playing" && !ending;
  return [
    h(
      "div",
      { class: "host-commands" },
      playing &&
        button({
          label: t(paused ? "table.resume" : "table.pause"),
          icon: paused ? "play" : "pause",
          onClick: closing(() => change(table, { paused: !paused })),
        }),
      !table.shown.club_id &&
        button({ label: t("host.invite"), icon: "link", onClick: closing(() => replaceInvite(table)) }),
    ),
    tableSwitch(table, "locked", t("host.locked"), t("host.locked.hint")),
    tableSwitch(table, "chat", t("chat.title"), t("host.chat.hint")),
    titleForm(table),
    listingSwitch(table),
    // An organiser also clears away a table that nobody came to.
    (playing || (status === "waiting" && Boolean(table.shown.club_id))) &&
      button({ label: t("table.end"), icon: "flag", onClick: closing(() => endNight(table)) }),
  ];
}

/** @param {LiveTable} table */
export function openHostSheet(table) {
  const close = () => dialog.close();
  const parts = { table: tablePart, terms: termsPart, people: peoplePart };
  const content = h("div", { class: "stack" }, tablePart(table, close));
  const tabs = segmented({
    label: t("host.controls"),
    hideLabel: true,
    value: "table",
    options: Object.keys(parts).map((value) => ({ value, label: t(`host.part.${value}`) })),
    onChange: (part) => fill(content, parts[/** @type {keyof typeof parts} */ (part)](table, close)),
  });
  /** @type {HTMLDialogElement} */
  const dialog = openDialog({
    title: t("host.controls"),
    body: h("div", { class: "stack host-sheet" }, tabs.element, content),
  });
  table.on("shown", (session) => canDirect(session) || close());
}
