// What stands beside the board when a game is over, and the moment of its end.
import { sentences } from '../text/say.js';
import { button, byId, create, drawChoices, setChildren, setText, within } from '../shell/dom.js';
/** @import { Choice } from '../shell/dom.js' */
/** @import { Stage } from '../shell/stage.js' */

/**
 * @typedef {object} Ending
 * @property {boolean} won
 * @property {Choice[]} choices
 * @property {Choice[]} [links] Next steps that fewer take.
 * @property {'great' | 'quiet'} [moment] How much is made of a battle's end.
 * @property {string} [title] In place of who won.
 * @property {string} [line] In place of the last shot.
 * @property {string} [remark]
 * @property {string} [record]
 * @property {{ line: string, choices: Choice[] }} [offer] Of a backup.
 * @property {string} [noticed] By the expert.
 * @property {Choice} [forget] Makes the expert forget.
 */

/** @param {Choice} choice */
export const asLink = ({ label, action }) => button(label, action, 'link');

/** @param {Ending | undefined} ending */
export function drawEnding(ending) {
  for (const id of ['ending', 'to-record']) byId(id).hidden = !ending;
  if (!ending) return;
  const stage = byId('stage');
  for (const moment of ['great', 'quiet']) stage.classList.toggle(moment, ending.moment === moment);
  stage.style.setProperty('--notes', `${[ending.remark, ending.offer, ending.noticed].filter(Boolean).length}`);
  setText(byId('remark'), ending.remark ?? '');
  setText(byId('scores'), ending.offer ? sentences(ending.record, ending.offer.line) : (ending.record ?? ''));
  setChildren(byId('offer'), ending.offer?.choices ?? [], asLink);
  drawChoices(byId('next'), ending.choices);
}

/** Where each firework bursts, as shares of the board, and its hue. */
const fireworks = [
  { x: 30, y: 35, hue: 45 },
  { x: 72, y: 28, hue: 170 },
  { x: 52, y: 62, hue: 20 },
  { x: 22, y: 72, hue: 200 },
  { x: 78, y: 68, hue: 45 },
];
const sparksEach = 14;

/**
 * Plays the moment of a win or a loss, over the board but in nobody's way.
 * @param {Stage} stage
 * @param {HTMLElement} board
 * @param {Pick<Ending, 'won' | 'moment'>} ending
 * @param {AbortSignal} signal
 */
export function markEnd(stage, board, { won, moment }, signal) {
  const bursts = moment === 'great' ? [...fireworks, ...fireworks] : fireworks;
  const sparks = won && moment !== 'quiet' ? bursts.flatMap(burst) : [];
  const overlay = create('div', { class: `moment ${won ? 'won' : 'lost'}`, 'aria-hidden': 'true' }, ...sparks);
  stage.root.classList.add('just-ended');
  within(board, '.water').append(overlay);
  signal.addEventListener('abort', () => overlay.remove());
}

/**
 * @param {{ x: number, y: number, hue: number }} firework
 * @param {number} order
 */
function burst({ x, y, hue }, order) {
  return Array.from({ length: sparksEach }, (_, n) => {
    const spark = create('i');
    const style = {
      '--x': `${x}%`,
      '--y': `${y}%`,
      '--hue': `${hue}`,
      '--angle': `${n / sparksEach}turn`,
      '--reach': n % 2 ? '1000%' : '650%',
      '--delay': `${0.15 + order * 0.28}s`,
    };
    for (const [name, value] of Object.entries(style)) spark.style.setProperty(name, value);
    return spark;
  });
}
