// What the page says where rules are chosen.
import { count, rulesName, sizeName } from './words.js';

/**
 * The games that are played by each preset.
 * @type {Record<string, string | undefined>}
 */
const knownAs = {
  classic: 'the Russian and Polish paper game, and GamePigeon Sea Battle’s 10×10',
  'five-ships': 'the Hasbro box',
  '9x9': 'GamePigeon Sea Battle’s 9×9',
  '8x8': 'GamePigeon Sea Battle’s 8×8',
};

/** The most cells of a board that is offered as the quick battle. */
const quickBoard = 64;

/**
 * @param {Rules} rules
 * @param {{ battle: boolean }} where
 */
export function presetLines(rules, { battle }) {
  const quick = battle && rules.cells.flat().length <= quickBoard;
  const note = quick ? 'Quick' : count(rules.lengths.length, 'ship');
  const title = rulesName(rules);
  const whole = [
    title,
    quick && 'the quick battle',
    title !== sizeName(rules) && sizeName(rules),
    `ships of ${rules.lengths.join(' ')}`,
  ];
  return { title, note: title === sizeName(rules) ? note : sizeName(rules), label: whole.filter(Boolean).join(', ') };
}

/**
 * Some rules in a sentence.
 * @param {Rules} rules
 * @param {{ battle: boolean }} where
 */
export function summary(rules, { battle }) {
  const touch = { apart: 'never touching', corners: 'touching only at corners', touching: 'which may touch' };
  const ships = `${sizeName(rules)}, with ships of ${rules.lengths.join(', ')}, ${touch[rules.touch]}.`;
  if (battle) return `${ships} ${rules.fireAgain ? 'A hit earns another shot.' : 'The turn always passes.'}`;
  const games = knownAs[rules.name];
  return games ? `${ships} These are the rules of ${games}.` : ships;
}

/** @type {(cause: string) => string} */
export const houseRefused = (cause) => `${cause} The rules above still stand.`;
