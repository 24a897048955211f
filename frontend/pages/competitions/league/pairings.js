/** The grid of pairings, and the sheet that one of them opens. */

/** @import { LiveCompetition } from "../live-competition.js" */
/** @import { Competition, Pairing, Side } from "../types.js" */
import { t, worded } from "../../../base/i18n.js";
import { currentPlayer } from "../../../shell/player.js";
import { refresh } from "../../../shell/router.js";
import { button, linkButton } from "../../../ui/button.js";
import { confirmDialog, openDialog } from "../../../ui/dialog.js";
import { h } from "../../../ui/dom.js";
import { entrant } from "../standings.js";
import { watchingAddress } from "../wording.js";
import { nameAt, partOf, roundsPlayed, scoreIn, versus, withUnit } from "./wording.js";

/** @param {Competition} competition @param {string} id */
export const addressOf = ({ your_sessions }, id) =>
  your_sessions.includes(id) ? `table/${id}` : watchingAddress(id);

/** @param {Competition} competition @param {Side} side */
function sideRow(competition, { standing, score, low, high, forfeit }) {
  const { game, standings } = competition;
  const note = forfeit
    ? t(`league.forfeit.${forfeit}`)
    : low !== high && t("league.interval.from_to", { low: scoreIn(game, low), high: scoreIn(game, high) });
  return h(
    "li",
    {},
    entrant(standings[standing]),
    h("b", {}, score === null ? "–" : withUnit(game, score)),
    note && h("small", { class: "muted" }, note),
  );
}

/**
 * @param {LiveCompetition} live
 * @param {Pairing} pairing
 * @param {() => void} close
 */
function rulings(live, pairing, close) {
  const { status, ending, standings } = live.latest;
  const over = status === "finished";
  const pair = pairing.sides.map(({ standing }) => standings[standing]);
  /** @param {string} label @param {string} icon @param {string} text @param {() => Promise<void>} work */
  const ruling = (label, icon, text, work) =>
    button({
      label,
      icon,
      async onClick() {
        if (!(await confirmDialog({ title: label, text, confirm: label, danger: true }))) return;
        await work();
        close();
        if (over) await refresh(); // A finished page follows nothing.
      },
    });
  const replayable =
    pairing.status !== "waiting" &&
    (!ending || ending === "decided") &&
    pair.every((each) => each.status === "in");
  const removable = pair.filter(
    (each) => each.player.id && each.player.id !== currentPlayer()?.id && each.status !== "removed",
  );
  return [
    replayable &&
      ruling(t("league.replay"), "again", t(over ? "league.replay.reopens" : "league.replay.text"), () =>
        live.send("post", `/pairings/${pairing.number}/replay`),
      ),
    removable.map(({ player }) =>
      ruling(t("league.disqualify", { name: player.name }), "flag", t("league.remove.text"), () =>
        live.send("delete", `/entries/${player.id}`),
      ),
    ),
  ];
}

/** @param {LiveCompetition} live @param {number} number */
function openPairing(live, number) {
  const open = new AbortController();
  const pairingIn = (/** @type {Competition} */ { league }) => league.pairings[number - 1];
  const body = live.part(
    (competition) => [pairingIn(competition), competition.status],
    (competition) => {
      const pairing = pairingIn(competition);
      const { status, session_id, rounds, replays, sides } = pairing;
      const about = [
        t(`league.status.${status}`),
        session_id && roundsPlayed(competition, rounds),
        replays > 0 && t("league.replays", { count: replays }),
      ];
      return h(
        "div",
        { class: "stack" },
        h("p", { class: "muted" }, about.filter(Boolean).join(" · ")),
        h(
          "ul",
          { class: "league-sides" },
          sides.map((side) => sideRow(competition, side)),
        ),
        session_id &&
          linkButton({
            href: addressOf(competition, session_id),
            label: t(status === "playing" ? "league.watch" : "league.see_table"),
            icon: "eye",
            tone: status === "playing" ? "primary" : undefined,
          }),
        competition.directing && rulings(live, pairing, () => dialog.close()),
      );
    },
    open.signal,
  );
  /** @type {HTMLDialogElement} */
  const dialog = openDialog({ title: versus(live.latest, pairingIn(live.latest)), body });
  dialog.addEventListener("close", () => open.abort());
}

/**
 * @param {LiveCompetition} live
 * @param {Pairing} pairing
 * @param {number} seat Whose row it is in.
 */
function cell(live, { number, status, sides }, seat) {
  const [own, other] = [sides[seat], sides[1 - seat]];
  const score = scoreIn(live.latest.game, own.score);
  const names = { one: nameAt(live.latest, own), other: nameAt(live.latest, other) };
  const state = own.forfeit ? t(`league.forfeit.${own.forfeit}`) : t(`league.status.${status}`);
  return h(
    "button",
    {
      type: "button",
      class: `pairing-${number}-${seat}`, // By which it keeps the focus when the grid is drawn again.
      "data-status": status,
      "data-sign": Math.sign(own.score ?? 0),
      "aria-label": `${t("league.versus", names)}: ${score}, ${state}`,
      onclick: () => openPairing(live, number),
    },
    score,
    (own.forfeit || other.forfeit) && "*",
  );
}

/** @param {LiveCompetition} live */
function grid(live) {
  const { standings, league, you } = live.latest;
  const cells = standings.map(() => standings.map(() => h("td")));
  for (const pairing of league.pairings) {
    const [one, other] = pairing.sides.map(({ standing }) => standing);
    cells[one][other].append(cell(live, pairing, 0));
    cells[other][one].append(cell(live, pairing, 1));
  }
  const heads = standings.map(({ player }, index) =>
    h("th", { scope: "col", title: player.name }, index + 1),
  );
  const rows = standings.map((standing, index) => {
    const name = h("div", {}, h("small", {}, index + 1), entrant(standing));
    return h(
      "tr",
      { class: index === you?.standing ? "own" : null },
      h("th", { scope: "row" }, name),
      cells[index],
    );
  });
  return h(
    "table",
    { class: "league-grid", "aria-label": t("league.pairings") },
    h("thead", {}, h("tr", {}, h("td"), heads)),
    h("tbody", {}, rows),
  );
}

/** @param {LiveCompetition} live */
export const pairingsPanel = (live) =>
  h(
    "section",
    { class: "panel stack league-pairings" },
    h("h2", { class: "eyebrow" }, t("league.pairings")),
    h(
      "div",
      { class: "league-grid-frame" },
      live.part(
        ({ league, standings }) => [league.pairings, standings],
        () => grid(live),
      ),
    ),
    h("small", { class: "muted" }, t("league.pairings.key", { unit: worded(partOf(live.latest.game).unit) })),
  );
