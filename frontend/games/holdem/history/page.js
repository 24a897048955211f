/** The hand history page: paste or open a file, choose a hand, and step through it on the table. */

/** @import { Visit } from "../../../shell/types.js" */
/** @import { Chosen, HandList, Replayed } from "./types.js" */
import { api, isProblem } from "../../../base/api.js";
import { loadAssets } from "../../../base/assets.js";
import { setMoneyDecimals, t } from "../../../base/i18n.js";
import { replayPlayer } from "../../../shell/replay/player.js";
import { setAddress } from "../../../shell/router.js";
import { button } from "../../../ui/button.js";
import { select } from "../../../ui/controls.js";
import { fill, h } from "../../../ui/dom.js";
import { notice } from "../../../ui/states.js";
import { keepFile, keptFile } from "./kept-file.js";
import { createList, ownerOf, PAGE } from "./list.js";
import { stepsInMoney } from "./money.js";
import { refusalOf } from "./refusals.js";
import { stepsWithRuns } from "./runs.js";
import { createSource } from "./source.js";

/** The table does not show these. @param {Replayed} replayed */
const cashOutsOf = ({ cash_outs, players }) =>
  cash_outs.flatMap((paid, seat) =>
    paid === null ? [] : t("holdem.history.cash_out", { name: players[seat], paid }),
  );

/** @param {Chosen} chosen */
function recordingOf({ replayed, seat }) {
  const steps = stepsInMoney(stepsWithRuns(replayed), replayed);
  const { view } = steps[steps.length - 1];
  const remarks = cashOutsOf(replayed).map((text) => ({ view, events: [{ type: "remark", text }] }));
  return {
    game: "holdem",
    seat,
    seats: replayed.players.map((name, seat) => ({ seat, name, kind: /** @type {const} */ ("person") })),
    steps: [...steps, ...remarks].map((step) => ({
      ...step,
      chips: step.view.seats.map(({ stack }) => stack),
    })),
  };
}

/** @param {Replayed} replayed */
const remarksOn = ({ notes, rake, starting_stacks }) => [
  ...notes.map((note) => t(`holdem.history.note.${note}`)),
  ...(rake ? [t("holdem.history.rake", { rake })] : []),
  ...(starting_stacks.includes(null) ? [t("holdem.history.unknown_stacks")] : []),
];

/**
 * What can be done with the hand on the table.
 * @param {Chosen} chosen
 * @param {(seat: number) => unknown} sitAt
 */
function toolsFor(chosen, sitAt) {
  const { known_seats, players } = chosen.replayed;
  const options = known_seats.map((seat) => ({ value: `${seat}`, label: players[seat] }));
  const onChange = (/** @type {string} */ seat) => sitAt(Number(seat));
  const label = t("holdem.history.seat");
  const onClick = async () => (await import("../review/uploaded.js")).openUploadedReview(chosen);
  return [
    options.length > 1 && select({ label, options, value: `${chosen.seat}`, onChange }).element,
    chosen.seat !== null && button({ label: t("holdem.review.short"), icon: "coach", key: "v", onClick }),
  ];
}

