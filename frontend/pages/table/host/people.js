/** Everyone at the table, seated or watching, for the host to remove or to hand the role to. */

/** @import { Seat } from "../../../base/api-types.js" */
/** @import { LiveTable } from "../live-table.js" */
import { allPages, api } from "../../../base/api.js";
import { t } from "../../../base/i18n.js";
import { currentPlayer } from "../../../shell/player.js";
import { avatar } from "../../../ui/avatar.js";
import { button } from "../../../ui/button.js";
import { confirmDialog } from "../../../ui/dialog.js";
import { fill, h } from "../../../ui/dom.js";
import { refusalSlot } from "../../../ui/refusal.js";
import { change, remove, stand } from "../commands.js";

/** @typedef {{ player_id?: string | null, name: string }} Person */

/**
 * @param {LiveTable} table
 * @param {Person} person
 */
async function handOver(table, { player_id, name }) {
  const sure = await confirmDialog({
    title: t("host.hand_over.title", { name }),
    text: t("host.hand_over.text"),
    confirm: t("host.hand_over"),
  });
  if (sure && player_id) await change(table, { host: player_id });
}

/**
 * @param {LiveTable} table
 * @param {Person} person
 */
async function removeSpectator(table, { player_id, name }) {
  const sure = await confirmDialog({
    title: t("table.remove.title", { name }),
    text: t("host.remove_spectator.text"),
    confirm: t("table.remove.confirm"),
    danger: true,
  });
  if (sure) await api.delete(`${table.path}/spectators/${player_id}`);
}

/**
 * @param {LiveTable} table
 * @param {() => void} close
 */
export function peoplePart(table, close) {
  const lists = h("div");
  const refusal = refusalSlot();

  /**
   * @param {Person & Pick<Seat, "kind">} person
   * @param {() => Promise<void>} removing
   */
  function row(person, removing) {
    const { name, player_id } = person;
    const place = table.feed.latest.line.findIndex((each) => each.player_id === player_id) + 1;
    const onClick = () => refusal.attempt(() => handOver(table, person));
    const crown = button({ label: t("host.hand_over"), tone: "quiet", onClick });
    crown.setAttribute("aria-label", t("host.hand_over.to", { name }));
    return h(
      "li",
      {},
      avatar(person),
      h(
        "span",
        { class: "who" },
        h("bdi", {}, name),
        place > 0 && h("span", { class: "badge" }, t("host.in_line", { place })),
      ),
      player_id && player_id !== table.feed.latest.host_id && crown,
      button({
        label: t("players.remove", { name }),
        icon: "close",
        iconOnly: true,
        tone: "quiet",
        onClick: () => refusal.attempt(() => removing().then(draw)),
      }),
    );
  }

  /** @param {string} part @param {HTMLElement[]} rows */
  const section = (part, rows) => [
    h("h3", { class: "eyebrow" }, t(`host.${part}`)),
    rows.length > 0
      ? h("ul", { class: "players" }, rows)
      : h("p", { class: "muted" }, t(`host.${part}.none`)),
  ];

  async function draw() {
    const [watching, { seats }] = await Promise.all([
      allPages(`${table.path}/spectators`),
      api.get(table.path),
    ]);
    const others = (/** @type {Person} */ { player_id }) => player_id !== currentPlayer()?.id;
    const staying = /** @type {Seat[]} */ (seats).filter((seat) => others(seat) && !seat.leaving);
    fill(
      lists,
      section(
        "playing",
        staying.map((seat) => row(seat, () => remove(table, seat))),
      ),
      section(
        "watching",
        watching
          .filter(others)
          .map((each) => row({ ...each, kind: "person" }, () => removeSpectator(table, each))),
      ),
    );
  }

  refusal.attempt(draw);
  const standUp = () => {
    close();
    return stand(table);
  };
  return [
    table.shown.seat !== null && button({ label: t("host.stand"), icon: "eye", onClick: standUp }),
    refusal.element,
    lists,
  ];
}
