/** The director's controls, in a sheet that opens over the competition's page or over a table. */

/** @import { Format } from "./contract.js" */
/** @import { LiveCompetition } from "./live-competition.js" */
/** @import { Competition, Standing } from "./types.js" */
import { hasString, t } from "../../base/i18n.js";
import { currentPlayer } from "../../shell/player.js";
import { button, linkButton } from "../../ui/button.js";
import { segmented, textField } from "../../ui/controls.js";
import { confirmDialog, openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { toast } from "../../ui/toast.js";
import { openSeatLink } from "./seat-link.js";
import { entrant } from "./standings.js";

export const MAX_TITLE_LENGTH = 80;

/** @param {LiveCompetition} live */
export const pauseButton = (live) =>
  button({
    label: t(live.latest.paused ? "director.resume" : "director.pause"),
    icon: live.latest.paused ? "play" : "pause",
    tone: "primary",
    key: "p",
    onClick: () => live.send("patch", "", { paused: !live.latest.paused }),
  });

/** @param {LiveCompetition} live */
function endButton(live) {
  const { status, format } = live.latest;
  const key = status === "waiting" ? "director.call_off" : "director.end";
  const text = t(status === "waiting" ? "director.call_off.text" : `${format}.end.text`);
  async function onClick() {
    if (await confirmDialog({ title: t(`${key}.title`), text, confirm: t(key), danger: true }))
      await live.send("post", "/end");
  }
  return button({ label: t(key), icon: "flag", onClick });
}

/** @param {LiveCompetition} live */
function titleField(live) {
  const attributes = { maxlength: MAX_TITLE_LENGTH, enterkeyhint: "done" };
  /** @param {string} title */
  async function onChange(title) {
    await live.send("patch", "", { title: title.trim() || null });
    toast(t("director.title_saved"), "good");
  }
  return textField({ label: t("competition.title"), value: live.latest.title ?? "", attributes, onChange })
    .element;
}

/**
 * @param {LiveCompetition} live
 * @param {Standing} standing
 */
function openEntrant(live, { player: { id, name, kind } }) {
  const started = live.latest.status !== "waiting";
  const own = `${live.latest.format}.remove.text`;
  const playing = hasString(own) ? own : "director.remove.playing";
  const other = id !== currentPlayer()?.id;
  /** @param {string} key @param {string} text @param {() => Promise<void>} work */
  const sure = async (key, text, work) =>
    (await confirmDialog({ title: t(`${key}.title`, { name }), text, confirm: t(key), danger: true })) &&
    work();
  /** @param {string} key @param {string} icon @param {() => Promise<unknown>} work */
  const item = (key, icon, work) =>
    button({ label: t(key), icon, tone: "quiet", onClick: () => work().then(() => dialog.close()) });
  const items = [
    started && item("director.seat_link", "link", () => openSeatLink(live, { id, name })),
    other &&
      kind === "person" &&
      item("director.hand_over", "crown", () =>
        sure("director.hand_over", t("director.hand_over.text"), () =>
          live.send("patch", "", { director: id }),
        ),
      ),
    other &&
      item("director.remove", "trash", () =>
        sure("director.remove", t(started ? playing : "director.remove.waiting"), () =>
          live.send("delete", `/entries/${id}`),
        ),
      ),
  ];
  /** @type {HTMLDialogElement} */
  const dialog = openDialog({ title: name, body: h("div", { class: "menu" }, items) });
}

/** By name, so that no row moves from under a finger when the chips do. @param {Competition} competition */
const manageable = ({ standings, status, you }) =>
  standings
    .filter(({ player, status }) => player.id && (status === "in" || status === "out"))
    .filter((standing) => status !== "waiting" || !you || standing !== standings[you.standing])
    .sort((one, other) => one.player.name.localeCompare(other.player.name));

/**
 * @param {LiveCompetition} live
 * @param {AbortSignal} signal
 */
function people(live, signal) {
  /** @param {Standing} standing */
  const row = (standing) =>
    h(
      "li",
      {},
      entrant(standing),
      standing.table && h("small", { class: "muted" }, t("competition.table", { number: standing.table })),
      button({
        label: t("director.manage", { name: standing.player.name }),
        icon: "more",
        iconOnly: true,
        onClick: () => openEntrant(live, standing),
      }),
    );
  return live.part(
    (competition) => manageable(competition).map(({ player, table }) => [player, table]),
    (competition) =>
      manageable(competition).length > 0
        ? h("ul", { class: "director-people" }, manageable(competition).map(row))
        : h("p", { class: "muted" }, t("director.nobody")),
    signal,
  );
}

/**
 * @param {LiveCompetition} live
 * @param {Format} format
 */
export function openDirector(live, format) {
  const open = new AbortController();
  const { signal } = open;
  const settings = { label: t("director.settings"), icon: "edit", href: `${live.path}/set-up` };
  const play = live.part(
    ({ status }) => status,
    ({ status }, drawing) =>
      [
        status === "waiting"
          ? linkButton(settings)
          : [
              live.part(
                ({ paused }) => paused,
                () => pauseButton(live),
                drawing,
              ),
              h("div", { class: "stack" }, format.controls(live, drawing)),
            ],
        [titleField(live), endButton(live)],
      ].flat(),
    signal,
  );
  const parts = { play: h("div", { class: "stack" }, play), people: h("div", {}, people(live, signal)) };
  /** @param {string} chosen */
  function show(chosen) {
    for (const [name, part] of Object.entries(parts)) part.hidden = name !== chosen;
  }
  const tabs = segmented({
    label: t("director.controls"),
    hideLabel: true,
    value: "play",
    options: Object.keys(parts).map((value) => ({ value, label: t(`director.part.${value}`) })),
    onChange: show,
  });
  show("play");
  const body = h("div", { class: "stack" }, tabs.element, Object.values(parts));
  const dialog = openDialog({ title: t("director.controls"), body });
  dialog.addEventListener("close", () => open.abort());
  live.watch(({ directing, ending }) => (!directing || ending) && dialog.close(), signal);
}
