// How both fleets stand, and what is said of a last ship.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { engine, site } from '../support/site.js';

const { fleetsOf, lastShipLine } = await site('play/race.sentences.js');

/** The views of a battle in which both sides have these ships, before the turns and after each. */
function viewsOf(spelling, ships, turns, shows) {
  const fleet = engine.readFleet(spelling, ships);
  const saves = [engine.newGame({ rules: spelling, opponent: 'friend', enemyFleet: fleet, ownFleet: fleet })];
  for (const cells of turns.map((turn) => turn.split(' ')))
    saves.push(spelling.endsWith('salvo') ? engine.volley(saves.at(-1), cells) : engine.shoot(saves.at(-1), cells[0]));
  return saves.map((save) => ({ rules: engine.rules(spelling), state: engine.state(save), ...shows }));
}

const linesOf = (views) => views.slice(1).map((view, n) => lastShipLine(views[n], view));
const [turns, volleys] = ['5x5/1-1-1/apart/alternate', '5x5/1-1-1/apart/salvo'];
const boats = 'A1 C1 E1';

test('each fleet counts the ships that have not been seen to sink', () => {
  const views = viewsOf('5x5/2-1/apart/alternate', 'A1-A2 C1', ['A1', 'C1'], { opponentName: 'Ana' });
  const standing = (view) => fleetsOf(view).map(({ name, afloat }) => `${name} ${afloat}`);
  assert.deepEqual(views.map(standing), [
    ['You 2', 'Ana 2'],
    ['You 2', 'Ana 2'],
    ['You 1', 'Ana 2'],
  ]);
});

test('a last ship is told once, as it becomes the last', () => {
  const views = viewsOf(turns, boats, ['A1', 'A5', 'C1', 'A1', 'A5', 'C1', 'E1'], { opponentName: 'Ana' });
  const both = 'One ship each. First to sink the other’s wins.';
  assert.deepEqual(linesOf(views), ['', '', 'Ana is down to one last ship.', '', '', both, '']);
  for (const view of views) assert.equal(lastShipLine(view, view), '');
});

test('the player’s own is “yours”, unless two people watch', () => {
  const lastLine = (shows) => linesOf(viewsOf(turns, boats, ['A5', 'A1', 'C5', 'C1'], shows)).at(-1);
  assert.equal(lastLine({ opponentName: 'Ana' }), 'You are down to your last ship.');
  assert.equal(lastLine({ names: ['Leo', 'Ana'] }), 'Leo is down to one last ship.');
});

test('a volley that sinks several tells of a last ship only if it leaves one', () => {
  const names = ['Leo', 'Ana'];
  assert.deepEqual(linesOf(viewsOf(volleys, boats, ['A1 C1 A5'], { names })), ['Ana is down to one last ship.']);
  assert.deepEqual(linesOf(viewsOf(volleys, boats, ['A1 C1 E1'], { names })), ['']);
});
