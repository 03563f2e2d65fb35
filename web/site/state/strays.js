// Takes in values that lie outside the slots: those of version 1, which a tab of
// the first release may still be writing, and those set aside that open after all.
//
// A stray goes straight in where that loses nothing, and is otherwise offered.
// It is never moved or changed. The slot local/taken holds the text last dealt
// with under each key, so that each is dealt with once.
import { hasShots } from '../engine/engine.js';
import { withFleet } from './arrangement.js';
import { today } from './dates.js';
import { addScores, countGame, readRecord, scoreName } from './record.js';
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
      } else if (this.#holdsMore(stray, last)) {
        offers.push(this.#offer(key, text, stray, kept));
        continue;
      }
      this.#markTaken(key, text);
    }
    // Later on, the tab that finishes a game counts it, and its record is taken in.
    if (Object.keys(taken).length === 0) this.#countMissed();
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
    // A battle is the player's from the start, since they arranged it.
    if (!value || (value.save && !hasShots(value.save) && slot !== 'battle')) return true;
    return last?.slot === slot && isSame(value, last.value);
  }

  /**
   * Whether a stray holds anything of the player's that its slot does not.
   * @param {Stray} stray
   * @param {Stray | undefined} last
   */
  #holdsMore({ slot, value }, last) {
    const here = this.#core.store.read(slot);
    if (isSame(value, here) || (last && isSame(value, last.value))) return false;
    const hasItsResult = here.ended && here.id === value.id;
    return !value.save || (hasShots(value.save) && !hasItsResult);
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
        if (accepted) this.#put(stray.slot === 'setup' ? this.#onTopOfSetup(stray.value) : stray);
        this.#markTaken(key, text);
      },
    };
  }

  /**
   * Takes a setup's choices and fleet, and keeps the fleets here to undo back to.
   * @param {Setup} setup
   */
  #onTopOfSetup({ rules, level, fleets }) {
    const here = { fleets, ...this.#core.store.read('setup'), rules, level };
    const fleet = fleets[rules]?.at(-1);
    return { slot: 'setup', value: fleet ? withFleet(here, rules, fleet) : here };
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
    // A game that both an old tab and a new one have finished counts once.
    const isNew = (/** @type {string} */ id) => now.counted.includes(id) && !last?.counted.includes(id);
    const twice = this.#finishedGames().filter(({ id, value }) => isNew(id) && record.counted.includes(value.id));

    for (const [name, score] of Object.entries(now.scores)) {
      /** @type {(kind: 'wins' | 'losses', winner: Side) => number} */
      const gain = (kind, winner) => {
        const again = twice.filter(({ slot, state }) => scoreName(slot, state) === name && state.winner === winner);
        return Math.max(score[kind] - (last?.scores[name]?.[kind] ?? 0) - again.length, 0);
      };
      const gained = { wins: gain('wins', 'player'), losses: gain('losses', 'computer'), best: score.best };
      record.scores[name] = addScores(record.scores[name] ?? none, gained);
    }
    record.days = [...new Set([...record.days, ...now.days])];
    record.counted = [...new Set([...record.counted, ...now.counted])];
    this.#core.store.write('record', record);
  }

  /** Version 1 counted a game only when it drew the ending. */
  #countMissed() {
    for (const { slot, value, id, state } of this.#finishedGames()) {
      countGame(this.#core.store, slot, { ...value, id }, state);
    }
  }

  /** The finished games of version 1, with the ids that it knows them by. */
  #finishedGames() {
    return this.#sources().flatMap(({ key, kept, convert }) => {
      const text = this.#shelf.get(key) ?? '';
      const stray = kept ? undefined : this.#checked(convert(text));
      const state = stray?.value.save && this.#core.engine.state(stray.value.save);
      return stray && state?.winner ? [{ ...stray, id: parse(text).id, state }] : [];
    });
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
 * Whether a shot at Mini's empty board is sure to be what the player means, as
 * far as can be told before the engine runs: no game with shots is waiting to be
 * opened, and a tap is not meant only to aim.
 * @param {Shelf} shelf
 * @param {string} path
 */
export function isMiniOpen(shelf, path) {
  const peek = (/** @type {string} */ slot) =>
    parse(shelf.get(prefixOf(path) + slot) ?? shelf.get(version1Prefix(path) + slot) ?? '');
  const save = peek('mini')?.save;
  return !(typeof save === 'string' && hasShots(save)) && !peek('settings')?.aimFirst;
}
