// Takes in values that lie outside the slots: those of version 1, which a tab of
// the first release may still be writing, and those set aside that open after all.
//
// A stray goes straight in where that loses nothing, and is otherwise offered.
// It is never moved or changed. The slot local/taken holds the text last dealt
// with under each key, so that each is dealt with once.
import { hasShots } from '../engine/engine.js';
import { today } from './dates.js';
import { addScores, countGame, readRecord } from './record.js';
import { parse } from './shapes.js';
import { judge, version } from './slots.js';
import { keptMark, prefixOf } from './store.js';
import { fromVersion1, isVersion1Slot, version1Prefix } from './version1.js';

/** @typedef {{ slot: string, value: any }} Stray */

export class Strays {
  #core;
  #shelf;
  #path;

  /**
   * @param {Core} core
   * @param {Shelf} shelf
   * @param {string} path The site's folder.
   */
  constructor(core, shelf, path) {
    this.#core = core;
    this.#shelf = shelf;
    this.#path = path;
  }

  /**
   * Whether a change of a key can bring a new stray, or settle one.
   * @param {string | null} key Null for any of them.
   */
  concerns(key) {
    return !key || key.startsWith(version1Prefix(this.#path)) || key === `${prefixOf(this.#path)}local/taken`;
  }

  /**
   * Deals with every stray that it can.
   * @returns {{ offers: Offer[], unreadable: string[] }} The rest, and the slots of version 1 that do not open.
   */
  takeIn() {
    const taken = this.#taken();
    const offers = [];
    const unreadable = [];
    const games = [];
    for (const { key, name, kept, convert } of this.#sources()) {
      const text = this.#shelf.get(key) ?? '';
      if (text === taken[key]) continue;
      const stray = this.#checked(convert(text));
      const last = key in taken ? this.#checked(convert(taken[key])) : undefined;

      if (!stray) {
        // What was set aside is tried again at each visit, as a later build may open it.
        if (kept) continue;
        unreadable.push(name);
      } else if (stray.slot === 'record') {
        this.#addToRecord(stray.value, last?.value);
      } else if (this.#isUntouched(stray.slot, last)) {
        this.#put(stray);
        if (stray.value.save) games.push({ ...stray, id: parse(text).id });
      } else if (this.#holdsMore(stray)) {
        offers.push(this.#offer(key, text, stray, kept));
        continue;
      }
      this.#markTaken(key, text);
    }
    // Later on, the tab that finishes a game counts it, and its record is taken in.
    if (Object.keys(taken).length === 0) this.#countMissed(games);
    return { offers, unreadable };
  }

  /** Lists the keys that may hold a stray, and how to read each. */
  #sources() {
    const list = (/** @type {string} */ prefix) =>
      this.#shelf.list(prefix).map((rest) => ({
        key: prefix + rest,
        name: rest.split(keptMark)[0],
        kept: rest.includes(keptMark),
      }));
    const old = list(version1Prefix(this.#path)).filter(({ name }) => isVersion1Slot(name));
    const aside = list(prefixOf(this.#path)).filter(({ name, kept }) => kept && !name.startsWith('local/'));
    return [
      ...old.map((source) => ({
        ...source,
        convert: (/** @type {string} */ text) => fromVersion1(source.name, parse(text)),
      })),
      ...aside.map((source) => ({
        ...source,
        convert(/** @type {string} */ text) {
          const { version: found, ...value } = parse(text) ?? {};
          return found === version ? { slot: source.name, value } : undefined;
        },
      })),
    ];
  }

  /** @param {Stray | undefined} stray */
  #checked(stray) {
    const good = stray && judge(this.#core.engine, stray.slot, { ...stray.value, version }) === 'good';
    return good ? stray : undefined;
  }

  /**
   * Whether a slot holds nothing of the player's but what was last taken in.
   * @param {string} slot
   * @param {Stray | undefined} last
   */
  #isUntouched(slot, last) {
    const value = this.#core.store.read(slot);
    if (!value || (value.save && !hasShots(value.save))) return true;
    return last?.slot === slot && isSame(value, last.value);
  }

  /**
   * Whether a stray holds anything of the player's that its slot does not.
   * @param {Stray} stray
   */
  #holdsMore({ slot, value }) {
    return (!value.save || hasShots(value.save)) && !isSame(value, this.#core.store.read(slot));
  }

  /**
   * @param {string} key
   * @param {string} text
   * @param {Stray} stray
   * @param {boolean} kept
   * @returns {Offer}
   */
  #offer(key, text, stray, kept) {
    return {
      slot: stray.slot,
      kept,
      answer: (accepted) => {
        if (accepted) this.#put(stray);
        this.#markTaken(key, text);
      },
    };
  }

  /** @param {Stray} stray */
  #put({ slot, value }) {
    const { engine, store } = this.#core;
    const undated = value.save && !value.ended && engine.state(value.save).winner;
    store.write(slot, undated ? { ...value, ended: today() } : value);
    const code = slot.match(/^challenge\/(.*)/)?.[1];
    if (code) store.write('challenge', { code });
  }

  /**
   * Adds what a stray record has gained since it was last taken in.
   * @param {Records} now
   * @param {Records | undefined} last
   */
  #addToRecord(now, last) {
    const record = readRecord(this.#core.store);
    const none = { wins: 0, losses: 0, best: null };
    for (const [name, { wins, losses, best }] of Object.entries(now.scores)) {
      const before = last?.scores[name] ?? none;
      const gained = { wins: Math.max(wins - before.wins, 0), losses: Math.max(losses - before.losses, 0), best };
      record.scores[name] = addScores(record.scores[name] ?? none, gained);
    }
    record.days = [...new Set([...record.days, ...now.days])];
    record.counted = [...new Set([...record.counted, ...now.counted])];
    this.#core.store.write('record', record);
  }

  /**
   * Version 1 counted a game only when it drew the ending.
   * @param {(Stray & { id: string })[]} games With the ids that version 1 knew them by.
   */
  #countMissed(games) {
    const { engine, store } = this.#core;
    for (const { slot, value, id } of games) {
      const state = engine.state(value.save);
      if (state.winner) countGame(store, slot, { ...value, id }, state);
    }
  }

  #taken() {
    return this.#core.store.read('local/taken')?.texts ?? {};
  }

  /**
   * @param {string} key
   * @param {string} text
   */
  #markTaken(key, text) {
    this.#core.store.write('local/taken', { texts: { ...this.#taken(), [key]: text } });
  }
}

/**
 * Two games are the same if their saves are.
 * @param {any} a
 * @param {any} b
 */
function isSame(a, b) {
  return a.save ? a.save === b.save : JSON.stringify(a) === JSON.stringify(b);
}

/**
 * Whether a game of Mini with shots in it may be waiting for the engine to open it.
 * @param {Shelf} shelf
 * @param {string} path
 */
export function miniAwaits(shelf, path) {
  const text = shelf.get(`${prefixOf(path)}mini`) ?? shelf.get(`${version1Prefix(path)}mini`);
  const save = parse(text ?? '')?.save;
  return typeof save === 'string' && hasShots(save);
}
