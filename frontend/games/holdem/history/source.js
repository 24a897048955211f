/** Where a hand history comes from: pasted, chosen, dropped, or the example. */

import { t } from "../../../base/i18n.js";
import { button } from "../../../ui/button.js";
import { textField } from "../../../ui/controls.js";
import { h } from "../../../ui/dom.js";

const EXAMPLE = `variant = "NT"
antes = [0, 0, 0, 0]
blinds_or_straddles = [10, 20, 0, 0]
min_bet = 20
starting_stacks = [1800, 640, 2300, 2000]
players = ["Ana", "Bo", "Cleo", "Dani"]
actions = [
  "d dh p1 AhKh", "d dh p2 6s6c", "d dh p3 QsQd", "d dh p4 ????",
  "p3 cbr 60", "p4 f", "p1 cbr 200", "p2 cc", "p3 cc",
  "d db Jh6h2c", "p1 cbr 300", "p2 cbr 440", "p3 cbr 2100", "p1 cc",
  "p3 sm QsQd", "p1 sm AhKh", "p2 sm 6s6c", "d db 9d", "d db As",
]
`;

/** @param {(file: Blob) => Promise<unknown>} open */
export function createSource(open) {
  const pasted = textField({
    label: t("holdem.history.paste"),
    value: "",
    rows: matchMedia("(height < 700px)").matches ? 3 : 8, // So that the buttons are on a phone's screen.
    attributes: {
      spellcheck: "false",
      autocapitalize: "off",
      placeholder: EXAMPLE.split("\n", 4).join("\n"),
    },
  });
  const picker = h("input", { type: "file", hidden: true });

  /** A file goes as it was saved: the server knows its encodings. @param {Blob | string} content */
  const send = (content) => open(new Blob([content], { type: "text/plain" }));

  picker.addEventListener("change", async () => {
    if (picker.files?.[0]) await send(picker.files[0]);
    picker.value = "";
  });

  const buttons = [
    button({
      label: t("holdem.history.replay"),
      icon: "play",
      tone: "primary",
      onClick: () => (pasted.value.trim() ? send(pasted.value) : pasted.input.focus()),
    }),
    button({ label: t("holdem.history.open"), icon: "upload", onClick: () => picker.click() }),
    button({
      label: t("holdem.history.example"),
      icon: "cards",
      tone: "quiet",
      onClick() {
        pasted.value = EXAMPLE;
        return send(EXAMPLE);
      },
    }),
  ];
  const element = h(
    "details",
    { class: "panel holdem-source", open: true },
    h("summary", {}, t("holdem.history.source")),
    h(
      "div",
      { class: "stack" },
      pasted.element,
      h("div", { class: "row" }, buttons, picker),
      h("small", { class: "muted" }, t("holdem.history.about")),
    ),
  );
  element.addEventListener("dragover", (event) => event.preventDefault());
  element.addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    send(file);
  });

  return { element, fold: () => element.removeAttribute("open") };
}
