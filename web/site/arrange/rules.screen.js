// Where rules are chosen: one line, which unfolds the presets, and house rules beneath them.
import {
  byId,
  connectFold,
  create,
  fromTemplate,
  isUnfolded,
  onChoice,
  setAttribute,
  setChoices,
  setText,
  setUnfolded,
  showText,
  within,
} from '../shell/dom.js';
import { announce } from '../shell/status.js';
import { details, presetLines, summary } from '../text/rules.js';
import { say, sentences } from '../text/say.js';
/** @import { Rules, RulesParts } from '../engine/rules.js' */

/** The side of the largest board, which fills a preset's picture. */
const largestSide = 10;

/**
 * Adds the choice to whatever the screen's #rules holds, and puts the line before it.
 * @param {Rules[]} presets
 * @param {{ battle: boolean, byLink?: boolean }} where
 * @param {{ choose: (rules: string) => void, tryHouse: (parts: RulesParts) => void }} actions
 */
export function mountRules(presets, where, actions) {
  byId('rules').before(fromTemplate('rules-line'));
  byId('rules').append(fromTemplate('rules-choice'));
  byId('presets').append(...presets.map((rules) => presetCard(rules, where)));
  const form = /** @type {HTMLFormElement} */ (byId('house'));
  const opener = byId('show-house');
  /** The house rules that the form was last filled with. */
  let filled = '';
  /** The rules and the refusal that were last drawn. */
  let drawn = '';

  onChoice(byId('presets'), ({ rules }) => actions.choose(rules));
  connectFold(byId('show-rules'));
  connectFold(opener);
  const tryHouse = () => {
    const parts = readForm(form);
    // Where nobody takes turns, rules that differ from a preset only in the turn are that preset.
    const match =
      !where.battle && presets.map(partsOf).find((preset) => isAlike({ ...preset, turn: parts.turn }, parts));
    actions.tryHouse(match || parts);
  };
  form.onchange = tryHouse;
  byId('use-house').onclick = tryHouse;
  byId('house-turn').hidden = !where.battle;
  byId('no-salvo').hidden = !where.byLink;
  if (where.byLink) within(form, '[value=salvo]').remove();

  /** @param {{ rules: Rules, house: Rules, level?: string, refused: string }} view */
  return function draw({ rules, house, level, refused }) {
    if (!filled) setUnfolded(opener, !presets.includes(rules));
    if (filled !== house.spelling && !refused) fillForm(form, house);
    // After a refusal the form is filled anew, in case a preset is chosen next.
    filled = refused ? 'refused' : house.spelling;
    setChoices(byId('presets'), { rules: rules.spelling });
    const { title, line } = summary(rules, { ...where, level });
    setText(byId('rules-title'), title);
    setAttribute(byId('rules-emblem'), 'href', level && `#icon-${level}`);
    setText(byId('rules-summary'), line);
    setText(byId('rules-details'), details(rules, where));
    setAttribute(byId('use-house'), 'aria-pressed', `${rules === house && !refused}`);

    const error = refused && sentences(refused, say('rules.mustFit'));
    if (error !== byId('house-error').textContent) announce(error);
    showText(byId('house-error'), error);

    // On a phone the choice stands under the board, so a taller board or a refusal would push it out of sight.
    if (drawn && drawn !== rules.spelling + error) {
      (isUnfolded(opener) ? form : byId('rules')).scrollIntoView({ block: 'nearest' });
    }
    drawn = rules.spelling + error;
  };
}

/** Takes the player to the reason why the house rules in the form are refused. */
export function showRefusedRules() {
  for (const id of ['show-rules', 'show-house']) setUnfolded(byId(id), true);
  byId('house-error').focus();
}

/**
 * @param {Rules} rules
 * @param {{ battle: boolean }} where
 */
function presetCard(rules, where) {
  const { title, note } = presetLines(rules, where);
  const card = fromTemplate('preset');
  within(card, 'input').setAttribute('value', rules.spelling);
  within(card, 'span').append(create('b', {}, title), ' ', note);

  const [rows, cols] = [rules.cells.length, rules.cells[0].length];
  const lines = [
    ...Array.from({ length: rows + 1 }, (_, row) => `M0 ${row}h${cols}`),
    ...Array.from({ length: cols + 1 }, (_, col) => `M${col} 0v${rows}`),
  ];
  within(card, 'g').setAttribute('transform', `translate(${(largestSide - cols) / 2} ${(largestSide - rows) / 2})`);
  within(card, '.sea').setAttribute('d', `M0 0h${cols}v${rows}H0z${lines.join('')}`);
  within(card, '.fleet').setAttribute('d', shipsInRows(rules.lengths, cols));
  return card;
}

/**
 * A path that lines ships up in rows, with water between them.
 * @param {number[]} lengths
 * @param {number} cols
 */
function shipsInRows(lengths, cols) {
  let [row, col] = [1, 0];
  const strokes = lengths.map((length) => {
    if (col + length > cols) [row, col] = [row + 2, 0];
    const stroke = `M${col + 0.5} ${row + 0.5}h${length - 1}`;
    col += length + 1;
    return stroke;
  });
  return strokes.join('');
}

/**
 * @param {HTMLFormElement} form
 * @returns {RulesParts}
 */
function readForm(form) {
  const values = new FormData(form);
  const number = (/** @type {string} */ name) => Number(values.get(name));
  return {
    cols: number('cols'),
    rows: number('rows'),
    lengths: [5, 4, 3, 2, 1].flatMap((length) => Array(number(`ships${length}`)).fill(length)),
    touch: `${values.get('touch')}`,
    turn: `${values.get('turn')}`,
  };
}

/**
 * @param {Rules} rules
 * @returns {RulesParts}
 */
function partsOf({ cells, lengths, touch, turn }) {
  return { cols: cells[0].length, rows: cells.length, lengths, touch, turn };
}

/** @type {(a: RulesParts, b: RulesParts) => boolean} */
const isAlike = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/**
 * @param {HTMLFormElement} form
 * @param {Rules} rules
 */
function fillForm(form, rules) {
  /** @type {Record<string, unknown>} */
  const values = partsOf(rules);
  for (const select of form.querySelectorAll('select')) {
    const ships = rules.lengths.filter((length) => select.name === `ships${length}`).length;
    select.value = `${values[select.name] ?? ships}`;
  }
}
