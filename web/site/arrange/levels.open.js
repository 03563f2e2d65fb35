// Joins the choice of a level to the player's record.
import { levels, readRecord, scoreAgainst } from '../storage/record.js';
import { forgetChoice } from './expert.open.js';
import { mountLevels } from './levels.screen.js';
/** @import { App } from '../shell/app.js' */
/** @import { Arrangement } from './arrangement.js' */

/**
 * @param {App} app
 * @param {Arrangement} arrangement
 * @param {AbortSignal} signal
 */
export function offerLevels(app, arrangement, signal) {
  const { engine, store } = app;
  const drawLevels = mountLevels((level) => arrangement.choose({ level }));

  function draw() {
    const { level, rules } = arrangement.setup;
    const record = readRecord(store);
    const scores = Object.fromEntries(levels.map((each) => [each, scoreAgainst(record, each)]));
    drawLevels({ level, rules: engine.rules(rules), scores, forget: forgetChoice(app, signal) });
  }

  for (const shown of ['record', 'expert']) store.watch(shown, draw, signal);
  draw();
  return { draw };
}
