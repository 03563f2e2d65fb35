// A battle against the computer, and the arranging that comes before it.
import { retireFleet } from '../state/arrangement.js';
import { pastFleets } from '../state/expert.js';
import { begin } from '../state/games.js';
import { forBattle } from '../text/arrange.js';
import { openings } from '../text/modes.js';
import { arrange } from './arrange.js';
import { forgetChoice, noticedLine } from './expert.js';
import { play, shareChallenge } from './play.js';

/** @type {Mode} */
export function openBattle(app, signal) {
  if (!app.store.read('battle')) return setUp(app, signal);

  /** @type {GameMode} */
  const mode = {
    slot: 'battle',
    opening: openings.battle,
    ending: ({ state }, { again, review, challenge }) => ({
      choices: [again, review, challenge],
      ...(state.opponent === 'expert' && { noticed: noticedLine(app, state.rules), forget: forgetChoice(app, signal) }),
    }),
    async restart(match) {
      const { state } = match;
      if (state.winner) retireFleet(app.store, state, await app.engine.randomFleet(state.rules, signal));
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
    lines: forBattle,
    asks: ['level', 'rules', 'challenge'],
    async start({ rules, level, fleet }) {
      const expert = level === 'expert';
      const enemyFleet = await (expert ? engine.expertFleet : engine.randomFleet)(rules, signal);
      const past = expert ? pastFleets(store, rules) : undefined;
      begin(app, 'battle', { rules, opponent: level, ownFleet: fleet, enemyFleet, pastFleets: past });
      app.reopen();
    },
    challenge: ({ rules, fleet }) => shareChallenge(app, { rules, fleet, score: 0, help: {} }, signal),
  };
  arrange(app, mode, signal);
  store.watch('battle', () => store.read('battle') && app.reopen(), signal);
}
