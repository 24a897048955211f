/** What a format adds to the pages that all competitions share. `formats.js` lists the formats. */

/** @import { Session, Settings } from "../../base/api-types.js" */
/** @import { GameModule } from "../../shell/types.js" */
/** @import { Move } from "../../ui/action-bar.js" */
/** @import { Child } from "../../ui/dom.js" */
/** @import { LiveCompetition } from "./live-competition.js" */
/** @import { Card, Competition, Standing } from "./types.js" */

/** @typedef {{ text: string, moves: Move[] }} Status */
/** @typedef {{ label: string, cell: (standing: Standing) => Child }} Column */

/**
 * Its id is also a prefix of strings: `.set_up`, `.end.text`, `.leave.text` and perhaps `.remove.text`.
 * @typedef {object} Format
 * @property {boolean} [waitsForEntrants] It has a closing time and no house bots, and seats come and go.
 * @property {(card: Card, score: number) => string} [score] A score in words, if it is not points.
 * @property {(live: LiveCompetition) => HTMLElement} [overview] Spans the page, in place of the list of tables.
 * @property {(card: Card, game: GameModule) => string[]} facts Its settings, in a few words each.
 * @property {(competition: Competition) => Standing[]} [ranked] The standings, if not as the server places them.
 * @property {(competition: Competition) => Column[]} columns Of the standings, after the place and the name.
 * @property {(live: LiveCompetition) => Child} board Heads the page during play.
 * @property {(live: LiveCompetition) => Child} details Goes beside the standings.
 * @property {(live: LiveCompetition) => Child} screen Fills a television during play.
 * @property {(live: LiveCompetition) => Child} strip A line above a table.
 * @property {(live: LiveCompetition, signal: AbortSignal) => Child} controls The director's, during play.
 * @property {(live: LiveCompetition) => Status | null} ownStatus For an entrant who has no more to play.
 * @property {(competition: Competition, session: Session) => string | null} tableNote Why a table waits.
 * @property {(competition: Competition) => string | null} whyMoved Why the reader has a new table.
 * @property {() => Promise<{ default: (wish: Wish) => Promise<Form> }>} form
 */

/**
 * @typedef {object} Wish
 * @property {string} id The game's.
 * @property {GameModule} game
 * @property {Card | null} from The competition that is being copied or changed.
 * @property {AbortSignal} signal
 */

/**
 * @typedef {object} Form
 * @property {Child} main
 * @property {Child} more What is folded away.
 * @property {(solo: boolean) => Promise<Settings>} settings Throws a `Problem` that names what is wrong.
 */

export {};
