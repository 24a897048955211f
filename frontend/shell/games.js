/** The registered games: loading one, and opening a table of it. */

/** @import { Session, Settings } from "../base/api-types.js" */
/** @import { GameEntry } from "./types.js" */
import { api, isProblem, Problem } from "../base/api.js";
import { loadAssets } from "../base/assets.js";
import { language } from "../base/i18n.js";
import { currentPlayer, ensurePlayer, noteLoggedOut } from "./player.js";
import { navigate } from "./router.js";

/** @type {Map<string, GameEntry>} */
const registry = new Map();

/** @param {GameEntry[]} entries */
export function registerGames(entries) {
  for (const entry of entries) registry.set(entry.id, entry);
}

/** @param {string} id */
export function entryOf(id) {
  const entry = registry.get(id);
  if (!entry) throw new Problem(404, { code: "not_found" });
  return entry;
}

/** The entries of the games that the room has switched on, in its order. @param {{ games: string[] }} room */
export const entriesOf = (room) => room.games.filter((id) => registry.has(id)).map(entryOf);

/** A game's module, with its styles and strings ready. @param {string} id */
export async function loadGame(id) {
  const [module] = await Promise.all([entryOf(id).load(), loadAssets(`games/${id}`)]);
  return module.default;
}

/** @param {string} id */
export const loadMeasures = async (id) => (await entryOf(id).measures()).default;

/**
 * Makes a game session, and a guest if need be.
 * @param {string} game
 * @param {Settings} settings
 * @param {string | null} [club]
 * @returns {Promise<Session>}
 */
export function openSession(game, settings, club) {
  const open = () => ensurePlayer().then(() => api.post("sessions", { game, settings, club }));
  return open().catch((error) => {
    if (!isProblem(error, 401)) throw error;
    noteLoggedOut();
    return open();
  });
}

/**
 * Goes to a new table.
 * @param {string} game
 * @param {Settings} [settings]
 * @param {string | null} [club]
 */
export async function startGame(game, settings = {}, club = null) {
  await navigate(`table/${(await openSession(game, settings, club)).id}`);
}

/**
 * The reader's game sessions that are not finished, the latest first, and the ids of any that are broken.
 * @returns {Promise<{ items: Session[], broken: string[] }>}
 */
export async function unfinishedGames() {
  if (!currentPlayer()) return { items: [], broken: [] };
  try {
    /** @type {{ items: Session[], broken: string[] }} */
    const page = await api.get("sessions", { query: { status: "open", limit: 100 } });
    page.items.sort((one, other) => Date.parse(other.updated_at) - Date.parse(one.updated_at));
    return page;
  } catch (error) {
    if (!isProblem(error, 401)) throw error;
    noteLoggedOut();
    return { items: [], broken: [] };
  }
}

/** @param {unknown} value @returns {value is Settings} */
const isGroup = (value) => typeof value === "object" && value !== null;

/**
 * Whether some settings have all that is wanted, and what is plain in all else.
 * @param {Settings} held
 * @param {Settings} wanted
 * @param {Settings} plain
 * @returns {boolean}
 */
const agrees = (held, wanted, plain) =>
  Object.entries({ ...plain, ...wanted }).every(([name, value]) =>
    isGroup(value) ? agrees(held[name] ?? {}, value, plain[name] ?? {}) : (held[name] ?? null) === value,
  );

/**
 * Whether a game session is a solo one that was started with these settings and no others.
 * @param {Session} session
 * @param {string} game
 * @param {Settings} settings
 */
export const isGameOf = (session, game, settings) =>
  session.game === game &&
  !session.shared &&
  !session.challenge_id &&
  !session.club_id &&
  agrees(session.settings, settings, { practice: false, seed: null, rounds: null, ...entryOf(game).plain });

/**
 * Goes back to the unfinished game with these settings, so that they do not pile up, or else starts one.
 * @param {string} game
 * @param {Settings} settings
 * @param {{ ranked?: boolean }} [only]
 */
export async function resumeOrStart(game, settings, { ranked = false } = {}) {
  const [{ items: sessions }] = await Promise.all([unfinishedGames(), loadGame(game)]);
  const waiting = sessions.find(
    (session) => isGameOf(session, game, settings) && (session.ranked || !ranked),
  );
  return waiting ? navigate(`table/${waiting.id}`) : startGame(game, settings);
}

/** The settings of the game that a tile plays. @param {string} game */
export const usualSettings = (game) => entryOf(game).defaults?.(language()) ?? {};

/** @param {string} game */
export const playUsual = (game) => resumeOrStart(game, usualSettings(game), { ranked: true });
