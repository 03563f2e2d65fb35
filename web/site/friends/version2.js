// Version 2 of storage kept each step of a duel in a family of its own. This moves them into a duel's one slot.
import { asRefusal } from '../engine/bridge.js';
import { isDate } from '../storage/dates.js';
import { judge } from '../storage/judge.js';
import { fields, optional, text, time } from '../storage/shapes.js';
import { gameFields, withStanding } from '../storage/version2.js';
import { countWatched, duelFrom, noteReply, progressOf, replyOf, resultOf } from './duels.js';
/** @import { Duel } from '../engine/links.js' */
/** @import { Work } from '../storage/migration.js' */
/** @import { Shape } from '../storage/shapes.js' */
/** @import { Core } from '../storage/store.js' */
/** @import { DuelSlot, StoredDuel } from './duels.js' */

/**
 * The step of a duel that a slot of version 2 held, as the slot and the value that hold it now.
 * @typedef {(value: any, duel: Duel, core: Core) => [slot: string, value: any] | undefined} DuelStepReader
 */

/**
 * In the order of a duel's steps. All their links count as sent, since version 2 did not say.
 * @type {Record<string, { links: number, shape: Shape, read: DuelStepReader }>}
 */
const duelSteps = {
  'invited/': {
    links: 1,
    shape: fields({ since: time }),
    read: ({ since }, { links, rules }) => [`invitation/${links[0]}`, { rules, since, sent: true, replied: false }],
  },
  'guest/': {
    links: 1,
    shape: fields({ ...gameFields, name: text, fleet: text, since: optional(time) }),
    read({ name, fleet, ...game }, duel, { engine }) {
      const hunt = {
        ...duelFrom(duel, 'hunting'),
        ...withStanding(game, engine),
        names: [duel.host.name, engine.tidyName(name)],
        fleet: engine.readFleet(duel.rules, fleet),
      };
      const replied = hunt.standing.winner && { ...replyOf(engine, hunt), sent: true };
      return [`duel/${duel.links[0]}`, { ...hunt, ...replied }];
    },
  },
  'host/': {
    links: 2,
    shape: fields({ ...gameFields, since: optional(time) }),
    read(game, duel, { engine }) {
      const battle = { ...duelFrom(duel, 'fighting'), ...withStanding(game, engine) };
      const fought = battle.standing.winner && { ...resultOf(engine, battle), sent: true };
      return [`duel/${duel.links[1]}`, { ...battle, ...fought }];
    },
  },
  'watched/': {
    links: 3,
    shape: fields({ since: time, ended: optional(isDate) }),
    read({ since, ended }, duel, { engine, store }) {
      const [invitation, reply, result] = duel.links;
      const winner = engine.state(duel.battle).winner === 'player' ? 'host' : 'guest';
      const watched = {
        ...duelFrom(duel, ended ? 'watched' : 'watching'),
        since,
        sent: true,
        ...(ended && { winner }),
      };
      const hunt = store.read(`duel/${invitation}`);
      const isOwn = hunt?.links[1] === reply && (hunt.links[2] ?? result) === result;
      return isOwn ? [`duel/${invitation}`, { ...hunt, ...watched }] : [`duel/${result}`, watched];
    },
  },
};

/**
 * @param {Core} core
 * @returns {Work}
 */
export function* moveDuelSteps(core) {
  const { engine, store } = core;
  const slots = Object.keys(duelSteps).flatMap((family) => store.slots(family));
  for (const [n, slot] of slots.entries()) {
    moveDuelStep(core, slot);
    yield n / slots.length;
  }
  // All that told of an accepted invitation was the fleet being hidden for it.
  for (const slot of store.slots('hiding/')) {
    const link = slot.slice('hiding/'.length);
    if (!engine.linkKind(link) || !store.read(slot) || store.readShallow(`duel/${link}`)) continue;
    store.write(`duel/${link}`, duelFrom(engine.readDuel(link), 'hiding'));
  }
}

/**
 * @param {Core} core
 * @param {string} old
 */
function moveDuelStep(core, old) {
  const { store } = core;
  const { version, ...stored } = /** @type {any} */ (store.copy([old])[old] ?? {});
  // Version 3 left its bare number in place of a step that it had moved.
  if (version !== 2) return store.writeAll([[old, null]]);
  const step = readDuelStep(core, old, stored);
  if (!step) return store.reject(old);

  const [slot, value] = step;
  const here = store.read(slot);
  if (!here || (slot.startsWith('duel/') && isLaterStep(value, here))) store.write(slot, value);
  if (old.startsWith('host/')) noteReply(store, value.links[0]);
  if (value.stage === 'watched') countWatched(core, /** @type {DuelSlot} */ (slot));
  if (store.saving) store.writeAll([[old, null]]);
}

/**
 * A link that has been made is never replaced.
 * @type {(duel: StoredDuel, here: StoredDuel) => boolean}
 */
const isLaterStep = (duel, here) =>
  progressOf(duel) > progressOf(here) && here.links.every((link, n) => link === duel.links[n]);

/**
 * @param {Core} core
 * @param {string} old
 * @param {object} stored
 */
function readDuelStep(core, old, stored) {
  const family = old.slice(0, old.indexOf('/') + 1);
  const { links, shape, read } = duelSteps[family];
  try {
    const duel = core.engine.readDuel(old.slice(family.length));
    const step = duel.links.length === links && shape(stored) ? read(stored, duel, core) : undefined;
    const opens =
      step && !judge(core.engine, core.store.schema, step[0], { ...step[1], version: 3 }, { open: true }).trouble;
    return opens ? step : undefined;
  } catch (error) {
    asRefusal(error);
  }
}
