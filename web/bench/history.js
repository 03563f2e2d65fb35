// Plays years of games under Node, as the page would store them: a fleet and a puzzle each day, and
// classic duels in one series after another, each with a new friend.
import { mock } from 'node:test';
import * as duelling from '../test/support/duelling.js';
import { engine, site, tabWith } from '../test/support/site.js';
import { classic, fire, solveDay } from '../test/support/stored.js';

const { beginDaily } = await site('play/dailies.js');
const { addDays, today } = await site('storage/dates.js');
const { beginHunt, invite } = await site('friends/duels.js');
const { standingOf } = await site('storage/games.js');
const { inviteAgain, seriesWith } = await site('friends/rematches.js');
const { listRivals } = await site('friends/rivals.js');
const { portableSlots } = await site('storage/merge.js');

const { signal } = new AbortController();
const friends = 10;

/** A game of usual length begins with 35 shots at water. */
const misses = (fleet) =>
  engine
    .rules(classic)
    .cells.flat()
    .filter((cell) => !fleet.flat().includes(cell))
    .slice(0, 35);

/** Puts a stored game forward to its last shot at a fleet, past all the checks that each move would have. */
function skipToLastShot({ store }, slot, shots) {
  const game = store.read(slot);
  const save = shots.slice(0, -1).reduce((before, cell) => engine.shoot(before, cell), game.save);
  store.write(slot, { ...game, save, standing: standingOf(engine.state(save)) });
}

function sinkDaily(tab, date) {
  const kind = beginDaily(tab, date);
  const { fleet } = engine.daily(date);
  skipToLastShot(tab, kind.slot, [...misses(fleet), ...fleet.flat()]);
  tab.store.write(kind.slot, { ...fire(tab, kind), begun: date, aim: Math.random(), hardScore: 55 });
}

/** The player hosts the first duel with a friend, and then they take turns to ask for a rematch. */
async function duel(player, friend, round) {
  const [host, guest] = round % 2 ? [friend, player] : [player, friend];
  const [hosts, guests] = [await engine.randomFleet(classic, signal), await engine.randomFleet(classic, signal)];
  const offer = { rules: classic, fleet: hosts, name: host.name };
  const rival = listRivals(host).find(({ names }) => names[0] === guest.name);
  const invitation = duelling.send(
    host,
    rival ? inviteAgain(host, seriesWith(host, rival), offer) : invite(host, offer),
  );

  const hunt = duelling.accept(guest, invitation);
  beginHunt(guest, hunt.slot, hunt.duel, { name: guest.name, fleet: guests });
  skipToLastShot(guest, hunt.slot, [...misses(hosts), ...hosts.flat()]);
  const reply = duelling.send(guest, duelling.reply(guest, invitation));

  // Each miss passes the turn, so they miss in turn until the host sinks everything.
  const inTurn = misses(guests).flatMap((cell, n) => [cell, misses(hosts)[n]]);
  skipToLastShot(host, duelling.accept(host, reply).slot, [...inTurn, ...guests.flat()]);
  const result = duelling.fight({ mock }, host, reply);
  duelling.watch(guest, duelling.send(host, result));
}

/** The slots of a player who has played for some days up to yesterday, and some duels in that time. */
export async function playedFor(days, duels) {
  const last = addDays(today(), -1);
  const player = { ...tabWith({}), name: 'Ana' };
  const others = Array.from({ length: friends }, (_, n) => ({ ...tabWith({}), name: `Friend ${n}` }));
  for (let day = 0, played = 0; day < days; day++) {
    const date = addDays(last, day + 1 - days);
    mock.timers.enable({ apis: ['Date', 'setTimeout'], now: new Date(`${date}T12:00`) });
    sinkDaily(player, date);
    await solveDay(player, date);
    for (; played < ((day + 1) * duels) / days; played++)
      await duel(player, others[played % friends], Math.floor(played / friends));
    if (day % 30 === 0 || day === days - 1) for (const tab of [player, ...others]) tab.visit();
    mock.timers.reset();
  }
  player.store.write('aims', null);
  return portableSlots(player.store);
}
