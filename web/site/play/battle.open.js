// A battle against the computer, and the arranging that comes before it.
import { chooseLevel, retireFleet } from '../arrange/arrangement.js';
import { pastFleets, rememberFleet } from '../arrange/expert.js';
import { forgetChoice, noticedLine } from '../arrange/expert.open.js';
import { arrange } from '../arrange/open.js';
import { begin } from '../storage/games.js';
import { levelToTry, readRecord } from '../storage/record.js';
import { say, sayAll } from '../text/say.js';
import { Battle } from './battle.screen.js';
import { play } from './open.js';
/** @import { ArrangeMode } from '../arrange/open.js' */
/** @import { Mode } from '../shell/app.js' */
/** @import { GameMode } from './open.js' */

/** @type {Mode} */
export function openBattle(app, signal) {
  const { engine, store } = app;
  if (!store.read('battle')) return setUp(app, signal);

  /** @type {GameMode} */
  const mode = {
    kind: { slot: 'battle', counts: { mode: 'battle' }, finish: (game, state) => rememberFleet(store, game, state) },
    shows: { Battle, opening: say('play.yourTurn') },
    ending({ state }, { again, review, challenge }) {
      const record = readRecord(store);
      const level = state.winner === 'player' && levelToTry(record, state.opponent ?? '');
      const moveUp = level && {
        label: say('ending.tryLevel', { level }),
        action() {
          chooseLevel(app, level);
          again.action();
        },
      };
      return {
        remark: moveUp ? say('ending.run', record.run) : '',
        choices: [...(moveUp ? [moveUp] : []), again, review, ...challenge],
        ...(state.opponent === 'expert' && {
          noticed: noticedLine(app, state.rules),
          forget: forgetChoice(app, signal),
        }),
      };
    },
    async restart(match) {
      const { state } = match;
      if (state.winner) retireFleet(app, state, await engine.randomFleet(state.rules, signal));
      match.replace(null);
    },
  };
  play(app, mode, signal);
}

/** @type {Mode} */
function setUp(app, signal) {
  const { engine, store } = app;
  /** @type {ArrangeMode} */
  const mode = {
    slot: 'setup',
    lines: sayAll('arrange.forBattle'),
    asks: ['level', 'rules'],
    async start({ rules, level, fleet }) {
      const expert = level === 'expert';
      const enemyFleet = await (expert ? engine.expertFleet : engine.randomFleet)(rules, signal);
      const past = expert ? pastFleets(store, rules) : undefined;
      begin(app, 'battle', { rules, opponent: level, ownFleet: fleet, enemyFleet, pastFleets: past });
      app.reopen();
    },
  };
  arrange(app, mode, signal);
  store.watch('battle', () => store.read('battle') && app.reopen(), signal);
}
