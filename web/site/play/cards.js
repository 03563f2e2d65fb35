// The cards that lead from one mode to another, and which of them the front page shows.
import { addDays, today } from '../storage/dates.js';
import { isLate, keepsStreak, readRecord, streak } from '../storage/record.js';
import { afloat } from '../text/rules.js';
import { say, sayAll } from '../text/say.js';
import { dailyOf } from './dailies.js';
import { dailiesOf, isFinished, progressOf } from './days.js';
/** @import { Page } from '../shell/app.js' */
/** @import { CardRole, Daily } from '../shell/feature.js' */
/** @import { LinkCard } from '../shell/link-cards.js' */
/** @import { Core } from '../storage/store.js' */

/** As many as stand beside Mini's board in a wide window. */
const mostCards = 4;

/** @type {() => LinkCard} */
export const battleCard = () => ({ ...sayAll('cards.battle'), icon: 'battle', place: 'classic' });

/** @type {Daily} */
export const dailyFleet = {
  name: 'fleet',
  daysKept: ({ days }) => days,
  outline(store, date) {
    const { shots = 0, isOver = false, begun } = dailyOf(store, date) ?? {};
    return { isBegun: shots > 0, isOver, begun };
  },
  card({ store }, date, progress) {
    const shots = dailyOf(store, date)?.shots ?? 0;
    const lines = sayAll('cards.fleet', { date, isToday: date === today(), progress, shots });
    return { ...lines, icon: 'daily', place: `daily/${date}` };
  },
};

/** @type {(core: Core, daily: Daily, date: string) => LinkCard} */
export const dailyCard = (core, daily, date) => daily.card(core, date, progressOf(core.store, daily, date));

/**
 * The first of yesterday's dailies that would add that day to the streak if it were finished now.
 * @param {Page} page
 * @returns {LinkCard[]}
 */
export function yesterdayToDo(page) {
  const date = addDays(today(), -1);
  const underWay = dailiesOf(page).find((daily) => {
    const outline = daily.outline(page.store, date);
    return outline.isBegun && !outline.isOver && !isLate(outline, date);
  });
  return underWay && !keepsStreak(readRecord(page.store), date) ? [dailyCard(page, underWay, date)] : [];
}

/**
 * What is left of yesterday, and those of today's dailies that are not finished.
 * @param {Page} page
 */
export function dailiesToDo(page) {
  const unfinished = dailiesOf(page).filter((daily) => !isFinished(progressOf(page.store, daily, today())));
  return [...yesterdayToDo(page), ...unfinished.map((daily) => dailyCard(page, daily, today()))];
}

/**
 * In order of need. A newcomer gets those that introduce the modes.
 * @param {Page} page
 * @returns {LinkCard[]}
 */
export function frontCards(page) {
  const cardsFor = (/** @type {CardRole} */ role) =>
    page.features.flatMap(({ frontCards }) => frontCards?.[role]?.(page) ?? []);
  const record = readRecord(page.store);
  const [waiting, underWay, dailies] = [cardsFor('waiting'), battleUnderWay(page), dailiesToDo(page)];
  const days = streak(record);
  const hasBegun =
    dailiesOf(page).some((daily) => progressOf(page.store, daily, today()) !== 'open') ||
    yesterdayToDo(page).length > 0;
  const hasPlayed = days > 0 || hasBegun || record.scores.some(({ mode }) => mode !== 'mini');
  if (!hasPlayed && !waiting.length && !underWay) return [battleCard(), ...cardsFor('introduction'), ...dailies];

  // The streak stands on the first card that would keep it, or else on a card of its own.
  const withStreak = (dailies.length ? dailies : cardsFor('streak')).map((card, n) =>
    n === 0 ? { ...card, badge: days ? say('cards.streak', { days }) : '' } : card,
  );
  const battle = underWay ?? battleCard();
  const live = dailies.length ? [...withStreak, battle] : [battle, ...withStreak];
  return [...waiting, ...live, ...cardsFor('introduction')].slice(0, mostCards);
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
