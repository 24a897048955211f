/**
 * The contract between the shell and a game. The shell owns routing, the connection, errors, language and
 * sound; a game draws views and holds no rule.
 */

/** @import { Action, Offer, Player, Result, Room, Seat, Session, Settings, Stats } from "../base/api-types.js" */
/** @import { Wording } from "../base/i18n.js" */

/**
 * A game's `entry.js`: all that the lobby knows of it. It imports nothing, and loads the rest on demand.
 * Beside it lie `tile.svg`, `style.css` and `locales/`, which are fetched by those names.
 * @typedef {object} GameEntry
 * @property {string} id
 * @property {Wording} name
 * @property {Wording} tagline
 * @property {() => Promise<{ default: GameModule }>} load
 * @property {() => Promise<{ default: Measures }>} measures
 * @property {(language: "en" | "es") => Settings} [defaults] What the tile starts, and what tells its game
 *   from other ranked ones when it resumes.
 * @property {Settings} plain What the server makes of the settings that tell one kind of solo table from
 *   another, when they are left out. An entry resumes only a table that has these, but for its own.
 * @property {Start[]} [starts] Other ways to play, listed behind the tile.
 * @property {string} [savedLists] The API's path to the lists that the reader has saved.
 * @property {GameRoute[]} [pages]
 * @property {Wording} [roundsWon] What a club's standings call them: "Words solved".
 * @property {boolean} [tournaments] Whether its module has a `tournament`.
 * @property {LeaguePart} [league] For a game that has leagues.
 */

/**
 * @typedef {object} LeaguePart
 * @property {Wording} round What one of its rounds is called.
 * @property {Wording} rounds
 * @property {Wording} unit Of a score, which is shown with so many `digits`.
 * @property {number} digits
 * @property {{ name: string, label: Wording, value: number, min: number, max: number, step: number }[]} options
 * @property {string} [download] The API's path to a league's rounds, with `{id}`, if the game has its own.
 */

/**
 * @typedef {object} Start
 * @property {Wording} label
 * @property {string} icon
 * @property {Settings} settings
 * @property {boolean} [setUp] Opens the set-up panel with these settings, instead of starting at once.
 *   A club's tables begin with the first such start.
 * @property {(session: Session) => string} [dayOf] For a game that is new each day, the UTC date of one.
 *   The server alone knows which is today's, and resumes it.
 * @property {Wording} [featured] A line that earns it a banner in the lobby.
 */

/**
 * @typedef {object} Route
 * @property {string} path Such as `challenge/:id`.
 * @property {() => Promise<{ default: Page }>} load
 * @property {string} [assets] A folder whose `style.css` and `locales/` load first. A game's is implied.
 * @property {boolean} [bare] A frame with no link to the rest of the room.
 * @property {boolean} [forPupils] A pupil who came in with a code is led from any other page to their class.
 * @property {boolean} [wayIn] It lets someone else in at this browser, so a ban does not cover it.
 * @property {boolean} [frameless] The page brings its own bar.
 */

/**
 * With `link` it is listed among the tools. With `night` a club offers it, and opens it with `?club=`.
 * @typedef {Route & { link?: Wording, icon?: string, night?: "challenge" | "race" }} GameRoute
 */

/**
 * Builds a page, with one `h1`. If it throws, the shell shows the not-found, offline or error state.
 * @typedef {(visit: Visit) => HTMLElement | Promise<HTMLElement>} Page
 */

/**
 * @typedef {object} Visit
 * @property {Record<string, string>} params
 * @property {URLSearchParams} query
 * @property {AbortSignal} signal Aborts when the reader leaves the page.
 * @property {Promise<void>} shown Resolves once the page is in the document and can be measured.
 * @property {Room} room
 * @property {Player | null} player
 * @property {(title: string) => void} setTitle The default is the text of the `h1`.
 * @property {() => void} makeBare
 */

