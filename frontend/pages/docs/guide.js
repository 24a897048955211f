/** Getting started, and what all game sessions share. */

import { t } from "../../base/i18n.js";
import { h } from "../../ui/dom.js";
import { codeBlock, marked, pretty, roomUrl, says, section } from "./code.js";

const STATUSES = [401, 403, 404, 409, 413, 422, 429, 503];

const steps = () => ({
  player: `API=${roomUrl()}/api/v1

curl $API/players \\
  -H "Content-Type: application/json" \\
  -d '{"name": "Rocky", "bot": true}'`,
  table: `curl $API/sessions \\
  -H "Authorization: Bearer $TOKEN" \\
  -H "Content-Type: application/json" \\
  -d '{"game": "rps"}'`,
  move: `curl $API/sessions/$ID/actions \\
  -H "Authorization: Bearer $TOKEN" \\
  -H "Content-Type: application/json" \\
  -d '{"type": "throw", "choice": "rock"}'`,
  wait: `curl "$API/sessions/$ID?after=$VERSION&wait=25" \\
  -H "Authorization: Bearer $TOKEN"`,
});

const bot = () => `import random
from tapete.client import Client

with Client("${roomUrl()}") as client:
    client.register("Rocky", bot=True)
    table = client.open("rps", first_to=10)
    for turn in table.turns():
        options = turn.offer("throw")["choice"]["options"]
        table.act("throw", choice=random.choice(options))
    print(table.session.view["score"])`;

const OFFERS = [
  { type: "fold" },
  { type: "raise", amount: { min: 80, max: 1960, step: 1 } },
  { type: "throw", choice: { options: ["rock", "paper", "scissors"] } },
  { type: "guess_word", word: { max_length: 100 } },
];

/** @param {[string, string][]} terms Each with the key of its meaning. */
const glossary = (terms) =>
  h(
    "dl",
    { class: "panel glossary" },
    terms.map(([term, key]) => h("div", {}, h("dt", {}, h("code", {}, term)), h("dd", {}, marked(t(key))))),
  );

export const gettingStarted = () => [
  says("docs.start.text"),
  h(
    "ol",
    { class: "docs-steps" },
    Object.entries(steps()).map(([name, source]) =>
      h("li", {}, h("h2", {}, t(`docs.step.${name}`)), says(`docs.step.${name}.text`), codeBlock(source)),
    ),
  ),
  section(t("docs.python"), says("docs.python.text"), codeBlock(bot())),
  section(
    t("docs.conventions"),
    h(
      "ul",
      {},
      ["cards", "lists", "seed", "ranked"].map((name) => h("li", {}, marked(t(`docs.conventions.${name}`)))),
    ),
  ),
  section(
    t("docs.errors"),
    says("docs.errors.text"),
    glossary(STATUSES.map((status) => [`${status}`, `docs.errors.${status}`])),
  ),
];

export const gameSession = () => [
  says("docs.session.text"),
  section(t("docs.offers"), says("docs.offers.text"), codeBlock(pretty(OFFERS))),
  section(t("docs.turn"), says("docs.turn.text")),
  section(t("docs.live"), says("docs.live.poll"), says("docs.live.socket")),
  section(t("docs.shared"), says("docs.shared.text"), codeBlock(pretty({ type: "start" }))),
];
