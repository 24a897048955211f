/** Links that are meant for other people's devices. */

import { t } from "../base/i18n.js";
import { h } from "../ui/dom.js";
import { notice } from "../ui/states.js";
import { currentRoom } from "./player.js";

const LOOPBACK = /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

/** @param {string} url */
const isLoopback = (url) => LOOPBACK.test(new URL(url).hostname);

/** A link made on loopback, moved to the room's address on the local network if it has one. @param {string} url */
export function reachable(url) {
  const lan = currentRoom()?.lan_url;
  return lan && isLoopback(url) ? new URL(lan).origin + url.slice(new URL(url).origin.length) : url;
}

/** Why others cannot open a link, and how to mend that; null if they can. @param {string} url */
export const loopbackNotice = (url) =>
  isLoopback(reachable(url))
    ? notice([
        `${t("link.loopback")} `,
        h("code", {}, "make run HOST=0.0.0.0"),
        ` ${t("link.loopback.or")} `,
        h("code", {}, "tapete serve --host 0.0.0.0"),
      ])
    : null;
