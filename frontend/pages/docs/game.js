/** All that a program needs to play one game. */

/** @import { Reference, Schema } from "./openapi.js" */
import { t } from "../../base/i18n.js";
import { h } from "../../ui/dom.js";
import { codeBlock, pretty, says, section } from "./code.js";
import { kindList, shapes } from "./fields.js";
import { playground } from "./playground.js";
import { routeList } from "./routes.js";

/**
 * @param {Reference} reference
 * @param {string} game
 * @param {AbortSignal} signal
 */
export function gameReference(reference, game, signal) {
  const { settings, view, actions, events, advice } = reference.ofGame(game);
  const routes = reference.operations.filter(({ path }) => path.startsWith(`/api/v1/${game}/`));
  /** @type {(schema: Schema, sent?: boolean) => HTMLElement} */
  const panelOf = (schema, sent) => h("div", { class: "panel" }, shapes(reference, [schema], { sent }));
  return [
    section(t("docs.try"), playground(game, signal)),
    section(
      t("docs.actions"),
      says("docs.actions.text"),
      kindList(reference, actions, (action) => codeBlock(pretty(reference.example(action)))),
    ),
    section(
      t("docs.settings"),
      says("docs.settings.text"),
      codeBlock(pretty({ game, settings: { practice: true } })),
      panelOf(settings, true),
    ),
    section(t("docs.view"), says("docs.view.text"), panelOf(view)),
    section(t("docs.events"), says("docs.events.text"), kindList(reference, events)),
    advice && section(t("docs.advice"), says("docs.advice.text"), panelOf(advice)),
    routes.length > 0 && section(t("docs.own_routes"), routeList(reference, routes)),
  ];
}
