/** What a pupil sees of their class: what there is to do, and how they have done. */

/** @import { Club } from "../../base/api-types.js" */
/** @import { Visit } from "../../shell/types.js" */
/** @import { Child } from "../../ui/dom.js" */
/** @import { Column, Grid, Mark } from "./types.js" */
import { api } from "../../base/api.js";
import { date, t } from "../../base/i18n.js";
import { navigate } from "../../shell/router.js";
import { button, linkButton } from "../../ui/button.js";
import { fill, h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { panel } from "../clubs/frame.js";
import { watchClub } from "../clubs/watching.js";
import { closingText, markText, titleOf } from "./columns.js";
import { classHead, classPath } from "./frame.js";

/** @param {{ title: string | null, kind: string }} night @param {string} about @param {Child} action */
const task = (night, about, action) =>
  h(
    "li",
    {},
    icon(night.kind === "challenge" ? "book" : "flag"),
    h("div", {}, h("b", {}, titleOf(night)), h("small", {}, about)),
    action,
  );

/** @param {Club["live"][number]} night */
function joinButton({ id, kind, joined }) {
  const looks = /** @type {const} */ ({ label: t(joined ? "class.go_on" : "class.join"), tone: "primary" });
  if (kind === "tournament" || kind === "league") return linkButton({ ...looks, href: `competitions/${id}` });
  async function onClick() {
    if (!joined) await api.post(`sessions/${id}/seats`);
    await navigate(`table/${id}`);
  }
  return button({ ...looks, onClick });
}

/** @param {Column} column @param {Mark | undefined} mark */
function homework(column, mark) {
  const again = mark && mark.status !== "begun";
  const state = again ? t("class.another_try") : markText(column, mark);
  const label = t(mark ? "class.go_on" : "class.start");
  const action = linkButton({ label, tone: "primary", href: `challenge/${column.id}` });
  return task(column, [state, closingText(column)].filter(Boolean).join(" · "), action);
}

/** @param {Column} column @param {Mark | undefined} mark */
function result(column, mark) {
  const see = linkButton({ label: t("class.see"), href: `challenge/${column.id}` });
  const about = `${date(column.began_at)} · ${markText(column, mark)}`;
  return task(column, about, mark && column.kind === "challenge" ? see : null);
}

/** @param {Club} club @param {Grid} grid @param {boolean} onRoster A roster pupil enters no competition. */
function work({ live, you }, { items }, onRoster) {
  const now = live
    .filter(({ kind }) => kind !== "challenge" && !(onRoster && ["tournament", "league"].includes(kind)))
    .map((night) => task(night, t("class.on_now"), joinButton(night)));
  const done = [];
  for (const column of items) {
    const mark = column.marks[you.member_id];
    if (column.to_do) now.push(homework(column, mark));
    else if (column.kind === "challenge" || (mark && column.status === "finished"))
      done.push(result(column, mark));
  }
  const list = (/** @type {HTMLElement[]} */ tasks) => h("ul", { class: "class-tasks" }, tasks);
  return [
    panel(
      t("class.to_do"),
      null,
      now.length > 0 ? list(now) : h("p", { class: "muted" }, t("class.to_do.none")),
    ),
    done.length > 0 && panel(t("class.done"), null, list(done)),
  ];
}

/** @param {Club} club @param {Visit} visit */
export async function pupilView(club, { player, signal }) {
  const onRoster = Boolean(player?.class_id);
  /** @param {Club} latest */
  const read = async (latest) => work(latest, await api.get(`${classPath(club)}/grid`, { signal }), onRoster);
  const body = h("div", { class: "stack", "aria-live": "polite" }, await read(club));
  watchClub(club, signal, {
    shows: ({ live }) => live.map(({ id, title, joined }) => [id, title, joined]),
    draw: async (latest) => fill(body, await read(latest)),
  });
  return h("div", { class: "page narrow club" }, classHead(club, !onRoster), body);
}
