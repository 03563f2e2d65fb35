// What a player does in a duel by link, as the screens would do it, and the list that Friends then shows.
import { engine, site } from './site.js';
import { cellsLeft, fire, fleetOf, open, small } from './stored.js';

const { addDays, dateOf, today } = await site('storage/dates.js');
const duels = await site('friends/duels.js');
const links = await site('friends/duel-links.js');
const { listFriendGames, markSent } = await site('friends/list.js');
const { tidyFriends } = await site('friends/slots.js');
const { inviteAgain, linkToSend, rematchUnderWay, seriesWith } = await site('friends/rematches.js');
const { listRivals } = await site('friends/rivals.js');
const { dayName, gameRow } = await site('friends/sentences.js');

export const [anas, leos] = ['A1-A2 C3', 'D3-D4 A1'].map(fleetOf);

export function rows(tab) {
  const days = { today: today(), yesterday: addDays(today(), -1) };
  return listFriendGames(tab).map((game) =>
    gameRow(game, engine.rules(game.rules), game.since ? dayName(dateOf(game.since), days) : ''),
  );
}

export const listed = (tab) => rows(tab).map(({ title, badge }) => `${title}: ${badge}`);

export const whose = ({ store }, link) => duels.findDuel(store, engine.readDuel(link)).whose;

/** Opens a link that is the player's to act on, and goes no further. */
export function openLink(tab, link) {
  const duel = engine.readDuel(link);
  const { whose, slot } = links.openLink(tab, duel);
  if (whose !== 'player') throw new Error(`The link is taken for: ${whose}`);
  return { duel, slot, ...tab.store.read(slot) };
}

/** Opens any link, and tells what it is to the player. */
export const follow = (tab, link) => links.openLink(tab, engine.readDuel(link)).whose;

export function accept(tab, link) {
  const { duel, slot } = openLink(tab, link);
  duels.accept(tab, slot, duel);
  return { duel, slot };
}

/** Presses Start under an invitation. */
export function start(tab, invitation, guest = { fleet: leos, name: 'Sam' }) {
  const { duel, slot } = openLink(tab, invitation);
  duels.beginHunt(tab, slot, duel, guest);
  return slot;
}

/** Shares a link that was made in this browser. */
export function send(tab, link) {
  markSent(tab.store, duels.findDuel(tab.store, engine.readDuel(link)).slot);
  return linkToSend(tab, link);
}

export const invite = (tab, fleet = anas) => duels.invite(tab, { rules: small, fleet, name: 'Ana' });

/** Plays the guest's game from wherever it stands, and returns the reply if it is over. */
export function reply(tab, invitation, { name = 'Sam', fleet = leos, shots } = {}) {
  const slot = start(tab, invitation, { fleet, name });
  return fire(tab, duels.huntKind(tab, slot), shots).links[1];
}

/** Plays the host's battle to its end, with some first shots, and returns the result. The clock must be a mock. */
export function fight(t, tab, link, firstShots = []) {
  const { duel, slot } = accept(tab, link);
  const { match, close } = open(tab, duels.battleKind(tab, slot, duel));
  const shots = [...firstShots];
  while (!match.state.winner) {
    if (match.state.turn === 'player') match.choose(shots.shift() ?? cellsLeft(match.game)[0]);
    else t.mock.timers.tick(1000);
  }
  close();
  return match.game.links[2];
}

export function watch(tab, result) {
  const { duel, slot } = accept(tab, result);
  duels.finishWatching(tab, slot, duel);
}

/** Presses Rematch on the first friend's row, and returns the link that it leads to. */
export function rematch(tab, { name = '', fleet = anas } = {}) {
  const id = seriesWith(
    tab,
    listRivals(tab).find(({ names }) => names.length),
  );
  return rematchUnderWay(tab, id)?.place ?? inviteAgain(tab, id, { rules: small, fleet, name });
}

export const tidy = (tab) => [...tidyFriends(tab)];
