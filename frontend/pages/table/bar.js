/** The bar above a table, and the menu behind it. */

import { t, worded } from "../../base/i18n.js";
/** @import { Session } from "../../base/api-types.js" */
/** @import { ButtonOptions } from "../../ui/button.js" */
/** @import { LiveTable } from "./live-table.js" */
import { isPupil, knownClub } from "../../shell/clubs.js";
import { showOptions } from "../../shell/frame.js";
import { entryOf } from "../../shell/games.js";
import { openSetUp } from "../../shell/set-up.js";
import { button, linkButton } from "../../ui/button.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import {
  canDirect,
  challengeOf,
  change,
  coachStarter,
  endNight,
  exitLabel,
  exitOf,
  hasChips,
  isHost,
  leave,
  mayStartAnother,
  stand,
} from "./commands.js";
import { openFeatured } from "./featured-panel.js";
import { hostButton } from "./host/button.js";
import { canInvite, openInvite } from "./invite.js";
import { openLedger } from "./ledger.js";

/** @param {Session} session */
function kindOf({ ranked, coached, shared, challenge_id, seat }) {
  if (seat === null) return "watching";
  if (challenge_id) return "challenge";
  if (shared) return "shared";
  if (coached) return "practice";
  return ranked ? "ranked" : "unranked";
}

/** @param {LiveTable} table */
function openHowToPlay(table) {
  const { module, shown } = table;
  const kind = kindOf(shown);
  const rules = module.tableRules?.(table.sceneOf(shown)).join(" · ") ?? module.variant?.(shown.settings);
  const body = h(
    "div",
    { class: "stack" },
    rules && h("p", { class: "table-rules" }, h("b", {}, t("table.rules.here"), ": "), rules),
    h("div", { class: "prose" }, module.howToPlay(shown.settings, table.above?.format)),
    h("p", { class: "muted" }, h("b", {}, t(`table.kind.${kind}`), ". "), t(`table.kind.${kind}.text`)),
  );
  openDialog({ title: t("table.how_to_play"), body, wide: true });
}

/** On a phone the side column lies below the dock, where it might never be found. */
function showSide() {
  document.querySelector(".table-side .company details")?.setAttribute("open", "");
  document.querySelector(".table-side")?.scrollIntoView();
}

/**
 * @param {LiveTable} table
 * @returns {(ButtonOptions & { href?: string } | false)[]}
 */
function menuItems(table) {
  const { shown: session, above } = table;
  const { id, game, shared, status, seat, paused } = session;
  const challenge = challengeOf(session);
  const pupil = isPupil(knownClub(session.club_id));
  const [open, hosting] = [status !== "finished", canDirect(session) && status === "playing"];
  const hasRounds = session.round > 0 && !pupil;
  return [
    { label: t("table.how_to_play"), icon: "help", onClick: () => openHowToPlay(table) },
    open &&
      canInvite(session) && {
        label: t("invite.title"),
        icon: "link",
        onClick: () => openInvite(table),
      },
    hosting && {
      label: t(paused ? "table.resume" : "table.pause"),
      icon: paused ? "play" : "pause",
      onClick: () => change(table, { paused: !paused }),
    },
    shared &&
      !above &&
      !pupil &&
      hasChips(session) && { label: t("ledger.title"), icon: "chip", onClick: () => openLedger(table) },
    !challenge && !pupil && { label: t("table.history"), icon: "history", href: `history/${id}` },
    ...(hasRounds ? (table.module.links?.(id) ?? []) : []),
    ...(hasRounds ? (table.module.files?.(id) ?? []) : []).map((file) => ({
      ...file,
      icon: "download",
      download: "",
    })),
    mayStartAnother(session) &&
      !above && {
        label: t("table.new"),
        icon: "plus",
        onClick: () => openSetUp(game, session.settings, undefined, session.club_id),
      },
    {
      label: t(shared ? "table.side.shared" : "table.side"),
      icon: "list",
      class: "to-side",
      onClick: showSide,
    },
    { label: t("options.title"), icon: "options", onClick: () => showOptions(Boolean(challenge)) },
    hosting && !session.ending && { label: t("table.end"), icon: "flag", onClick: () => endNight(table) },
    ...(above?.menu() ?? []),
    open &&
      !above &&
      shared &&
      seat !== null && { label: t("table.stand"), icon: "eye", onClick: () => stand(table) },
    open &&
      !above &&
      (seat !== null || isHost(session)) && {
        label: t("table.leave"),
        icon: "leave",
        onClick: () => leave(table),
      },
  ];
}

