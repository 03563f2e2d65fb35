// What the screen says while a puzzle is being entered.
import { sizeOf } from '../text/rules.js';
import { say } from '../text/say.js';
import { sum, totalsOf } from './entry.js';
import { brokenLine } from './hints.sentences.js';
/** @import { EntryView } from './entry.screen.js' */

/**
 * How far the entry has come, or where its slip may be.
 * @param {Pick<EntryView, 'rules' | 'draft' | 'verdict'>} view
 */
export function verdictLine({ rules, draft, verdict }) {
  const kind = { size: sizeOf(rules), ships: rules.lengths.length };
  if (!verdict || ['blank', 'one'].includes(verdict.reason)) {
    const blanks = totalsOf(draft).filter((total) => total === null).length;
    if (blanks > 0) return say('entry.toGo', { ...kind, blanks });
    return say(verdict?.reason === 'one' ? 'entry.oneSolution' : 'entry.checking', kind);
  }
  const { reason, effort, broken, cells, rows, columns, draft: judged } = verdict;
  if (broken?.reason === 'wrong-piece') return say('entry.wrongPiece', { cell: broken.cell });
  if (broken) return brokenLine(broken);
  return say('entry.slip', {
    reason,
    effort,
    cells,
    side: rows.length && columns.length ? 'both' : rows.length ? 'rows' : 'columns',
    kind: rows.length ? 'row' : 'column',
    line: rows.length ? rules.cells[rows[0]][0][0] : columns[0] + 1,
    total: rows.length ? judged.rows[rows[0]] : judged.columns[columns[0]],
    inRows: sum(judged.rows),
    inColumns: sum(judged.columns),
    inFleet: sum(rules.lengths),
    pieces: Object.keys(judged.given),
  });
}
