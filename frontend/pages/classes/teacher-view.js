/** What a teacher sees of a class: what is open and who has not begun, the grid, and the hardest words. */

/** @import { Club } from "../../base/api-types.js" */
/** @import { Visit } from "../../shell/types.js" */
/** @import { Column, Grid } from "./types.js" */
import { api, apiUrl, isProblem } from "../../base/api.js";
import { language, list, number, t } from "../../base/i18n.js";
import { refresh } from "../../shell/router.js";
import { button, linkButton } from "../../ui/button.js";
import { fill, h } from "../../ui/dom.js";
import { panel } from "../clubs/frame.js";
import { passwordNotice } from "../clubs/password.js";
import { closingText, resultsPath, titleOf } from "./columns.js";
import { classPath, teachersFrame } from "./frame.js";
import { gridTable } from "./grid.js";
import { rosterForm } from "./roster-form.js";

const EVERY = 4000;
const COLUMNS = 12;
const OPEN_SHOWN = 3;
const HARDEST = 10;

/** @param {Column} column @param {Grid["pupils"]} pupils */
function openTask(column, pupils) {
  const marks = pupils.map(({ member_id }) => column.marks[member_id]);
  const absent = pupils.filter((_, at) => !marks[at]).map(({ name }) => name);
  const counts = {
    begun: pupils.length - absent.length,
    finished: marks.filter((mark) => mark?.status === "finished").length,
    total: pupils.length,
  };
  const who =
    absent.length === 0
      ? t("class.all_begun")
      : [h("b", {}, t("class.not_begun")), " ", counts.begun > 0 ? list(absent) : t("class.everyone")];
  return h(
    "li",
    {},
    h("a", { href: resultsPath(column) }, titleOf(column)),
    column.closes_at && h("small", {}, closingText(column)),
    h("small", {}, t(`class.progress.${column.kind}`, counts)),
    h("p", {}, who),
  );
}

/** @param {{ word: string, played: number, solved: number, average_misses: number }} word */
const hardWord = ({ word, played, solved, average_misses }) =>
  h(
    "li",
    {},
    h("b", {}, word),
    h(
      "small",
      {},
      t("class.hardest.word", {
        solved,
        played,
        misses: number(average_misses, { maximumFractionDigits: 1 }),
      }),
    ),
  );

/** Redraws only what has changed, so that focus and a selection last. @param {HTMLElement} place @param {HTMLElement} content */
function show(place, content) {
  if (!place.firstChild?.isEqualNode(content)) fill(place, content);
}

/** @param {Club} club @param {Grid} first @param {Visit} visit */
async function results(club, first, { room, signal }) {
  const path = `${classPath(club)}/grid`;
  const [open, hardest] = [h("div"), h("div")];
  const table = h("div", { class: "scroll-x", tabindex: 0, role: "group", "aria-label": t("class.grid") });
  const more = button({ label: t("class.older"), icon: "history", onClick: readOlder });
  const none = (/** @type {string} */ key) => h("p", { class: "muted" }, t(key));
  let grid = first;
  /** Read once, and kept behind the latest. @type {Pick<Grid, "items" | "next"> | null} */
  let older = null;
  let wordsFor = "";

  async function draw() {
    const { pupils } = grid;
    const items = [
      ...grid.items,
      ...(older?.items ?? []).filter(({ id }) => !grid.items.some((each) => each.id === id)),
    ];
    const tasks = items.filter(({ status }) => status !== "finished").slice(0, OPEN_SHOWN);
    const rows = tasks.map((column) => openTask(column, pupils));
    show(open, rows.length > 0 ? h("ul", { class: "class-open" }, rows) : none("class.open.none"));
    show(table, gridTable({ pupils, items }));
    more.hidden = (older ?? grid).next === null;
    const marks = JSON.stringify(grid.items.map((column) => column.marks));
    if (marks === wordsFor || !room.games.includes("hangman")) return;
    const words = (await api.get(`hangman/${classPath(club)}/hardest`, { query: { limit: HARDEST }, signal }))
      .items;
    wordsFor = marks;
    show(
      hardest,
      words.length > 0
        ? h("ol", { class: "class-hardest" }, words.map(hardWord))
        : none("class.hardest.none"),
    );
  }

  async function readOlder() {
    const { items, next } = older ?? grid;
    /** @type {Grid} */
    const page = await api.get(path, { query: { limit: COLUMNS, cursor: next }, signal });
    older = { items: [...items, ...page.items], next: page.next };
    await draw();
  }

  async function watch() {
    if (signal.aborted) return;
    try {
      if (!document.hidden) {
        grid = await api.get(path, { query: { limit: COLUMNS }, signal });
        await draw();
      }
    } catch (error) {
      if (isProblem(error, 401, 403, 404)) return refresh();
      if (!isProblem(error)) throw error; // What is on show will do until the room answers again.
    }
    setTimeout(watch, EVERY);
  }

  await draw();
  setTimeout(watch, EVERY);
  const csv = { href: apiUrl(`${path}.csv`, { language: language() }), download: "" };
  const gridPanel = panel(
    t("class.grid"),
    null,
    table,
    h("small", { class: "muted" }, t("class.grid.key")),
    h("div", { class: "row" }, linkButton({ label: t("class.csv"), icon: "download", ...csv }), more),
  );
  return h(
    "div",
    { class: "class-results" },
    panel(t("class.open"), null, open),
    gridPanel,
    panel(t("class.hardest"), null, hardest),
  );
}

/** @param {Club} club @param {Visit} visit */
export async function teacherView(club, visit) {
  /** @type {Grid} */
  const grid = await api.get(`${classPath(club)}/grid`, { query: { limit: COLUMNS }, signal: visit.signal });
  const begun = grid.items.length > 0;
  const starts =
    visit.room.games.includes("hangman") &&
    h(
      "div",
      { class: "row class-starts" },
      linkButton({
        label: t("class.set_list"),
        icon: "book",
        tone: grid.pupils.length > 0 ? "primary" : "plain",
        href: `hangman/words?club=${club.id}`,
      }),
      linkButton({ label: t("class.open_race"), icon: "flag", href: `hangman/race?club=${club.id}` }),
    );
  const steps = ["roster", "slips", "list"].map((step) => h("li", {}, t(`class.how.${step}`)));
  return teachersFrame(
    club,
    "results",
    grid.pupils.length === 0 && panel(t("class.add.first"), null, rosterForm(club)),
    starts,
    passwordNotice(club),
    begun
      ? await results(club, grid, visit)
      : panel(t("class.how"), null, h("ol", { class: "club-steps" }, steps)),
  );
}
