// A battle against the computer, and the arranging that comes before it.
import { chooseLevel, retireFleet } from '../arrange/setup.js';
import { pastFleets, rememberFleet } from '../arrange/expert.js';
import { forgetChoice, noticedLine } from '../arrange/expert.open.js';
import { arrange } from '../arrange/open.js';
import { begin, storedGame } from '../storage/games.js';
import { levelToTry, readRecord } from '../storage/record.js';
import { say, sayAll } from '../text/say.js';
import { Battle } from './battle.screen.js';
import { play } from './open.js';
import { isFirstWin } from './story.js';
import { tellStory } from './story.sentences.js';
/** @import { Arranged, ArrangeMode } from '../arrange/open.js' */
/** @import { App, Mode } from '../shell/app.js' */
/** @import { Match } from './match.js' */
/** @import { GameMode } from './open.js' */

/** @type {Mode} */
export function openBattle(app, signal) {
  const { engine, store } = app;
  if (!store.read('battle')) return setUp(app, signal);

  /** @type {GameMode} */
  const mode = {
    kind: { slot: 'battle', counts: { mode: 'battle' }, finish: (game, state) => rememberFleet(store, game, state) },
    shows: { Battle, opening: say('play.yourTurn') },
    ending(match, { again, review, challenge }) {
      const { game, rules, state } = match;
      const record = readRecord(store);
      const level = state.winner === 'player' && levelToTry(record, state.opponent ?? '');
      const moveUp = level && {
        label: say('ending.tryLevel', { level }),
        action() {
          chooseLevel(app, level);
          backToArranging(match);
        },
      };
      return {
        ...tellStory({ rules, state }, { isFirstWin: isFirstWin(record, game) }),
        remark: moveUp ? say('ending.run', record.run) : '',
        choices: [again, review],
        links: [moveUp || { label: say('ending.arrange'), action: () => backToArranging(match) }, ...challenge],
        ...(state.opponent === 'expert' && {
          noticed: noticedLine(app, state.rules),
          forget: forgetChoice(app, signal),
        }),
      };
    },
    restart: (match) => (match.state.winner ? playAgain(match) : match.replace(null)),
  };

  /**
   * The fleet that the player arranged is then one Undo away, however many battles follow.
   * @param {Match} match A finished one.
   */
  async function retire({ state }) {
    retireFleet(app, state, await engine.randomFleet(state.rules, signal));
  }

  /** @param {Match} match */
  async function backToArranging(match) {
    await retire(match);
    match.replace(null);
  }

  /** @param {Match} match */
  async function playAgain(match) {
    const { rules, opponent } = match.state;
    await retire(match);
    const fleet = await engine.randomFleet(rules, signal);
    const options = await battleOptions(app, { rules, level: /** @type {string} */ (opponent), fleet }, signal);
    match.replace(storedGame(engine, engine.newGame(options)));
  }

  play(app, mode, signal);
}

/** @type {Mode} */
function setUp(app, signal) {
  const { store } = app;
  /** @type {ArrangeMode} */
  const mode = {
    slot: 'setup',
    lines: sayAll('arrange.forBattle'),
    asks: ['level', 'rules'],
    async start(arranged) {
      begin(app, 'battle', await battleOptions(app, arranged, signal));
      app.reopen();
    },
  };
  arrange(app, mode, signal);
  store.watch('battle', () => store.read('battle') && app.reopen(), signal);
}

/**
 * Has the computer hide its fleet.
 * @param {App} app
 * @param {Omit<Arranged, 'name'>} arranged
 * @param {AbortSignal} signal
 */
async function battleOptions({ engine, store }, { rules, level, fleet }, signal) {
  const expert = level === 'expert';
  const enemyFleet = await (expert ? engine.expertFleet : engine.randomFleet)(rules, signal);
  const past = expert ? pastFleets(store, rules) : undefined;
  return { rules, opponent: level, ownFleet: fleet, enemyFleet, pastFleets: past };
}
