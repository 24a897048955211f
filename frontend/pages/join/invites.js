/** What an invite code opens. Every kind has the same form of code, and the same link. */

import { api, isProblem } from "../../base/api.js";

/**
 * @param {string} code
 * @returns {Promise<{ kind: "table" | "competition" | "club", preview: any }>}
 */
export async function lookUpInvite(code) {
  const path = `invites/${encodeURIComponent(code)}`;
  /** @param {string} where */
  const find = (where) =>
    api.get(where).catch((error) => (isProblem(error, "unknown_invite") ? null : Promise.reject(error)));
  const table = await find(path);
  if (table) return { kind: "table", preview: table };
  const competition = await find(`competitions/${path}`);
  if (competition) return { kind: "competition", preview: competition };
  return { kind: "club", preview: await api.get(`clubs/${path}`) };
}
