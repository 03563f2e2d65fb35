// Where the computer's level is chosen: how each plays, and how the player has done against it.
import { byId, drawAside, fromTemplate, onChoice, setAttribute, setChoices, setText, within } from '../shell/dom.js';
import { levels } from '../storage/record.js';
import { say } from '../text/say.js';
/** @import { Rules } from '../engine/rules.js' */
/** @import { Choice } from '../shell/dom.js' */

/**
 * @typedef {object} LevelsView
 * @property {string} level The one chosen.
 * @property {Rules} rules
 * @property {Record<string, { wins: number, losses: number }>} scores The player's, against each level.
 * @property {Choice} [forget] Makes the expert forget, if it remembers anything.
 */

/**
 * Puts the choice first in the screen's #rules.
 * @param {(level: string) => void} choose
 */
export function mountLevels(choose) {
  byId('rules').prepend(fromTemplate('levels-choice'));
  byId('levels').append(...levels.map(levelCard));
  onChoice(byId('levels'), ({ level }) => choose(level));

  /** @param {LevelsView} view */
  return function draw({ level, rules, scores, forget }) {
    setChoices(byId('levels'), { level });
    for (const radio of byId('levels').querySelectorAll('input')) {
      const isBeaten = scores[radio.value].wins > 0;
      radio.parentElement?.classList.toggle('beaten', isBeaten);
      radio.setAttribute('aria-label', say(isBeaten ? 'levels.beaten' : 'levels.name', { level: radio.value }));
      setAttribute(radio, 'aria-describedby', radio.checked && 'about-level');
    }
    const { wins, losses } = scores[level];
    setText(byId('level-line'), say('levels.about', { level, graded: rules.graded }));
    setText(byId('level-score'), wins + losses ? say('levels.score', { wins, losses }) : say('levels.unplayed'));
    drawAside(byId('aside'), level === 'expert' ? forget : undefined);
  };
}

/** @param {string} level */
function levelCard(level) {
  const card = fromTemplate('level');
  within(card, 'input').setAttribute('value', level);
  within(card, 'use').setAttribute('href', `#icon-${level}`);
  setText(within(card, 'span'), say('levels.name', { level }));
  return card;
}
