/** A real practice table, played in JSON. Its seed keeps it out of the reader's statistics. */

/** @import { Action, Offer, Session } from "../../base/api-types.js" */
import { api, apiUrl, isProblem } from "../../base/api.js";
import { t } from "../../base/i18n.js";
import { openSession } from "../../shell/games.js";
import { button } from "../../ui/button.js";
import { textField } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { notice } from "../../ui/states.js";
import { codeBlock, pretty, says } from "./code.js";

/** One action within an offer's domains. @param {Offer} offer @returns {Action} */
function sampleOf({ type, ...domains }) {
  const values = Object.entries(domains).map(([name, domain]) => [
    name,
    domain.min ?? domain.options?.[0] ?? "text",
  ]);
  return { type, ...Object.fromEntries(values) };
}

/**
 * @param {string} game
 * @param {AbortSignal} signal
 */
export function playground(game, signal) {
  const body = textField({
    label: t("docs.try.body"),
    value: "",
    attributes: { spellcheck: "false", autocapitalize: "none" },
  });
  const offers = h("div", { class: "row", role: "group", "aria-label": t("docs.offers") });
  const reply = h("div", { class: "stack" });
  const element = h("div", { class: "panel stack playground" });

  /** @param {Session} session */
  function show(session) {
    const { view, legal_actions, events, last_result, turn, ...rest } = session;
    /** @param {Offer} offer */
    const choose = (offer) => {
      body.value = JSON.stringify({ ...sampleOf(offer), turn });
    };
    fill(
      offers,
      legal_actions.map((offer) => button({ label: offer.type, onClick: () => choose(offer) })),
    );
    if (legal_actions.length > 0) choose(legal_actions[0]);
    fill(reply, codeBlock(pretty({ legal_actions, view, events, last_result, turn, ...rest })));
  }

  /** @param {string} path */
  async function send(path) {
    try {
      // As it was typed, so that the server's answer to bad JSON can be seen too.
      show(await api.post(path, new Blob([body.value], { type: "application/json" })));
    } catch (error) {
      if (!isProblem(error) || error.status === 0) throw error;
      const { status, code, detail } = error;
      fill(reply, notice(t("docs.try.refused"), "bad"), codeBlock(pretty({ status, code, detail })));
    }
  }

  async function open() {
    const session = await openSession(game, { practice: true, seed: 1 });
    const path = `sessions/${session.id}`;
    // Left open, it would wait in the lobby. `keepalive` gets the request out as the tab closes.
    const leave = () => fetch(apiUrl(`${path}/seats/me`), { method: "DELETE", keepalive: true });
    signal.addEventListener("abort", leave);
    addEventListener("pagehide", leave, { signal });
    /** @param {SubmitEvent} event */
    const onsubmit = (event) => {
      event.preventDefault();
      return send(`${path}/actions`);
    };
    const submit = button({ label: t("docs.try.send"), icon: "send", tone: "primary", submit: true });
    fill(element, offers, h("form", { onsubmit }, body.element, submit), reply);
    show(session);
    submit.focus();
  }

  fill(
    element,
    says("docs.try.text"),
    button({ label: t("docs.try.open"), icon: "play", tone: "primary", onClick: open }),
  );
  return element;
}