/** @param {LiveTable} table */
function openMenu(table) {
  const items = menuItems(table)
    .filter((item) => item !== false)
    .map(({ href, onClick, ...look }) => {
      if (href) return linkButton({ ...look, tone: "quiet", href });
      return button({
        ...look,
        tone: "quiet",
        onClick(event) {
          dialog.close();
          return onClick?.(event);
        },
      });
    });
  /** @type {HTMLDialogElement} */
  const dialog = openDialog({ title: t("table.menu"), body: h("div", { class: "menu" }, items) });
}

/**
 * On a phone it is an icon over a short caption.
 * @param {ButtonOptions} options
 * @param {string} [caption]
 */
function captioned(options, caption = options.label) {
  const element = button(options);
  element.classList.add("captioned");
  element.setAttribute("aria-label", options.label);
  element.dataset.caption = caption;
  return element;
}

/** @param {LiveTable} table */
function featuredButton({ stage: { featured }, shown }) {
  if (!featured || (featured.coachedOnly && !shown.coached)) return null;
  const { panel, label, icon } = featured;
  const element = captioned({ label, icon, class: "featured", onClick: () => openFeatured(featured) });
  const follow = () => element.toggleAttribute("hidden", Boolean(panel.hidden));
  new MutationObserver(follow).observe(panel, { attributeFilter: ["hidden"] });
  follow();
  return element;
}

/** @param {LiveTable} table */
function coachButton(table) {
  const onClick = coachStarter(table);
  if (!onClick) return null;
  return captioned(
    { label: t("table.with_coach"), icon: "coach", class: "coach", onClick },
    t("table.coach"),
  );
}

/**
 * @param {LiveTable} table
 * @param {HTMLElement | null} chatButton
 * @param {HTMLElement} connection Takes the place of the table's name, so that it covers none of the play.
 */
export function tableBar(table, chatButton, connection) {
  const session = table.shown;
  const kind = kindOf(session);
  const club = knownClub(session.club_id);
  const [heading, variant] = [h("h1"), h("span", { class: "variant" })];
  /** The host can change both. @param {Session} session */
  function name({ title, game, settings }) {
    heading.textContent = table.above?.title() ?? title ?? worded(entryOf(game).name);
    variant.textContent = [table.module.variant?.(settings), club?.name].filter(Boolean).join(" · ");
  }
  name(session);
  table.on("shown", name);

  return h(
    "div",
    { class: "table-bar" },
    linkButton({
      href: exitOf(session),
      label: exitLabel(session),
      icon: "back",
      iconOnly: true,
      tone: "quiet",
    }),
    h(
      "div",
      { class: "table-name" },
      heading,
      h(
        "p",
        {},
        h(
          "span",
          { class: `badge ${kind}`, title: t(`table.kind.${kind}.text`) },
          table.above?.label ?? t(`table.kind.${kind}`),
        ),
        variant,
      ),
      connection,
    ),
    coachButton(table),
    featuredButton(table),
    session.shared && hostButton(table, captioned),
    table.above?.buttons(captioned),
    chatButton,
    captioned(
      {
        class: "rules",
        label: t("table.how_to_play"),
        icon: "help",
        iconOnly: true,
        key: "?",
        tone: "quiet",
        onClick: () => openHowToPlay(table),
      },
      t("table.rules"),
    ),
    button({
      label: t("table.menu"),
      icon: "more",
      iconOnly: true,
      tone: "quiet",
      onClick: () => openMenu(table),
    }),
  );
}
