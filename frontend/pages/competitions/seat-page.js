/** Where a seat link leads. It waits for a tap, since opening a link must not spend it. */

/** @import { Page } from "../../shell/types.js" */
/** @import { Competition } from "./types.js" */
import { api, isProblem, Problem } from "../../base/api.js";
import { t } from "../../base/i18n.js";
import { ensurePlayer } from "../../shell/player.js";
import { navigate } from "../../shell/router.js";
import { button } from "../../ui/button.js";
import { h } from "../../ui/dom.js";
import { refusalSlot } from "../../ui/refusal.js";
import { emptyState } from "../../ui/states.js";

/** @type {Page} */
export default function seatPage({ params }) {
  const path = `competitions/${encodeURIComponent(params.id)}`;
  const refusal = refusalSlot();
  async function takeSeat() {
    await ensurePlayer();
    /** @type {Competition} */
    const { your_sessions } = await api
      .post(`${path}/seat-link`, { code: location.hash.slice(1) })
      .catch((error) => {
        throw isProblem(error, "members_only") ? new Problem(403, { code: "seat_for_members" }) : error;
      });
    await navigate(your_sessions.length > 0 ? `table/${your_sessions[0]}` : path, { replace: true });
  }
  const onClick = () => refusal.attempt(takeSeat);
  return h(
    "div",
    { class: "page narrow" },
    emptyState({
      icon: "key",
      heading: "h1",
      title: t("seat_link.page.title"),
      text: t("seat_link.page.text"),
      action: [
        button({ label: t("seat_link.take"), tone: "primary", key: "enter", onClick }),
        refusal.element,
      ],
    }),
  );
}
