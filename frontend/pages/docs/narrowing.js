/** The part of the OpenAPI document that one topic needs. */

/** @import { OpenApi } from "./viewer.js" */

const SESSIONS = "/api/v1/sessions";
const ACTIONS = `${SESSIONS}/{session_id}/actions`;
const ADVICE = `${SESSIONS}/{session_id}/advice`;

/** The names of the schemas that a part of the document refers to. @param {unknown} part */
const namesIn = (part) =>
  [...JSON.stringify(part).matchAll(/"#\/components\/schemas\/([^"]+)"/g)].map(([, name]) => name);

/**
 * These paths, with only the schemas that they lead to.
 * @param {OpenApi} whole
 * @param {OpenApi} paths
 */
function withPaths(whole, paths) {
  const { schemas } = whole.components;
  const used = new Set(namesIn(paths));
  for (const name of used) for (const inner of namesIn(schemas[name])) used.add(inner);
  const kept = Object.fromEntries([...used].sort().map((name) => [name, schemas[name]]));
  return { ...whole, paths, components: { ...whole.components, schemas: kept } };
}

/** The routes of any game session. @param {OpenApi} whole */
export function sessionsPart(whole) {
  const isOfSessions = (/** @type {OpenApi} */ { tags }) =>
    tags.includes("Game sessions") || tags.includes("Shared tables");
  const paths = Object.entries(whole.paths).filter(([, path]) => Object.values(path).some(isOfSessions));
  return withPaths(whole, Object.fromEntries(paths));
}

/**
 * Opening a table, acting and advice, in one game's own types and examples, and then its own routes.
 * @param {OpenApi} whole It is changed.
 * @param {string} game
 */
export function gamePart(whole, game) {
  const { schemas } = whole.components;
  const prefix = schemas.GameSession.discriminator.mapping[game].replace(/Session$/, "");
  const advice = schemas.Advice.anyOf.find((/** @type {OpenApi} */ { $ref }) => $ref === `${prefix}Advice`);
  const paths = {
    [SESSIONS]: { post: whole.paths[SESSIONS].post },
    [ACTIONS]: whole.paths[ACTIONS],
    ...(advice && { [ADVICE]: whole.paths[ADVICE] }),
    ...Object.fromEntries(
      Object.entries(whole.paths).filter(([path]) => path.startsWith(`/api/v1/${game}/`)),
    ),
  };

  schemas.NewSession.properties.settings = { $ref: `${prefix}Settings` };
  paths[SESSIONS].post.requestBody.content["application/json"].example = {
    game,
    settings: { practice: true },
  };
  const action = paths[ACTIONS].post.requestBody.content["application/json"];
  action.examples = Object.fromEntries(
    Object.entries(action.examples).filter(([name]) => name.startsWith(`${game}.`)),
  );
  const inOwnTypes = JSON.stringify(paths).replace(
    /"#\/components\/schemas\/(?:Game(?=Session))?(Session|Action|Advice)"/g,
    `"${prefix}$1"`,
  );
  return withPaths(whole, JSON.parse(inOwnTypes));
}
