// The modes in which the player fires: how each finds its game, and how it ends.
import { arrange, forgetFleet } from './arrange.js';
import { newGame, restore, save, state } from './calls.js';
import { dailyFleet, readChallenge } from './extras.js';
import { leaveGame, play } from './play.js';
import { rivalLine, rivalScore } from './review.js';
import { ask, board, notice } from './screen.js';
import { link } from './share.js';
import { slot } from './store.js';
import { cause, today } from './words.js';

/** @type {(stored: Stored) => State} */
const stateOf = (stored) => state(restore(stored.save));

/** @type {(name: string, valid: (stored: Stored, state: State) => unknown) => Slot<Stored>} */
const games = (name, valid) => slot(name, (stored) => typeof stored.id === 'string' && valid(stored, stateOf(stored)));

/** @param {Stored | null} stored */
function inProgress(stored) {
  if (!stored) return false;
  const { shots, winner } = stateOf(stored);
  return shots > 0 && !winner;
}

/** Asks first, if the mode's game is in progress. @param {Mode} mode @param {string} question @param {string} yes */
async function mayReplace(mode, question, yes) {
  const stored = mode.slot.read();
  // The answer is about this game, not one that another tab has begun meanwhile.
  return !inProgress(stored) || ((await ask(question, yes)) && mode.slot.read()?.id === stored?.id);
}

/** Stores a new game. @param {Mode} mode @param {Game} game @param {Partial<Stored>} [extra] */
function begin(mode, game, extra) {
  const stored = { id: Math.random().toString(36).slice(2), save: save(game), ...extra };
  mode.slot.write(stored);
  return stored;
}

/** @type {Mode} */
export const mini = {
  name: 'mini',
  slot: games('mini', (_, { rules }) => rules === 'mini'),
  open: () => play(mini, mini.slot.read() ?? begin(mini, newGame())),
  restart: () => play(mini, begin(mini, newGame())),
  title: () => 'Fire when ready',
  ending: () => ({ again: 'Play again' }),
};

/** @type {Mode} */
export const classic = {
  name: 'classic',
  slot: games('classic', (_, { opponent }) => opponent),
  open() {
    const stored = classic.slot.read();
    if (stored) return play(classic, stored);
    leaveGame();
    arrange(({ rules, level, fleet }) => {
      // Another tab may have started a battle first.
      play(classic, classic.slot.read() ?? begin(classic, newGame({ rules, opponent: level, ownFleet: fleet })));
      board.focus('A1');
    });
  },
  async restart() {
    const stored = classic.slot.read();
    if (!(await mayReplace(classic, 'Give up this battle for a new one?', 'New game'))) return;
    if (stored && stateOf(stored).shots) forgetFleet();
    classic.slot.write(null);
    classic.open();
  },
  title: () => 'Your turn',
  ending: () => ({ again: 'Play again' }),
};

/** @param {Stored} stored */
const dailyName = ({ date }) => `The fleet of ${new Date(`${date}T12:00`).toLocaleDateString('en-GB', { dateStyle: 'long' })}`;

/** @param {string} date */
const beginDaily = (date) => begin(daily, newGame({ rules: 'classic', enemyFleet: dailyFleet(date) }), { date });

/** @type {Mode} */
export const daily = {
  name: 'daily',
  slot: games('daily', ({ date }) => /^\d{4}-\d\d-\d\d$/.test(`${date}`)),
  open() {
    // An earlier day's game stays until it is finished, and its ending for the rest of that day.
    const stored = daily.slot.read();
    const keep = stored && ([stored.date, stored.ended].includes(today()) || inProgress(stored));
    play(daily, keep ? stored : beginDaily(today()));
  },
  async restart() {
    if (daily.slot.read()?.date === today()) return notice('There is one daily fleet a day. The next comes at midnight.');
    if (await mayReplace(daily, 'Give up this earlier fleet for today’s?', 'Today’s fleet')) play(daily, beginDaily(today()));
  },
  title: dailyName,
  reminder: (stored) => (stored.date === today() ? '' : `${dailyName(stored)}: a new game gives today’s`),
  ending: (stored, final) => ({
    again: stored.date === today() ? '' : 'Today’s fleet',
    remark: rivalLine(final),
    async result() {
      const help = [stored.usedOdds && 'odds', stored.usedHint && 'hints'].filter(Boolean).join(' and ');
      const squares = final.log.map(({ result }, i) => (i % 10 ? '' : '\n') + (result === 'miss' ? '○' : '●')).join('');
      const score = `${final.shots} shots, ${help ? `with ${help}` : 'no odds or hints'} (hard computer: ${await rivalScore(final)})`;
      return `Battleship daily ${stored.date}: ${score}${squares}\n${link('daily')}`;
    },
  }),
};

/** @type {(stored: Stored) => number} */
const scoreToBeat = ({ code = '' }) => readChallenge(code).score;

/** @type {Mode} */
export const challenge = {
  name: 'challenge',
  slot: games('challenge', ({ code = '' }) => readChallenge(code)),
  open() {
    const stored = challenge.slot.read();
    // The address is always the link, so it can be passed on from there too.
    if (!stored) return location.replace('#mini');
    history.replaceState(null, '', `#${stored.code}`);
    play(challenge, stored);
  },
  title: (stored) => (scoreToBeat(stored) ? `Can you beat ${scoreToBeat(stored)} shots?` : 'Sink your friend’s fleet'),
  reminder: (stored) => (scoreToBeat(stored) ? `${scoreToBeat(stored)} to beat` : ''),
  ending(stored, { shots }) {
    const score = scoreToBeat(stored);
    return { remark: score ? `You ${shots < score ? 'beat' : shots > score ? 'did not beat' : 'matched'} your friend’s ${score} shots.` : '' };
  },
};

/** Puts a link's challenge in the slot, if the player agrees. @param {string} text @returns {Promise<boolean>} Whether it could be read. */
export async function acceptLink(text) {
  let offer;
  try {
    offer = readChallenge(text);
  } catch (error) {
    notice(cause(error));
    return false;
  }
  const { code, rules, fleet } = offer;
  const stored = challenge.slot.read();
  if (stored?.code === code) return true;
  if (stored && inProgress(stored)) play(challenge, stored);
  if (await mayReplace(challenge, 'Give up the challenge in progress for this new one?', 'New challenge')) {
    begin(challenge, newGame({ rules, enemyFleet: fleet }), { code });
  }
  return true;
}
