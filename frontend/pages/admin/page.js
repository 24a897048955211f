/** The operators' page: its tabs, and who may see it. */

/** @import { Page } from "../../shell/types.js" */
/** @import { Part } from "./types.js" */
import { api, isProblem, Problem } from "../../base/api.js";
import { loadAssets } from "../../base/assets.js";
import { number, t } from "../../base/i18n.js";
import { currentPlayer, setPlayer } from "../../shell/player.js";
import { linkButton } from "../../ui/button.js";
import { h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { emptyState } from "../../ui/states.js";
import { tablePart } from "./directory.js";
import { findPart } from "./find.js";
import { healthPart } from "./health.js";
import { logPart } from "./log.js";
import { playerPart } from "./players.js";
import { policyPart } from "./policy.js";
import { reportsPart } from "./reports.js";

const TABS = { health: "chart", reports: "flag", find: "users", room: "key", log: "history" };

/** @type {Map<string, Part>} */
const PARTS = new Map([
  ["reports", reportsPart],
  ["find", findPart],
  ["room", policyPart],
  ["log", logPart],
  ["players/:id", playerPart],
  ["tables/:id", tablePart],
]);

function forOperatorsOnly() {
  const player = currentPlayer();
  return emptyState({
    icon: "shield",
    heading: "h1",
    title: t("admin.refused.title"),
    text: player ? t("admin.refused.player", { name: player.name }) : t("admin.refused.visitor"),
    action: [
      !player && linkButton({ href: "account", label: t("nav.log_in"), tone: "primary" }),
      linkButton({ href: "./", label: t("state.to_lobby") }),
    ],
  });
}

/**
 * @param {string} present
 * @param {number} reports
 */
const tabs = (present, reports) =>
  h(
    "nav",
    { class: "admin-tabs", "aria-label": t("admin.title") },
    Object.entries(TABS).map(([name, picture]) =>
      h(
        "a",
        {
          href: name === "health" ? "admin" : `admin/${name}`,
          "aria-current": name === present ? "page" : null,
        },
        icon(picture),
        h("span", {}, t(`admin.tab.${name}`)),
        name === "reports" && reports > 0 && h("span", { class: "badge accent" }, number(reports)),
      ),
    ),
  );

/** @type {Page} */
export default async function adminPage(visit) {
  const { params, player, signal, setTitle } = visit;
  if (!player) return forOperatorsOnly();
  // The server is asked, since a command may have made or unmade an operator after this tab opened.
  const [me] = await Promise.all([
    api.get("me", { signal }).catch((error) => (isProblem(error, 401) ? null : Promise.reject(error))),
    loadAssets("pages/records"),
  ]);
  setPlayer(me);
  if (!me?.admin) return forOperatorsOnly();

  const part = PARTS.get(params.id ? `${params.part}/:id` : params.part);
  if (params.part && !part) throw new Problem(404, { code: "not_found" });
  const [health, content] = await Promise.all([api.get("admin/health", { signal }), part?.(visit)]);
  const tab = params.id ? "find" : (params.part ?? "health");
  setTitle(`${t(`admin.tab.${tab}`)} · ${t("admin.title")}`);
  return h(
    "div",
    { class: "page admin" },
    h("h1", {}, t("admin.title")),
    tabs(tab, health.open_reports),
    content ?? healthPart(health),
  );
}
