// Finished days are packed, and open as they were.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { engine, openTab, setDate, site, tabWith } from '../support/site.js';
import { fire, keptTexts, results, sample, solveDay } from '../support/stored.js';

const { daysOf } = await site('record/calendar.js');
const { beginDaily, earlierDaily } = await site('play/dailies.js');
const { dailyPuzzle } = await site('puzzle/cards.js');
const { slotOf, storedPuzzle } = await site('puzzle/puzzles.js');
const { portableSlots } = await site('storage/merge.js');
const { Solving } = await site('puzzle/solving.js');

const sorted = ({ moves, since, ...puzzle }) => ({
  ...puzzle,
  since: since && undefined,
  ships: moves[0].cells.sort(),
});
const { signal } = new AbortController();

test('a week of version 3 is packed, and each of its days opens as it was', (t) => {
  setDate(t, '2028-01-01');
  const [was, tab] = [tabWith(sample('storage-v3-week')), tabWith(sample('storage-v3-week'))];
  tab.visit();
  const finished = (family) => was.store.readFamily(family).filter(({ value }) => value.ended);
  assert.ok(finished('daily/').length > 1 && finished('puzzle/').length > 1);
  for (const { slot, member, value } of finished('daily/')) {
    assert.equal(tab.store.readShallow(slot), null);
    assert.deepEqual(daysOf(tab, member), daysOf(was, member));
    assert.deepEqual(tab.store.read(beginDaily(tab, member).slot), value);
  }
  for (const { slot, value } of finished('puzzle/')) {
    const unpacked = storedPuzzle(tab, slot);
    const given = engine.readPuzzle(slot.split('/')[2]).given;
    unpacked.moves[0].cells = unpacked.moves[0].cells.filter((cell) => !given[cell]);
    assert.deepEqual([tab.store.readShallow(slot), sorted(unpacked)], [null, sorted(value)]);
  }
  assert.deepEqual(tab.troubles, []);
});

test('a packed day takes under 400 characters, and is not played or counted again', async (t) => {
  setDate(t, '2027-01-10');
  const tab = tabWith({});
  fire(tab, beginDaily(tab, '2027-01-10'), engine.rules('classic').cells.flat());
  await solveDay(tab, '2027-01-10');
  setDate(t, '2027-03-01');
  tab.visit();
  const slots = portableSlots(tab.store);
  assert.deepEqual(Object.keys(slots), ['aims', 'dailies/2027-01', 'puzzles/2027-01', 'record']);
  assert.ok(JSON.stringify([slots['dailies/2027-01'].packed, slots['puzzles/2027-01'].packed]).length < 400);
  assert.equal(earlierDaily(tab.store).date, '2027-01-10');

  fire(tab, beginDaily(tab, '2027-01-10'), ['A1']);
  assert.ok((await solveDay(tab, '2027-01-10', 1)).check.solved);
  tab.visit();
  assert.deepEqual([portableSlots(tab.store), results(tab, 'daily')], [slots, [1, 0]]);
});

test('a solved puzzle with no date is packed too', async (t) => {
  setDate(t, '2027-01-10');
  const tab = tabWith({});
  const puzzle = await engine.newPuzzle(engine.puzzleSizes()[0], 'easy', signal);
  new Solving(tab, puzzle, () => {}, signal).mark('ship', engine.puzzleSolution(puzzle.link).flat());
  setDate(t, '2027-01-12');
  tab.visit();
  assert.deepEqual([tab.store.slots('puzzle/'), storedPuzzle(tab, slotOf(puzzle)).ended], [[], '2027-01-10']);
});

test('one damaged day takes no other with it', (t) => {
  setDate(t, '2027-01-10');
  const { storage, ...tab } = tabWith({});
  for (const date of ['2027-01-09', '2027-01-10']) fire(tab, beginDaily(tab, date));
  setDate(t, '2027-03-01');
  tab.visit();
  const month = storage.slot('dailies/2027-01');
  month.packed['2027-01-09'].game += '0';
  const later = openTab(storage.fill({ 'dailies/2027-01': month }));
  assert.equal(later.store.read(beginDaily(later, '2027-01-10').slot).standing.winner, 'player');
  assert.deepEqual([later.troubles, keptTexts(storage)], [['damaged dailies/2027-01'], [JSON.stringify(month)]]);
});

test('a packed puzzle whose rules are damaged is set aside before its card names them', async (t) => {
  setDate(t, '2027-01-04');
  const tab = tabWith({});
  await solveDay(tab, '2027-01-04');
  setDate(t, '2027-03-01');
  tab.visit();
  const month = tab.storage.slot('puzzles/2027-01');
  Object.values(month.packed)[0].rules += 'x';
  const later = openTab(tab.storage.fill({ 'puzzles/2027-01': month }));
  assert.equal(dailyPuzzle.card(later, '2027-01-04', 'done').place, 'puzzle/2027-01-04');
  assert.deepEqual(later.troubles, ['damaged puzzles/2027-01']);
});