/**
 * A game's `game.js`.
 * @template [View=any]
 * @template [Event=any]
 * @typedef {object} GameModule
 * @property {(host: TableHost) => Table<View, Event>} createTable
 * @property {(event: Event, scene: Scene<View>) => string | null} describe A sentence for the log and the
 *   live region, or null for none.
 * @property {(events: Event[], view: View) => (View | null)[]} [recap] For each event from before the page was
 *   opened, the view with which `describe` retells it, or null to leave it out. The default is the present view.
 * @property {(sessionId: string) => { label: string, href: string }[]} [files] Downloads of a table's rounds.
 * @property {(sessionId: string, round?: number) => { label: string, icon: string, href: string }[]} [links]
 *   Pages on those rounds, or on one of them.
 * @property {(settings: Settings, format?: string) => Node} howToPlay `format` is that of the table's competition.
 * @property {(settings: Settings) => SetUp} setUp The argument may be partial or empty.
 * @property {(stats: Stats) => Node} figures The game's own part of a profile.
 * @property {(detail: any, result: Result) => string} summarize One line on a past round.
 * @property {(settings: Settings) => Settings | null} [withCoach] The settings of "play with the coach",
 *   given those of the present table; null where it makes no sense.
 * @property {(settings: Settings) => string} [variant] A few words on these settings: "Blinds 10/20".
 * @property {(scene: Scene<View>) => string[]} [tableRules] This table's rules in full, where `variant` is not.
 * @property {(scene: Scene<View>) => string | null} [leaveWarning] What leaving now would do, where the
 *   shell's own words would not be true.
 * @property {() => string} [clockLabel] For a game whose clock does not time a turn.
 * @property {(settings: Settings) => SetUp | null} [terms] What a host can change from the next round, beside
 *   the clock. The string `setting.<name>` words each change for the log.
 * @property {(settings: Settings) => boolean} [closesEntry] Whether no seat is given once play has begun.
 * @property {(scene: Scene<View>) => { title: string, body: Node } | null} [finale] What a finished shared
 *   table shows in place of its ledger, such as a tournament's places.
 * @property {(settings: Settings) => (() => Promise<(parts: TableParts) => HTMLElement>) | null} [ownScreen]
 *   For a shared table that lays out the whole page itself: what loads that. Its door shows no other game.
 * @property {(scene: Scene<View>) => boolean} inRound Whether leaving now would give up a round.
 * @property {TournamentPart} [tournament]
 */

/**
 * @typedef {object} TournamentPart
 * @property {number} seats The most at a table.
 * @property {() => { name: string, label: string }[]} columns The figures of a level.
 * @property {(level: Record<string, number>) => [main: string, extra: string]} stakes "100/200" and "ante 25".
 * @property {(level: Record<string, number>, before?: Record<string, number>) => string | null} faultIn
 * @property {(settings: Settings, choose: (changed: Settings) => unknown) => HTMLElement[]} options Its own.
 */

/**
 * What the table's page hands to a game's own screen.
 * @typedef {object} TableParts
 * @property {{ shown: Session, stage: { element: HTMLElement }, feed: { until: (time: string) => number },
 *   on: (name: "shown", listener: (session: Session) => unknown) => void, signal: AbortSignal,
 *   departing: boolean, exit: string }} table
 * @property {HTMLElement} chatButton
 * @property {HTMLElement} hostButton
 * @property {HTMLElement} connection Shows while the room is out of reach.
 */

/**
 * @typedef {object} SetUp
 * @property {HTMLElement} element The shell adds the sheet, the start button and the server's refusals.
 * @property {() => Settings | Promise<Settings>} settings
 */

