// The cards that lead from one mode to another, and which of them the front page shows.
import { daysOf, isFinished } from '../state/calendar.js';
import { dailyOf } from '../state/dailies.js';
import { addDays, today } from '../state/dates.js';
import { isAnyoneWaiting, isWaiting } from '../state/friend-games.js';
import { puzzleOfDay, unfinishedYesterday } from '../state/puzzles.js';
import { isLate, keepsStreak, readRecord, secondsOf, streak } from '../state/record.js';
import { listRivals } from '../state/rivals.js';
import { gameRow, nextMove, scoreLine } from '../text/friend-games.js';
import { kindOfPuzzle, puzzleTitle } from '../text/puzzle.js';
import { afloat } from '../text/rules.js';
import { say, sayAll, sideBySide } from '../text/say.js';
/** @import { Day } from '../state/calendar.js' */
/** @import { Core, Store } from '../state/storage/store.js' */
/** @import { LinkCard } from '../ui/link-cards.js' */

/** As many as stand beside Mini's board in a wide window. */
const mostCards = 4;

/** @type {() => LinkCard} */
export const battleCard = () => ({ ...sayAll('cards.battle'), icon: 'battle', place: 'classic' });

/** @type {() => LinkCard} */
const friendsCard = () => ({ ...sayAll('cards.friends'), icon: 'friends', place: 'friends' });

/**
 * @param {Store} store
 * @param {Pick<Day, 'date' | 'fleet'>} day
 * @returns {LinkCard}
 */
export function fleetCard(store, { date, fleet }) {
  const shots = dailyOf(store, date)?.shots ?? 0;
  const lines = sayAll('cards.fleet', { date, isToday: date === today(), progress: fleet, shots });
  return { ...lines, icon: 'daily', place: `daily/${date}` };
}

/**
 * @param {Core} core
 * @param {Pick<Day, 'date' | 'puzzle'>} day
 * @returns {LinkCard}
 */
export function puzzleCard({ engine, store }, { date, puzzle }) {
  const stored = puzzleOfDay(store, date)?.value;
  const kind = kindOfPuzzle(stored ? { ...stored, rules: engine.rules(stored.rules) } : engine.puzzlePlan(date));
  const line = say('cards.puzzle', { kind, progress: stored ? puzzle : 'open', seconds: stored && secondsOf(stored) });
  return { title: puzzleTitle(date, today()), line, icon: 'puzzle', place: `puzzle/${date}` };
}

/**
 * Yesterday's puzzle or else its fleet, if finishing it would add that day to the streak.
 * @param {Core} core
 * @returns {LinkCard[]}
 */
export function yesterdayToDo(core) {
  const { store } = core;
  const date = addDays(today(), -1);
  if (unfinishedYesterday(store)) return [puzzleCard(core, { date, puzzle: 'begun' })];
  const game = dailyOf(store, date);
  const isUnderWay = game && game.shots > 0 && !game.isOver && !isLate(game, date);
  return isUnderWay && !keepsStreak(readRecord(store), date) ? [fleetCard(store, { date, fleet: 'begun' })] : [];
}

/**
 * What is left of yesterday, and those of today's puzzle and fleet that are not finished.
 * @param {Core} core
 */
export function dailiesToDo(core) {
  const [day] = daysOf(core.store, today());
  return [
    ...yesterdayToDo(core),
    ...(isFinished(day.puzzle) ? [] : [puzzleCard(core, day)]),
    ...(isFinished(day.fleet) ? [] : [fleetCard(core.store, day)]),
  ];
}

/**
 * In order of need. A newcomer gets those that introduce the modes.
 * @param {Core} core
 * @returns {LinkCard[]}
 */
export function frontCards(core) {
  const record = readRecord(core.store);
  const [waiting, battle, dailies] = [waitingCard(core), battleUnderWay(core), dailiesToDo(core)];
  const [{ fleet, puzzle }] = daysOf(core.store, today());
  const days = streak(record);
  const hasBegun = fleet !== 'open' || puzzle !== 'open' || yesterdayToDo(core).length > 0;
  const hasPlayed = days > 0 || hasBegun || record.scores.some(({ mode }) => mode !== 'mini');
  if (!hasPlayed && !waiting && !battle) return [battleCard(), friendsCard(), ...dailies];

  // The streak stands on the first card that would keep it, or else on the record's.
  const [first = { ...sayAll('more.recordCard'), icon: 'record', place: 'record' }, ...rest] = dailies;
  const withStreak = { ...first, badge: days ? say('cards.streak', { days }) : '' };
  const live = dailies.length
    ? [waiting, withStreak, ...rest, battle ?? battleCard()]
    : [waiting, battle ?? battleCard(), withStreak];
  return [...live, friendsCard()].flatMap((card) => card ?? []).slice(0, mostCards);
}

/**
 * @param {Core} core
 * @returns {LinkCard | undefined}
 */
function waitingCard(core) {
  if (!isAnyoneWaiting(core)) return;
  const rival = listRivals(core).find(({ games }) => games.some(isWaiting));
  const game = rival?.games.find(isWaiting);
  if (!rival || !game) return;
  const row = gameRow(game, core.engine.rules(game.rules), '');
  const [name] = rival.names;
  const lines = name && {
    title: say('cards.yourMove', { name, move: nextMove(game) }),
    line: sideBySide(row.line, scoreLine(rival)),
  };
  return { ...row, ...lines, icon: 'friends', badge: '' };
}

/**
 * @param {Core} core
 * @returns {LinkCard | undefined}
 */
function battleUnderWay({ engine, store }) {
  const game = store.read('battle');
  if (!game || game.standing.winner) return;
  const { rules, opponent, enemy } = engine.state(game.save);
  return {
    ...battleCard(),
    ...sayAll('cards.backToBattle', { level: opponent, afloat: afloat(engine.rules(rules), enemy) }),
  };
}
