// The review of a finished game. It fills in a shot at a time, between frames.
import { newGame, ships } from './calls.js';
import { $, button, create, field } from './dom.js';
import { autoplay, reviewStep, summarize } from './extras.js';
import { announce, board, headline, show } from './screen.js';
import { oddsLine, percent, verdict } from './words.js';

/** The review that is open. @type {{ game: Game, state: State, steps: Step[] } | null} */
let review = null;
/** @type {Map<string | null, Promise<number>>} */
const rivals = new Map();

const breathe = () => new Promise((resolve) => setTimeout(resolve));

/** How many shots the hard computer needs for a finished game's enemy fleet. @param {State} state */
export function rivalScore({ rules, enemyFleet }) {
  const playOut = async () => {
    const game = newGame({ rules, enemyFleet: enemyFleet ?? '' });
    let shots = 0;
    for (; ships(game); shots++) {
      await breathe();
      autoplay(game);
    }
    return shots;
  };
  const score = rivals.get(enemyFleet) ?? playOut();
  rivals.set(enemyFleet, score);
  return score;
}

/** @param {State} state */
export const rivalLine = async (state) => `The hard computer needs ${await rivalScore(state)} shots for this fleet.`;

export function closeReview() {
  review = null;
}

/** @param {Game} game @param {State} state */
export async function openReview(game, state) {
  /** @type {Step[]} */
  const steps = [];
  const opened = (review = { game, state, steps });
  show('review', state.rules);
  board.input = {};
  for (const id of ['aim', 'luck', 'costliest', 'rival']) $(id).textContent = id === 'costliest' ? '' : '…';
  field('step').max = `${state.shots}`;
  $('bars').setAttribute('viewBox', `0 -2 ${state.shots} 114`);
  goTo(0);
  $('step').focus({ preventScroll: true });

  for (let n = 0; n < state.shots; n++) {
    await breathe();
    if (review !== opened) return;
    steps[n] ??= reviewStep(game, n);
    drawBars(steps);
  }
  const { aim, luck, costliest, miniBestMean } = summarize(steps);
  $('aim').textContent = percent(aim);
  $('luck').textContent = luck.toLocaleString('en', { minimumFractionDigits: 1, maximumFractionDigits: 1, signDisplay: 'exceptZero' }).replace('-', '−');
  const costs = costliest.map((n) => button(`${n + 1} · ${compare(steps[n])}`, () => announce(goTo(n))));
  $('costliest').append(...(costs.length ? costs : ['None: you always chose a top cell.']).map((item) => create('li', {}, item)));
  const rival = state.rules === 'mini' ? `The best possible average is ${miniBestMean.toFixed(2)} shots.` : await rivalLine(state);
  if (review === opened) $('rival').textContent = rival;
}

/** @param {Step} step */
function compare({ cell, chance, likeliestCell, likeliest }) {
  return `${cell} had ${percent(chance)}, ${percent(chance) === percent(likeliest) ? 'as good as any' : `${likeliestCell} had ${percent(likeliest)}`}`;
}

/** Shows the board as it stood before a shot. @param {number} wanted From 0. @returns {string} That, in words. */
function goTo(wanted) {
  if (!review) return '';
  const { game, state, steps } = review;
  const n = Math.max(0, Math.min(wanted, state.shots - 1));
  const step = (steps[n] ??= reviewStep(game, n));
  const words = `Shot ${n + 1}, a ${step.hit ? 'hit' : 'miss'}: ${compare(step)}.`;
  headline(verdict(state), `${words} ${oddsLine(step.odds)}`);
  board.draw({ side: 'enemy', position: step.position, odds: step.odds, last: step.cell });
  field('step').value = `${n + 1}`;
  $('step').setAttribute('aria-valuetext', words);
  $('bars').children[3].setAttribute('d', `M${n} -1h1v112h-1z`);
  return words;
}

/** Draws the best chances behind those of the misses and the hits. A hit also gets a foot. @param {Step[]} steps */
function drawBars(steps) {
  const paths = ['', '', ''];
  steps.forEach(({ chance, likeliest, hit }, n) => {
    const bar = (/** @type {number} */ height, base = 100) => `M${n + 0.1} ${base}h.8v${-height}h-.8z`;
    paths[0] += bar(100 * likeliest);
    paths[hit ? 2 : 1] += bar(100 * chance) + (hit ? bar(5, 109) : '');
  });
  paths.forEach((path, i) => $('bars').children[i].setAttribute('d', path));
}

const current = () => field('step').valueAsNumber - 1;
$('step').oninput = () => goTo(current());
$('earlier').onclick = () => announce(goTo(current() - 1));
$('later').onclick = () => announce(goTo(current() + 1));
