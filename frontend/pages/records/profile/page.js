/** A player's profile: the reader's own, or anyone's by their id. */

/** @import { Player, Stats } from "../../../base/api-types.js" */
/** @import { Page } from "../../../shell/types.js" */
import { api } from "../../../base/api.js";
import { t } from "../../../base/i18n.js";
import { entriesOf } from "../../../shell/games.js";
import { openAbout } from "../../../shell/reporting/open.js";
import { setAddress } from "../../../shell/router.js";
import { avatar } from "../../../ui/avatar.js";
import { button, linkButton } from "../../../ui/button.js";
import { h } from "../../../ui/dom.js";
import { notice } from "../../../ui/states.js";
import { gamePicker } from "../game-picker.js";
import { reloadable } from "../loading.js";
import { nobodyYet } from "../nobody.js";
import { gameRecord } from "./game-record.js";

/**
 * @param {Player} player
 * @param {number} rounds
 * @param {boolean} own
 */
const heading = ({ id, name, tag, bot }, rounds, own) =>
  h(
    "header",
    { class: "profile-head" },
    avatar({ name, kind: bot ? "bot" : "person" }),
    h(
      "div",
      {},
      h("h1", {}, name),
      h(
        "p",
        { class: "muted" },
        [`#${tag}`, bot && t("players.bot"), t("records.rounds", { count: rounds })]
          .filter(Boolean)
          .join(" · "),
      ),
    ),
    !own &&
      button({
        label: t("report.open"),
        icon: "flag",
        tone: "quiet",
        onClick: () => openAbout({ player_id: id, name }),
      }),
    own &&
      h(
        "nav",
        { class: "row", "aria-label": t("profile.yours") },
        linkButton({ href: "history", label: t("history.title"), icon: "history" }),
        linkButton({ href: "account", label: t("profile.account"), icon: "key" }),
      ),
  );

/** @type {Page} */
export default async function profilePage({ params, query, room, player: reader, signal }) {
  const id = params.id ?? reader?.id;
  if (!id) return nobodyYet("profile", room);
  /** @type {{ player: Player, games: Record<string, Stats> }} */
  const { player, games } = await api.get(`players/${encodeURIComponent(id)}/stats`, { signal });
  const own = player.id === reader?.id;
  const entries = entriesOf(room);
  const byRounds = entries
    .map((entry) => entry.id)
    .sort((one, other) => games[other].played - games[one].played);
  const rounds = byRounds.reduce((sum, each) => sum + games[each].played, 0);

  let game = byRounds.find((each) => each === query.get("game")) ?? byRounds[0];
  const record = await reloadable(() => gameRecord({ player, own, game, stats: games[game] }, signal));

  return h(
    "div",
    { class: "page" },
    heading(player, rounds, own),
    gamePicker({
      entries,
      value: game,
      detail: (each) => t("records.rounds", { count: games[each].played }),
      onChange(chosen) {
        game = chosen;
        setAddress(`${params.id ? `profile/${player.id}` : "profile"}?game=${game}`);
        return record.reload();
      },
    }),
    record.element,
    own &&
      rounds > 0 &&
      !reader.has_password &&
      notice([t("profile.guest"), " ", h("a", { href: "account" }, t("profile.add_password"))]),
  );
}
