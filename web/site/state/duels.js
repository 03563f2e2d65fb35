// What this browser has done in duels by link. A link holds its whole duel, so
// these slots only resume a step, and tell the host's browser from a guest's.
import { clearFleets } from './arrangement.js';
import { today } from './dates.js';
import { beginSave } from './games.js';
import { countResult, duelScore } from './record.js';

/**
 * The members of a family of slots, as duels.
 * @param {Core} core
 * @param {string} family
 */
function duelsIn({ engine, store }, family) {
  const members = store.slots(family).filter((slot) => store.read(slot));
  return members
    .map((slot) => slot.slice(family.length))
    .flatMap((code) => (/^d\d/.test(code) ? engine.readDuel(code) : []));
}

/**
 * Whether this browser made a duel's invitation, or has fought a reply to it.
 * @param {Core} core
 * @param {Duel} duel
 */
export function isHost(core, { invitation }) {
  return !!core.store.read(`invited/${invitation}`) || isAnswered(core, invitation);
}

/** @type {(core: Core, invitation: string) => boolean} */
const isAnswered = (core, invitation) => duelsIn(core, 'host/').some((duel) => duel.invitation === invitation);

/**
 * The reply that this browser has made to an invitation, if it has.
 * @param {Core} core
 * @param {string} invitation
 */
export function ownReply({ engine, store }, invitation) {
  const game = store.read(`guest/${invitation}`);
  return game && engine.ships(game.save) === 0 ? engine.answerDuel(invitation, game) : undefined;
}

/**
 * Whether this browser has accepted an invitation, and so must not be shown the host's fleet.
 * @param {Store} store
 * @param {Duel} duel
 */
export function isGuest(store, { invitation }) {
  return !!(store.read(`hiding/${invitation}`) ?? store.read(`guest/${invitation}`));
}

/**
 * @param {Core} core
 * @param {{ rules: string, fleet: string, name: string }} host
 * @returns {string} The invitation's code.
 */
export function invite({ engine, store }, host) {
  const invitation = engine.invite(host);
  store.write(`invited/${invitation}`, { since: Date.now() });
  clearFleets(store, 'hiding/invitation');
  return invitation;
}

/**
 * Gives the guest a board to arrange.
 * @param {Store} store
 * @param {Duel} duel
 */
export function accept(store, duel) {
  if (!isGuest(store, duel)) clearFleets(store, `hiding/${duel.invitation}`, duel.rules);
}

/**
 * @param {Store} store
 * @param {Duel} duel At its invitation.
 * @param {{ fleet: string, name: string }} guest
 */
export function beginHunt(store, { invitation, hunt }, { fleet, name }) {
  beginSave(store, `guest/${invitation}`, { save: hunt, fleet, name, since: Date.now() });
  store.write(`hiding/${invitation}`, null);
}

/**
 * @param {Store} store
 * @param {Duel} duel At its reply.
 */
export function beginBattle(store, { reply, battle }) {
  beginSave(store, `host/${reply}`, { save: battle, since: Date.now() });
}

/**
 * @param {Store} store
 * @param {Duel} duel At its result.
 */
export function beginWatching(store, { result }) {
  if (!store.read(`watched/${result}`)) store.write(`watched/${result}`, { since: Date.now() });
}

/**
 * Notes that a result has been seen. It counts only for the guest who fired its
 * shots in this browser, and only the first result of a reply does.
 * @param {Core} core
 * @param {Duel} duel
 */
export function finishWatching(core, { invitation, reply, result, rules, battle, guest }) {
  const { engine, store } = core;
  const hunt = store.read(`guest/${invitation}`);
  if (hunt && !hunt.counted && ownReply(core, invitation) === reply) {
    const won = engine.state(battle).winner === 'friend';
    countResult(store, duelScore(rules), { id: hunt.id, won, shots: guest.shots.length, help: hunt });
    store.write(`guest/${invitation}`, { ...hunt, counted: true });
  }
  store.write(`watched/${result}`, { since: Date.now(), ...store.read(`watched/${result}`), ended: today() });
}

/**
 * The duels under way or over. A step that has led to a later one is left out.
 * @param {Core} core
 * @returns {ListedGame[]}
 */
export function duelGames(core) {
  const { engine, store } = core;
  const watched = duelsIn(core, 'watched/');

  /**
   * For each family of slots: whose move it is, and the game so far if that spoils nothing.
   * @type {Record<DuelKind, (stored: any, duel: Duel) => Pick<ListedGame, 'move' | 'state'> | false>}
   */
  const standings = {
    invited: (_, { invitation }) => !isAnswered(core, invitation) && { move: 'friend' },
    hiding: () => ({ move: 'you' }),
    guest(game, { invitation }) {
      const reply = ownReply(core, invitation);
      return (
        !watched.some((duel) => duel.reply === reply) && {
          move: reply ? 'friend' : 'you',
          state: engine.state(game.save),
        }
      );
    },
    host: (game) => ({ move: game.ended ? 'nobody' : 'you', state: engine.state(game.save) }),
    watched: ({ ended }, { battle }) => (ended ? { move: 'nobody', state: engine.state(battle) } : { move: 'you' }),
  };

  return /** @type {DuelKind[]} */ (Object.keys(standings)).flatMap((kind) =>
    duelsIn(core, `${kind}/`).flatMap((duel) => {
      const { code, rules, host, guest } = duel;
      const slot = `${kind}/${code}`;
      const stored = store.read(slot);
      const standing = standings[kind](stored, duel);
      return standing
        ? { kind, slot, place: code, rules, names: [host.name, guest.name], since: stored.since, ...standing }
        : [];
    }),
  );
}
