// What the helper says of its board.
import { say, sayReason, sentences } from './say.js';
/** @import { HelperView } from '../ui/screens/helper.js' */
/** @import { Headline } from '../ui/stage.js' */

/**
 * @param {HelperView} view
 * @returns {Headline}
 */
export function headline({ rules, odds, counting, problem, selected, refused, question }) {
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
  return { title: say('helper.best', values), line: say('helper.bestLine', values) };
}
