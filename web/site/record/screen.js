// The record's screen: figures, a calendar, the chart of aim, and tables of results.
import { levelMarks } from '../review/sentences.js';
import { byId, create, onChoice, setAttribute, setChildren, setChoices, setText, within } from '../shell/dom.js';
import { drawLinkCards } from '../shell/link-cards.js';
import { showMore } from '../shell/more.screen.js';
import { announce } from '../shell/status.js';
import { rulesName } from '../text/rules.js';
import { say, sentences, write } from '../text/say.js';
import { weekOf } from './calendar.js';
/** @import { Rules } from '../engine/rules.js' */
/** @import { LinkCard } from '../shell/link-cards.js' */
/** @import { Stage } from '../shell/stage.js' */
/** @import { Day } from './calendar.js' */
/** @import { ResultRow, ResultTable } from './sentences.js' */

/**
 * @typedef {object} RecordView
 * @property {boolean} isEmpty
 * @property {number} streak
 * @property {number} longest
 * @property {Day[]} days Of one month.
 * @property {string} today
 * @property {string} chosen One of those days.
 * @property {LinkCard[]} cards Of that day.
 * @property {{ rules: Rules, aims: number[] }} [aimed] Oldest first.
 * @property {ResultTable[]} tables
 */

/** How many games the figure for aim is the mean of. */
const lately = 10;

/**
 * @param {Stage} stage
 * @param {{ choose: (date: string) => void, turnMonth: (step: 1 | -1) => void, turnWeek: (step: 1 | -1) => void }} actions
 * @param {AbortSignal} signal
 */
export function mountRecord(stage, actions, signal) {
  stage.mount('record', signal);
  stage.putBoardAway();
  const week = weekOf(navigator.language);
  byId('to-restore').onclick = () => {
    showMore();
    byId('backup-file').click();
  };
  byId('weekdays').append(...week.map((date) => create('span', {}, write(date, 'weekday'))));
  /** @param {1 | -1} step */
  function turnMonth(step) {
    actions.turnMonth(step);
    announce(sentences(byId('month').textContent));
  }
  byId('earlier').onclick = () => turnMonth(-1);
  byId('later').onclick = () => byId('later').matches('[aria-disabled]') || turnMonth(1);
  byId('dates').onkeydown = (event) => {
    if (event.key !== 'ArrowUp' && event.key !== 'ArrowDown') return;
    event.preventDefault();
    actions.turnWeek(event.key === 'ArrowUp' ? -1 : 1);
    within(byId('dates'), ':checked').focus();
  };
  onChoice(byId('dates'), ({ date }) => actions.choose(date));

  /** @param {RecordView} view */
  return function draw(view) {
    stage.keepFocus();
    stage.headline({ title: say('more.recordCard.title'), line: view.isEmpty ? say('record.empty') : '' });
    for (const id of ['figures', 'calendar', 'results']) byId(id).hidden = view.isEmpty;
    byId('played-before').hidden = !view.isEmpty;
    drawFigures(view);
    drawCalendar(view, week);
    drawLinkCards(byId('day-cards'), view.cards);
    drawAims(view.aimed);
    setChildren(byId('tables'), view.tables, table);
  };
}

/** @param {RecordView} view */
function drawFigures({ streak, longest, aimed }) {
  const figures = [
    [write(streak), say('record.streak', { days: streak })],
    [write(longest), say('record.longest')],
  ];
  const aims = aimed?.aims.slice(-lately);
  if (aims)
    figures.push([write(aims.reduce((sum, aim) => sum + aim) / aims.length, 'percent'), say('record.aimLately')]);
  setChildren(byId('figures'), figures, ([figure, name]) =>
    create('p', { class: 'card' }, create('b', {}, figure), ` ${name}`),
  );
}

/**
 * @param {RecordView} view
 * @param {string[]} week Any week's dates, from its first day.
 */
function drawCalendar({ days, today, chosen }, week) {
  setText(byId('month'), write(chosen, 'month'));
  setAttribute(
    byId('later'),
    'aria-disabled',
    days.some(({ date }) => date === today),
  );
  const weekday = (/** @type {string} */ date) => new Date(date).getUTCDay();
  byId('dates').style.setProperty('--first', `${1 + week.map(weekday).indexOf(weekday(days[0].date))}`);
  const shown = days.map((day) => ({ ...day, today }));
  setChildren(byId('dates'), shown, (day) => {
    const dailies = /** @type {const} */ (['fleet', 'puzzle']).filter((daily) => day[daily]);
    const name = say('record.day', { ...day, games: dailies.map((daily) => say(`record.${daily}`, day)).join(', ') });
    const radio = create('input', { type: 'radio', name: 'date', value: day.date, 'aria-label': name });
    radio.toggleAttribute('disabled', day.date > today);
    const marks = dailies.map((daily) => create('i', { class: `${daily} ${day[daily]}` }));
    const style = day.date === today ? 'choice today' : day.date > today ? 'choice to-come' : 'choice';
    return create('label', { class: style }, radio, create('span', {}, write(Number(day.date.slice(-2)))), ...marks);
  });
  setChoices(byId('dates'), { date: chosen });
}

/** @param {RecordView['aimed']} aimed */
function drawAims(aimed) {
  byId('aims').hidden = !aimed;
  if (!aimed) return;
  const { rules, aims } = aimed;
  const chart = byId('aim-chart');
  // Aim is a share of the hard computer's, so that level is known under any rules.
  const marks = rules.levelAims.length ? levelMarks(rules.levelAims) : [{ aim: 1, label: write('hard', 'level') }];
  const lowest = Math.min(0.6, ...aims, ...marks.map(({ aim }) => aim)) - 0.05;
  const depth = (/** @type {number} */ aim) => (100 * (1 - aim)) / (1 - lowest);
  const points = aims.map((aim, n) => `${(100 * (n + 0.5)) / aims.length} ${depth(aim)}`);

  setText(byId('aim-title'), say('record.aimTitle', { games: aims.length, rules: rulesName(rules) }));
  chart.setAttribute(
    'aria-label',
    sentences(say('record.aims', { aims }), ...marks.map((mark) => say('record.levelAim', mark))),
  );
  within(chart, '.line').setAttribute('d', `M${points.join('L')}`);
  within(chart, '.games').setAttribute('d', points.map((point) => `M${point}h.01`).join(''));
  byId('level-marks').replaceChildren(
    ...marks.map(({ aim, label }) => {
      const mark = create('p', {}, create('span', {}, label));
      mark.style.top = `${depth(aim)}%`;
      return mark;
    }),
  );
}

/** @param {ResultTable} results */
function table({ title, rows }) {
  const most = Math.max(...rows.map(({ bars }) => (bars ? bars.wins + bars.losses : 0)));
  /** @type {(count: number, style: string) => HTMLElement[]} */
  const bar = (count, style) => {
    const element = create('i', { class: style });
    element.style.width = `${(100 * count) / most}%`;
    return count ? [element] : [];
  };
  /** @param {ResultRow} row */
  const item = ({ name, figure, note, bars }) => {
    const middle = bars
      ? create(
          'span',
          { class: 'bars', role: 'img', 'aria-label': note },
          ...bar(bars.wins, 'wins'),
          ...bar(bars.losses, 'losses'),
        )
      : create('span', { class: 'small' }, note);
    return create('li', {}, create('span', {}, name), ' ', middle, ' ', create('b', {}, figure));
  };
  return create('section', {}, create('h3', {}, title), create('ul', {}, ...rows.map(item)));
}
