/** The solver for turns and rivers. The address holds the spot, and the line being looked at. */

/** @import { Spot } from "./spot.js" */
/** @import { Street } from "./tree.js" */
import { isProblem } from "../../../base/api.js";
import { percent, t } from "../../../base/i18n.js";
import { setAddress } from "../../../shell/router.js";
import { button } from "../../../ui/button.js";
import { copyText } from "../../../ui/copy.js";
import { fill, h } from "../../../ui/dom.js";
import { notice } from "../../../ui/states.js";
import { toast } from "../../../ui/toast.js";
import { explanation, loadSolverAssets, solverFrame } from "./frame.js";
import { spotEditor } from "./set-up.js";
import { solve, solverAddress, spotIn } from "./spot.js";
import { cardInText } from "./strategy.js";
import { follow, isCard, treeView } from "./tree.js";

/** @type {import("../../../shell/types.js").Page} */
export default async function solverPage({ query, signal }) {
  await loadSolverAssets();
  const spot = spotIn(query);
  /** The streets solved so far, by the line that leads to each. @type {Map<string, Street>} */
  const streets = new Map();
  let working = new AbortController();
  signal.addEventListener("abort", () => working.abort());

  const tree = treeView(go, signal, query.get("hand") ?? "");
  const editor = spotEditor(spot, edit, signal);
  const body = h("div");
  const board = h("span", { class: "sv-dealt" });
  const bar = h(
    "div",
    { class: "sv-bar" },
    board,
    button({
      label: t("solver.change"),
      icon: "edit",
      class: "sv-change",
      onClick: () => [edit(), start.focus()],
    }),
    button({ label: t("equity.copy"), icon: "link", iconOnly: true, onClick: () => copyText(location.href) }),
  );
  const start = button({
    label: t("solver.solve"),
    icon: "play",
    key: "enter",
    tone: "primary",
    onClick: begin,
  });
  const layout = h(
    "div",
    { class: "sv-layout" },
    h("section", { class: "sv-spot", "aria-label": t("solver.spot") }, editor.felt, editor.picker, start),
    h("section", { class: "sv-answer panel", "aria-label": t("solver.answer") }, bar, body),
  );

  function begin() {
    editor.showPicker(spot.board.length < 4);
    if (spot.board.length < 4) return toast(t("solver.need_board"));
    go([]);
    scrollTo({ top: 0 });
  }

  function showIntroduction() {
    layout.classList.remove("asked");
    fill(body, explanation(["what", "range", "start"]));
  }

  function edit() {
    working.abort();
    streets.clear();
    setAddress(solverAddress(spot));
    showIntroduction();
  }

  /**
   * @param {Spot} asked
   * @param {string[]} before
   * @param {AbortSignal} stopped
   */
  async function streetOf(asked, before, stopped) {
    fill(board, asked.board.map(cardInText));
    const known = streets.get(`${before}`);
    if (known) return known;
    const meter = h("progress", { "aria-label": t("solver.working") });
    const words = h("p", {}, t("solver.working"));
    fill(
      body,
      h("div", { class: "sv-working" }, words, meter, button({ label: t("solver.stop"), onClick: edit })),
    );
    /** @param {number} share */
    function onProgress(share) {
      if (share) meter.value = share;
      words.textContent = share ? t("solver.progress", { share: percent(share) }) : t("solver.working");
    }
    const street = { spot: asked, solved: await solve(asked, onProgress, stopped), before };
    streets.set(`${before}`, street);
    return street;
  }

  /** @param {string[]} line */
  async function go(line) {
    working.abort();
    working = new AbortController();
    const { signal: stopped } = working;
    layout.classList.add("asked");
    setAddress(solverAddress(spot, line));
    /** @type {string[] | null} */
    let turn = null;
    try {
      let street = await streetOf(spot, [], stopped);
      let place = follow(street, line);
      const [card = "", ...rest] = line.slice(place.line.length);
      if (place.river && isCard(card) && !spot.board.includes(card)) {
        turn = place.line;
        street = await streetOf(place.river(card), [...turn, card], stopped);
        place = follow(street, rest);
      }
      if (!tree.element.isConnected) fill(body, tree.element);
      tree.show(street, place);
      tree.focus();
    } catch (error) {
      if (stopped.aborted) return;
      if (!isProblem(error)) throw error;
      const neverHere = turn && isProblem(error, "empty_range", "ranges_collide");
      const way = neverHere
        ? button({ label: t("solver.back"), icon: "back", onClick: () => go(turn ?? []) })
        : !isProblem(error, 403, 422) &&
          button({ label: t("equity.retry"), icon: "again", onClick: () => go(line) });
      fill(
        body,
        h("div", { class: "sv-working" }, notice(neverHere ? t("solver.never") : error.message, "bad"), way),
      );
    }
  }

  const line = query.get("line");
  if (line === null) showIntroduction();
  else queueMicrotask(() => go(line.split(",").filter(Boolean)));
  return solverFrame("solver", ["what", "range", "grid", "mix", "tree", "limits"], layout);
}
