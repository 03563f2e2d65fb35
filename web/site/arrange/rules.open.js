// Joins the choice of rules to whatever a screen stores them in.
import { asRefusal } from '../engine/bridge.js';
import { renewable } from '../shell/renewable.js';
import { sayReason } from '../text/say.js';
import { mountRules, showRefusedRules } from './rules.screen.js';
/** @import { Engine } from '../engine/engine.js' */
/** @import { RulesParts } from '../engine/rules.js' */

/** @typedef {{ rules: string, house?: string, level?: string }} Chosen */

/**
 * @param {Engine} engine
 * @param {{ battle: boolean, byLink?: boolean, read: () => Chosen, write: (choice: Chosen) => void }} where
 * @param {AbortSignal} signal
 */
export function offerRules(engine, { battle, byLink, read, write }, signal) {
  /** Why the house rules in the form are refused, if they are. */
  let refused = '';
  let checking = Promise.resolve();
  /** Aborts at the next choice, so that only the latest one is taken. */
  const choosing = renewable(signal);

  function chooseAnew() {
    choosing.renew();
    checking = Promise.resolve();
    refused = '';
  }

  /** @param {RulesParts} parts */
  async function tryHouse(parts) {
    try {
      const rules = await engine.spell(parts, choosing.signal);
      write({ rules, house: rules });
    } catch (error) {
      refused = sayReason(asRefusal(error).reason);
    }
    draw();
  }

  const drawRules = mountRules(
    // Where nobody fires back, Salvo is the same game as Five ships.
    engine.presets().filter(({ turn, hasDuels }) => (byLink ? hasDuels : battle || turn !== 'salvo')),
    { battle, byLink },
    {
      choose(rules) {
        chooseAnew();
        write({ rules });
      },
      tryHouse(parts) {
        chooseAnew();
        checking = tryHouse(parts);
      },
    },
  );

  function draw() {
    const { rules, house = rules, level } = read();
    drawRules({ rules: engine.rules(rules), house: engine.rules(house), level, refused });
  }

  draw();
  return {
    draw,
    /** Resolves to whether the rules on the screen can be played. If not, it shows why. */
    async confirm() {
      await checking;
      if (refused) showRefusedRules();
      return !refused;
    },
  };
}