/**
 * One table on screen, the same for playing, watching and replay. For each change the shell awaits
 * `animate` for every event in order, and only then calls `draw` and updates the record beside the table.
 * @template [View=any]
 * @template [Event=any]
 * @typedef {object} Table
 * @property {HTMLElement} element Fills the stage, a size container named `stage`.
 * @property {HTMLElement} [controls] Goes under the thumb. Left out of a replay.
 * @property {HTMLElement} [aside] Goes beside the stage, or below it on a phone: a coach, a chart.
 * @property {Featured} [featured] The panel in `aside` that a phone must offer without scrolling.
 * @property {boolean} [ownFelt] The stage is a dark floor, for a game that draws a table on it.
 * @property {(scene: Scene<View>) => void} draw Shows any scene, whatever was on show before.
 * @property {(event: Event, next: Scene<View>) => void | Promise<void>} [animate] Moves what is on show by
 *   one event. `next` is the scene after *all* the events, so its result and chips must not show yet. Events
 *   may be missed, and unknown ones are to be ignored. Wait only through `ui/motion.js`, which can skip.
 */

/**
 * A panel that the bar has a button for, unless it is `hidden` or stands beside the table.
 * @typedef {object} Featured
 * @property {HTMLElement} panel
 * @property {string} label
 * @property {string} icon
 * @property {boolean} [coachedOnly] Other tables have no such button, though `openPanel` works there.
 */

/**
 * @template [View=any]
 * @typedef {object} Scene
 * @property {"play" | "watch" | "replay"} mode
 * @property {View} view
 * @property {number | null} seat The reader's.
 * @property {Seat[]} seats Those that are taken.
 * @property {(seat: number) => string} nameOf
 * @property {number} capacity
 * @property {Settings} settings
 * @property {number} round
 * @property {Offer[]} legal_actions Empty unless the mode is `play`.
 * @property {Offer[]} side_actions
 * @property {Result | null} last_result In a replay, null until the last step.
 * @property {Session | null} session Null in a replay.
 */

/**
 * @typedef {object} TableHost
 * @property {Scene["mode"]} mode It never changes: a spectator who sits gets a new table.
 * @property {Settings} settings As they were when the table came on screen.
 * @property {(action: Action, options?: { queue?: boolean }) => Promise<boolean>} act Sends an action with
 *   the `turn` on screen, retries safely and shows any refusal. An action on a spent turn is dropped, unless
 *   `queue` holds it for the next one, as typing needs. Resolves to whether it was played. A second tap on
 *   the same spot never reaches a game: see `ui/second-tap.js`.
 * @property {() => Promise<any>} advice The coach's answer, or null if the decision has passed meanwhile.
 *   A request that fails is tried again.
 * @property {() => void} openPanel Opens the table's `featured` panel as a sheet.
 * @property {(seat: number) => HTMLElement} clock The seat's countdown ring, which shows and runs by itself.
 * @property {(settings: Settings) => Promise<void>} start Opens another table of this game.
 * @property {AbortSignal} signal Aborts when the table leaves the screen.
 */

/**
 * A game's `measures.js`: how it is measured, so that profiles and leaderboards name no game.
 * @typedef {object} Measures
 * @property {{ name: Wording, meaning: Wording, format: (rate: number) => string }} rate What orders its
 *   leaderboards. `meaning` completes "The large figure is ...".
 * @property {Wording} ranked A sentence on which rounds count.
 * @property {{ setting: string, label: Wording, names: Record<string, Wording> }} [boards] If it has more than
 *   one. `setting` is the one whose value is the board's id.
 * @property {Trend[]} trends
 * @property {(counts: Record<string, number>, result: Result) => Record<string, unknown>} ofRound The figures
 *   that the trends read, as a day of this one round would have them.
 */

/**
 * A chart over time. Its lines are running totals or, given a `weight`, rates.
 * @typedef {object} Trend
 * @property {Wording} title
 * @property {{ label: Wording, value: (record: Stats) => number }[]} lines
 * @property {(record: Stats) => number} [weight] How many trials the record's rate was made of.
 * @property {(value: number) => string} format
 */

export {};
