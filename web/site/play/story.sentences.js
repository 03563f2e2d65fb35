// The headline of a battle's ending, which leads with the margin.
import { say, sentences } from '../text/say.js';
import { isYou, nameOf } from './shots.sentences.js';
import { storyOf } from './story.js';
/** @import { Ending } from './ending.screen.js' */
/** @import { GameView } from './screen.js' */

/**
 * The title has the first that applies of a close win, a comeback and a first win. The line has the others.
 * @param {Pick<GameView, 'rules' | 'state' | 'names' | 'opponentName'>} view Of a finished battle.
 * @param {{ won?: boolean, isFirstWin?: boolean }} [more] Whether it is a win for those at the screen, and the first over its level.
 * @returns {Required<Pick<Ending, 'won' | 'title' | 'line' | 'moment'>>}
 */
export function tellStory(view, { won = view.state.winner === 'player', isFirstWin = false } = {}) {
  const { winner, loser, afloat, cells, behind, isClose, isComeback } = storyOf(view.rules, view.state);
  const ships = afloat.length;
  const you = isYou(view, winner) ? 'won' : isYou(view, loser) ? 'lost' : 'watch';
  const values = { you, winner: nameOf(view, winner), loser: nameOf(view, loser), ships, cells, behind };

  // A player who has lost is not told of the lead that they let slip.
  const [mark, ...otherMarks] = [
    isClose && say('story.close', values),
    isComeback && you !== 'lost' && say('story.comeback', values),
    isFirstWin && say('story.firstWin', { level: view.state.opponent }),
  ].filter((each) => each !== false);

  const [last] = afloat;
  const showsLast = ships === 1 && (!won || you === 'watch');
  const isInTitle = !mark && you === 'won';
  const line = sentences(
    ...otherMarks,
    say(showsLast || isInTitle || isClose ? 'story.cellsLeft' : 'story.margin', values),
    showsLast && say('story.lastShip', { length: last.length, from: last[0], to: last.at(-1) }),
  );
  return { won, title: mark ?? say('story.routine', values), line, moment: won && mark ? 'great' : 'quiet' };
}
