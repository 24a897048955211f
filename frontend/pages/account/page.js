/** The reader's account or, for a visitor, the way in. */

/** @import { Player, Room } from "../../base/api-types.js" */
/** @import { Page } from "../../shell/types.js" */
import { api, apiUrl, isProblem } from "../../base/api.js";
import { date, t } from "../../base/i18n.js";
import { confirmParting } from "../../shell/parting.js";
import { setPlayer } from "../../shell/player.js";
import { openMuted } from "../../shell/reporting/open.js";
import { takesNewcomer } from "../../shell/room-invite.js";
import { avatar } from "../../ui/avatar.js";
import { button, linkButton } from "../../ui/button.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { notice } from "../../ui/states.js";
import { card } from "./form.js";
import { nameCard, passwordCard } from "./identity.js";
import { goOut, logInForm, logOut } from "./log-in.js";
import { moveCard } from "./move-link.js";
import { tokensCard } from "./tokens.js";

/** @param {Room} room */
const doorway = (room) =>
  h(
    "div",
    { class: "page doorway" },
    h(
      "div",
      { class: "panel" },
      h("header", { class: "felt" }, h("h1", {}, t("nav.log_in")), h("p", {}, t("account.log_in.text"))),
      h("div", { class: "stack" }, logInForm(), h("small", { class: "muted" }, t("account.forgotten"))),
    ),
    takesNewcomer(room)
      ? h(
          "p",
          { class: "muted" },
          t("account.newcomer"),
          " ",
          h("a", { href: "./" }, t("account.newcomer.play")),
        )
      : notice(t(room.registration_open ? "error.invite_needed" : "error.registration_closed")),
  );

/** @param {Player} player */
async function erase(player) {
  const sure = await confirmParting(player, {
    erasing: true,
    title: t("account.erase.title", { name: player.name }),
    text: t("account.erase.text"),
    confirm: t("account.erase.confirm"),
    danger: true,
  });
  if (!sure) return;
  await api.delete("me");
  await goOut(t("account.erased"));
}

/** @param {Player} player */
const dataCard = (player) =>
  card(
    { icon: "shield", title: t("account.data.title"), text: t("account.data.text") },
    h(
      "div",
      { class: "row" },
      linkButton({
        href: apiUrl("me/export"),
        download: "",
        label: t("account.data.download"),
        icon: "download",
      }),
      button({ label: t("report.muted"), icon: "chat", onClick: () => openMuted() }),
      button({ label: t("account.erase"), icon: "trash", class: "erase", onClick: () => erase(player) }),
    ),
  );

/** Someone who has an account, and began to play before logging in. @param {Player} guest */
const logInInstead = ({ name }) =>
  openDialog({
    title: t("nav.log_in"),
    body: h("div", { class: "stack" }, notice(t("account.log_in.leaves_guest", { name })), logInForm()),
  });

/** @param {Player} player */
const heading = (player) =>
  h(
    "header",
    { class: "account-head felt" },
    avatar({ name: player.name, kind: player.bot ? "bot" : "person" }),
    h(
      "div",
      {},
      h("p", { class: "eyebrow" }, t(player.has_password ? "account.title" : "account.guest")),
      h("h1", {}, player.name),
      h("p", { class: "muted" }, `#${player.tag} · ${t("account.since", { date: date(player.created_at) })}`),
    ),
    h(
      "div",
      { class: "row" },
      linkButton({ href: "profile", label: t("account.profile"), icon: "chart" }),
      !player.has_password &&
        button({ label: t("nav.log_in"), icon: "key", onClick: () => logInInstead(player) }),
      button({ label: t("account.log_out"), icon: "leave", onClick: () => logOut(player) }),
    ),
  );

/** @type {Page} */
export default async function accountPage({ room, player, signal, setTitle }) {
  if (!player) return doorway(room);
  // A password changed elsewhere logs this browser out, and the way back in is this page.
  const tokens = await tokensCard(signal).catch((error) =>
    isProblem(error, 401) ? null : Promise.reject(error),
  );
  if (!tokens) {
    setPlayer(null);
    return doorway(room);
  }
  setTitle(t("account.title"));
  return h(
    "div",
    { class: "page" },
    heading(player),
    h(
      "div",
      { class: "account-columns" },
      h("div", { class: "stack" }, nameCard(player), passwordCard(player)),
      h("div", { class: "stack" }, moveCard(), tokens, dataCard(player)),
    ),
  );
}
