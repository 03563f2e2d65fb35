// Plays years of games under Node, as the page would store them: a fleet and a puzzle each day, and
// classic duels in one series after another, each with a new friend.
import { mock } from 'node:test';
import * as duelling from '../test/node/duelling.js';
import { engine, site, tabWith } from '../test/node/site.js';
import { classic, solveDay } from '../test/node/stored.js';

const { beginDaily } = await site('state/dailies.js');
const { addDays, today } = await site('state/dates.js');
const { invite } = await site('state/duels.js');
const { standingOf } = await site('state/games.js');
const { countGame } = await site('state/record.js');
const { inviteAgain, seriesWith } = await site('state/rematches.js');
const { listRivals } = await site('state/rivals.js');
const { portableSlots } = await site('state/storage/merge.js');

const { signal } = new AbortController();
const friends = 10;

/** A game of usual length begins with 35 shots at water. */
const misses = (fleet) =>
  engine
    .rules(classic)
    .cells.flat()
    .filter((cell) => !fleet.flat().includes(cell))
    .slice(0, 35);

function sinkDaily(tab, date) {
  const { slot, counts } = beginDaily(tab, date);
  const { fleet } = engine.daily(date);
  const begun = tab.store.read(slot);
  const save = [...misses(fleet), ...fleet.flat()].reduce((before, cell) => engine.shoot(before, cell), begun.save);
  const result = { aim: Math.random(), hardScore: 55, begun: date, ended: date };
  const game = { ...begun, save, standing: standingOf(engine.state(save)), ...result };
  countGame(tab.store, counts, game);
  tab.store.write(slot, game);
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
  const shots = [...misses(hosts), ...hosts.flat()];
  const reply = duelling.reply(guest, invitation, { name: guest.name, fleet: guests, shots });
  const result = duelling.fight({ mock }, host, duelling.send(guest, reply), misses(guests));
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
