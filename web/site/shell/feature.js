// What a feature adds to the page. Each has a feature.js that says so, and features.js lists them.
/** @import { ChallengeParts } from '../engine/links.js' */
/** @import { DateRun } from '../storage/date-runs.js' */
/** @import { Records } from '../storage/record.js' */
/** @import { Stored } from '../storage/slots.js' */
/** @import { Core, Store } from '../storage/store.js' */
/** @import { App, Mode } from './app.js' */
/** @import { LinkCard } from './link-cards.js' */

/**
 * @typedef {object} Additions
 * @property {Route[]} [routes]
 * @property {Part<unknown>[]} [parts] Its screens that have no address.
 * @property {(app: App, signal: AbortSignal) => void} [start] Begins whatever goes on under every screen.
 * @property {Daily} [daily]
 * @property {Partial<Record<CardRole, (core: Core) => LinkCard | undefined>>} [frontCards]
 * @property {() => LinkCard} [moreCard]
 * @property {(app: App, challenge: ChallengeParts, signal: AbortSignal) => void} [sendChallenge] From an ending.
 * @property {(core: Core) => number} [countRivals]
 */

/** @typedef {Stored & Additions} Feature */

/**
 * Modules that the first screen does not wait for. They are fetched straight after it.
 * @template T
 * @typedef {{ load: () => Promise<T> }} Part
 */

/**
 * @typedef {object} Route
 * @property {string[]} [words] Its addresses begin with one of these.
 * @property {string} [link] The kind of link that it opens, as the engine calls it.
 * @property {string} tab The id of the tab that it lies under.
 * @property {() => string} [title] For the browser's tab.
 * @property {() => Promise<Mode>} load
 */

/** @typedef {'open' | 'begun' | 'done' | 'late'} Progress A late one was finished, but is part of no streak. */

/**
 * @typedef {object} Daily A game that each date has, and that keeps the streak.
 * @property {'fleet' | 'puzzle'} name
 * @property {(record: Records) => DateRun[]} daysKept
 * @property {(store: Store, date: string) => { isBegun: boolean, isOver: boolean, begun?: string }} outline
 * @property {(core: Core, date: string, progress: Progress) => LinkCard} card
 */

/**
 * A card by Mini's board tells of someone who is waiting, introduces a feature, or shows the streak on a day that is done.
 * @typedef {'waiting' | 'introduction' | 'streak'} CardRole
 */

export {};
