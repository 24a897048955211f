/** Swagger UI, which draws the routes and schemas of an OpenAPI document and sends trial requests. */

import { Problem } from "../../base/api.js";
import { loadScript, loadStyles } from "../../base/assets.js";
import { language, t } from "../../base/i18n.js";
import { h } from "../../ui/dom.js";
import { notice } from "../../ui/states.js";
import { roomUrl, says } from "./code.js";

/** @typedef {Record<string, any>} OpenApi */

/** @param {AbortSignal} signal @returns {Promise<OpenApi>} */
async function loadDocument(signal) {
  const reply = await fetch("openapi.json", { signal });
  if (!reply.ok) throw new Problem(reply.status, { code: "unknown" });
  return reply.json();
}

const nothing = () => null;

/** The page has its own heading, and the room is the only server. */
const withoutHeader = () => ({ components: { InfoContainer: nothing, ServersContainer: nothing } });

/** Its field for a request's body has no label. */
const withBodyLabel = () => ({
  wrapComponents: {
    /** @type {(field: unknown, system: any) => (properties: object) => unknown} */
    TextArea:
      (field, { React }) =>
      (properties) =>
        React.createElement(field, { "aria-label": "Request body", ...properties }),
  },
});

/**
 * @param {AbortSignal} signal
 * @param {(whole: OpenApi) => OpenApi} [narrow] Picks the part to show.
 */
export async function viewer(signal, narrow) {
  const [whole] = await Promise.all([
    loadDocument(signal),
    loadScript("swagger-ui/swagger-ui-bundle.js"),
    loadStyles("swagger-ui/swagger-ui.css"),
  ]);
  const element = h("div", { class: "viewer", lang: "en" });
  /** @type {any} */ (window).SwaggerUIBundle({
    domNode: element,
    spec: { ...(narrow?.(whole) ?? whole), servers: [{ url: roomUrl() }] },
    plugins: [withoutHeader, withBodyLabel],
    validatorUrl: null,
    syntaxHighlight: false,
    // All the schemas at once make every click slow, so that list starts folded.
    defaultModelsExpandDepth: narrow ? 1 : 0,
    tryItOutEnabled: true,
    // Without the cookie, no trial can delete the reader's player, or put a new one in its place.
    requestInterceptor: (/** @type {RequestInit} */ request) => ({ ...request, credentials: "omit" }),
  });
  return [says("docs.viewer"), language() !== "en" && notice(t("docs.in_english")), element];
}
