/** What an invite code opens. Every kind has the same form of code, and the same link. */

import { api, isProblem } from "../../base/api.js";

/**
 * @param {string} code
 * @returns {Promise<{ kind: "table" | "competition", preview: any }>}
 */
export async function lookUpInvite(code) {
  const path = `invites/${encodeURIComponent(code)}`;
  try {
    return { kind: "table", preview: await api.get(path) };
  } catch (error) {
    if (!isProblem(error, "unknown_invite")) throw error;
    return { kind: "competition", preview: await api.get(`competitions/${path}`) };
  }
}