/** @param {Visit} visit */
export default async function historyPage({ query, signal, shown }) {
  await loadAssets("games/holdem/history");
  const refusal = h("div", { hidden: true });
  const [chooser, tools, listed] = [h("div"), h("div", { class: "hh-tools" }), h("div", { hidden: true })];
  const noted = h("div", { class: "hh-notes" });
  const screen = h("div", { class: "stack holdem-history-screen", tabindex: -1, hidden: true });
  let [reading, showing] = [new AbortController(), new AbortController()];
  /** The name of the player through whose eyes each hand opens, where their cards are known. */
  let followed = "";
  signal.addEventListener("abort", () => {
    reading.abort();
    showing.abort();
    setMoneyDecimals(0);
  });

  /** Null if it was refused or given up. @template T @param {AbortSignal} mine @param {() => Promise<T>} work */
  async function attempt(mine, work) {
    try {
      return await work();
    } catch (error) {
      if (mine.aborted) return null;
      if (!isProblem(error)) throw error;
      fill(refusal, notice(refusalOf(error), "bad"));
      for (const part of [noted, tools]) fill(part);
      [screen.hidden, refusal.hidden] = [true, false];
      refusal.scrollIntoView({ block: "nearest" });
      return null;
    }
  }

  function showAnew() {
    showing.abort();
    showing = new AbortController();
    return showing.signal;
  }

  /** @param {Chosen} chosen @param {AbortSignal} mine */
  async function draw(chosen, mine) {
    let placed = () => {};
    const inPlace = new Promise((resolve) => {
      placed = () => resolve(undefined);
    });
    setMoneyDecimals(chosen.replayed.decimals);
    const player = await replayPlayer(recordingOf(chosen), { signal: mine, shown: inPlace });
    if (mine.aborted) return;
    setAddress(`holdem/history?hand=${chosen.hand}${chosen.seat === null ? "" : `&seat=${chosen.seat}`}`);
    const remarks = remarksOn(chosen.replayed);
    fill(noted, remarks.length > 0 && notice(remarks.join(" ")));
    fill(screen, player);
    fill(
      tools,
      toolsFor(chosen, (seat) => {
        followed = chosen.replayed.players[seat];
        return draw({ ...chosen, seat }, showAnew());
      }),
    );
    [screen.hidden, refusal.hidden] = [false, true];
    source.fold();
    screen.focus({ preventScroll: true });
    placed();
  }

  /** @param {Blob} file @param {number} hand @param {number} [wanted] A seat. */
  function show(file, hand, wanted) {
    const mine = showAnew();
    return attempt(mine, async () => {
      /** @type {Replayed} */
      const replayed = await api.post("holdem/replay", file, { query: { hand }, signal: mine });
      const { hero, known_seats, players } = replayed;
      const liked = [wanted, players.indexOf(followed), hero, ...known_seats];
      const seat = liked.find((each) => known_seats.includes(each ?? -1)) ?? null;
      await draw({ file, hand, seat, replayed }, mine);
    });
  }

  /** @param {Blob} file @param {number} [hand] With none, the list is shown. @param {number} [seat] */
  async function open(file, hand, seat) {
    reading.abort();
    reading = new AbortController();
    const mine = reading.signal;
    showAnew();
    setAddress("holdem/history");
    for (const part of [noted, chooser, tools]) fill(part);
    for (const part of [listed, screen, refusal]) part.hidden = true;
    /** @param {number} first @returns {Promise<HandList | null>} */
    const fetchFrom = (first) =>
      attempt(mine, () =>
        api.post("holdem/replay/list", file, { query: { first, limit: PAGE }, signal: mine }),
      );
    const page = await fetchFrom(1);
    if (!page) return;
    keepFile(file);
    followed = ownerOf(page);
    if (page.hands === 1) return show(file, 1, seat);
    setAddress("holdem/history?hand=");
    /** @param {number} number @param {number} [wanted] */
    function choose(number, wanted) {
      if (!chooser.hasChildNodes()) fill(chooser, list.jump);
      list.mark(number);
      return show(file, number, wanted);
    }
    const list = createList(page, fetchFrom, (number) => choose(number));
    fill(listed, list.element);
    listed.hidden = false;
    source.fold();
    if (hand && Number.isInteger(hand) && hand >= 1 && hand <= page.hands) return choose(hand, seat);
    list.element.querySelector("button")?.focus();
  }

  const source = createSource(open);
  const kept = query.has("hand") && keptFile();
  const [hand, seat] = ["hand", "seat"].map((name) => Number(query.get(name) ?? -1));
  if (kept) shown.then(() => (signal.aborted ? null : open(kept, hand, seat)));
  return h(
    "div",
    { class: "page holdem-history" },
    h(
      "header",
      { class: "page-head" },
      h("h1", {}, t("holdem.history.title")),
      h("p", {}, t("holdem.history.lead")),
    ),
    source.element,
    noted,
    h("div", { class: "hh-bar" }, chooser, tools),
    refusal,
    screen,
    listed,
  );
}
