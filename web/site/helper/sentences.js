// What the helper says of its board.
import { say, sayReason, sentences } from '../text/say.js';
/** @import { Headline } from '../shell/stage.js' */
/** @import { HelperView } from './screen.js' */

/**
 * @param {HelperView} view
 * @returns {Headline}
 */
export function headline(view) {
  const { rules, odds, counting, problem, selected, refused, question } = view;
  if (question) return question;
  const cell = selected || (!counting && odds?.best) || '';
  if (refused) return { title: say('helper.notMarked', { next: cell }), line: sayReason(refused), tone: 'hot' };
  const marking = selected && say('helper.marking', { cell });
  if (counting) return { title: marking || say('page.counting'), line: '' };
  if (!odds) {
    const line = sentences(sayReason(problem), say('helper.correct'));
    return { title: marking || say('helper.noFleet'), line, tone: 'hot' };
  }
  if (!odds.best) return { title: marking || say('helper.allSunk'), line: say('helper.anotherGame') };

  const values = { cell, best: odds.best, chance: odds.cells.flat()[rules.cells.flat().indexOf(cell)] };
  if (marking) return { title: marking, line: say('helper.markingLine', values) };
  const length = lengthSunk(view);
  const line = length ? say('helper.sank', { length }) : say('helper.bestLine', values);
  return { title: say('helper.best', values), line };
}

/**
 * The length of the ship that has just sunk, if it can have only one.
 * @param {HelperView} view
 */
function lengthSunk({ sankOn, position, wrecks }) {
  if (!sankOn) return undefined;
  const ways =
    wrecks.find(({ cell }) => cell === sankOn)?.ways ?? position.sunk.filter((ship) => ship.includes(sankOn));
  return ways.every((way) => way.length === ways[0].length) ? ways[0]?.length : undefined;
}
