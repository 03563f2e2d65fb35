// The screen before a battle: arranging the fleet, and whatever else its mode asks for.
import { focusCell, locate } from '../board/board.js';
import { allowDragging } from '../board/drag.js';
import { drawBoard } from '../board/draw.js';
import { arrows, listen } from '../board/input.js';
import {
  byId,
  connectFold,
  drawAside,
  fieldById,
  onSubmit,
  setAttribute,
  setText,
  setUnfolded,
  showText,
} from '../shell/dom.js';
import { announce } from '../shell/status.js';
import { kindOf } from '../text/rules.js';
import { say, sayAll, sayReason, sentences, write } from '../text/say.js';
import { forEngine, inOwnLetters, quotingTyped } from '../text/typing.js';
/** @import { Reason } from '../engine/bridge.js' */
/** @import { FleetGrade } from '../engine/coach.js' */
/** @import { Fleet, Offset, Ship } from '../engine/fleets.js' */
/** @import { Rules } from '../engine/rules.js' */
/** @import { Choice } from '../shell/dom.js' */
/** @import { Headline, Stage } from '../shell/stage.js' */
/** @import { Setup } from './setup.js' */

/** @typedef {{ title: string, line?: string, start: string, note?: string }} ArrangeLines */

/**
 * @typedef {object} ArrangeView
 * @property {Rules} rules
 * @property {Setup} setup
 * @property {Fleet} fleet
 * @property {string} typed What the box for typing a fleet holds.
 * @property {boolean} canUndo
 * @property {ArrangeLines} lines
 * @property {('level' | 'rules')[]} asks What the screen offers beside the fleet.
 * @property {Choice} [aside]
 * @property {FleetGrade | null} grade
 */

/**
 * @typedef {object} ArrangeActions A move returns why not, if it is refused.
 * @property {(cell: string, by: Offset) => Reason | undefined} move
 * @property {(cell: string) => Reason | undefined} turn
 * @property {(fleet: Fleet) => void} putBack
 * @property {(ship: Ship) => string[]} zoneOf
 * @property {() => void} shuffle
 * @property {() => void} hideWell
 * @property {() => void} undo
 * @property {(draft: string) => void} type
 * @property {() => void} place
 * @property {() => void} start
 */

export class ArrangeScreen {
  #stage;
  #actions;
  #view;
  /** The selected ship's place in the fleet, which moves do not change. */
  #selected = -1;
  /**
   * While the keys move that ship: the fleet as it was when it was picked up.
   * @type {Fleet | undefined}
   */
  #pickedUp;
  /** Whether the fleet is being changed by a move of that ship. */
  #moving = false;
  /**
   * Why the last move was refused.
   * @type {Reason | undefined}
   */
  #refused;

  /**
   * @param {Stage} stage
   * @param {ArrangeView} view
   * @param {ArrangeActions} actions
   * @param {AbortSignal} signal
   */
  constructor(stage, view, actions, signal) {
    this.#stage = stage;
    this.#view = view;
    this.#actions = actions;
    stage.mount('arrange', signal);

    const { board } = stage;
    listen(board, { pick: (cell, by) => this.#pick(cell, by), key: (key, cell) => this.#key(key, cell) }, signal);
    allowDragging(board, (cell, by) => this.#move(cell, () => actions.move(cell, by)), signal);
    board.grid.toggleAttribute('data-repeats', true);
    board.grid.addEventListener('focusout', (event) => this.#leave(event), { signal });

    byId('start').onclick = actions.start;
    byId('shuffle').onclick = actions.shuffle;
    byId('hide-well').onclick = actions.hideWell;
    byId('undo').onclick = actions.undo;
    connectFold(byId('show-ways'));
    byId('fleet-text').oninput = () => actions.type(forEngine(fieldById('fleet-text').value));
    onSubmit(byId('place'), actions.place);

    for (const part of byId('screen').querySelectorAll('[data-asks]')) {
      part.toggleAttribute('hidden', !view.asks.some((asked) => part.matches(`[data-asks=${asked}]`)));
    }
    setText(byId('start'), view.lines.start);
    // Where the rules cannot be chosen, no other line tells how ships may lie.
    const touching = !view.asks.includes('rules') && say('rules.touching', view.rules);
    const note = sentences(view.lines.line && say('arrange.how'), touching, view.lines.note);
    setText(byId('start-note'), note);
    byId('start-lines').hidden = !note;
    stage.root.classList.toggle('has-note', !!view.lines.note);
    drawAside(byId('start-aside'), view.aside);
    setUnfolded(byId('show-ways'), !!view.setup.draft);
    this.#draw();
    stage.readOut();
  }

  /** @param {ArrangeView} view */
  update(view) {
    const { fleet, grade } = view;
    if (JSON.stringify(fleet) !== JSON.stringify(this.#view.fleet) && !this.#moving) {
      this.#selected = -1;
      this.#pickedUp = undefined;
      this.#refused = undefined;
      const whole = say('arrange.wholeFleet', { ships: fleet.map((ship) => write(ship, 'cells')) });
      if (fleet.length && this.#view.fleet.length) announce(sentences(whole, grade && say('arrange.grade', grade)));
    }
    this.#view = view;
    showText(byId('fleet-error'));
    this.#stage.keepFocus();
    this.#draw();
  }

  /** @param {Reason} reason Why the typed fleet cannot be placed. */
  refuseDraft(reason) {
    const cause = sayReason(quotingTyped(reason, fieldById('fleet-text').value));
    setUnfolded(byId('show-ways'), true);
    showText(byId('fleet-error'), sentences(cause, say('arrange.orEmptyBox')));
    byId('fleet-text').focus({ preventScroll: true });
    byId('place').scrollIntoView({ block: 'nearest' });
    announce(cause);
  }

  /** @returns {Ship | undefined} */
  get #ship() {
    return this.#view.fleet[this.#selected];
  }

  get #firstCell() {
    return this.#ship?.[0] ?? '';
  }

  /** The selected ship, as the values of a sentence. */
  get #shipValues() {
    const cells = this.#ship ?? [];
    return { ship: kindOf(this.#view.rules, cells), cells };
  }

  /** @param {string} cell */
  #shipOn(cell) {
    return this.#view.fleet.findIndex((ship) => ship.includes(cell));
  }

  /**
   * @param {string} cell
   * @param {'touch' | 'mouse' | 'key'} by
   */
  #pick(cell, by) {
    const onShip = this.#shipOn(cell) >= 0;
    if (this.#pickedUp) {
      this.#putDown();
      if (by === 'key') return;
    }
    if (onShip && by === 'key') {
      this.#pickUp(cell);
    } else if (onShip) {
      this.#move(cell, () => this.#actions.turn(cell));
    } else if (this.#ship) {
      // Choosing open water sends the selected ship there, past any in its way.
      const [toRow, toCol] = locate(this.#stage.board, cell);
      const [row, col] = locate(this.#stage.board, this.#firstCell);
      this.#slide([toRow - row, toCol - col]);
    }
  }

  /**
   * @param {string} key
   * @param {string} cell
   */
  #key(key, cell) {
    const held = this.#pickedUp;
    const step = arrows[key];
    if (held && step) {
      this.#slide(step);
    } else if (held && key === 'Escape') {
      this.#move(this.#firstCell, () => void this.#actions.putBack(held));
      this.#putDown();
    } else if (key === 'r' && (held || this.#shipOn(cell) >= 0)) {
      const on = held && this.#shipOn(cell) !== this.#selected ? this.#firstCell : cell;
      this.#move(on, () => this.#actions.turn(on));
    } else {
      return false;
    }
    return true;
  }

  /** @param {FocusEvent} event */
  #leave({ relatedTarget }) {
    if (this.#pickedUp && !this.#stage.board.grid.contains(/** @type {Node | null} */ (relatedTarget))) this.#putDown();
  }

  /** @param {string} cell */
  #pickUp(cell) {
    this.#selected = this.#shipOn(cell);
    this.#pickedUp = this.#view.fleet;
    this.#refused = undefined;
    this.#draw();
    this.#stage.readOut();
  }

  #putDown() {
    this.#pickedUp = undefined;
    this.#refused = undefined;
    this.#draw();
    announce(say('arrange.putDown', this.#shipValues));
  }

  /** @param {Offset} by */
  #slide(by) {
    const cell = this.#firstCell;
    this.#move(cell, () => this.#actions.move(cell, by));
  }

  /**
   * Selects the ship on a cell, and tries a move with it.
   * @param {string} cell
   * @param {() => Reason | undefined} move Returns why not, if it is refused.
   */
  #move(cell, move) {
    this.#selected = this.#shipOn(cell);
    this.#moving = true;
    this.#refused = move();
    this.#moving = false;
    this.#draw();
    announce(sayReason(this.#refused) || say('arrange.placed', this.#shipValues));
    if (this.#pickedUp) focusCell(this.#stage.board, this.#firstCell);
  }

  /** @returns {Headline} */
  #headline() {
    const usual = { title: this.#view.lines.title, line: this.#view.lines.line ?? say('arrange.how') };
    const holding = this.#pickedUp && sayAll('arrange.holding', this.#shipValues);
    if (!this.#refused) return holding ?? usual;
    return { title: holding?.title ?? say('arrange.notThere'), line: sayReason(this.#refused), tone: 'hot' };
  }

  #draw() {
    const { rules, fleet, typed, canUndo, grade } = this.#view;
    const ship = this.#ship;
    this.#stage.layOut('solo', rules);
    this.#stage.headline(this.#headline());
    drawBoard(this.#stage.board, {
      side: 'own',
      rules,
      position: { rules: rules.spelling, misses: [], hits: [], sunk: [], ruledOut: [] },
      fleet,
      takes: 'any',
      selected: ship,
      zone: ship ? this.#actions.zoneOf(ship) : [],
    });
    byId('advice').hidden = !rules.graded;
    setText(byId('stars'), grade ? '★'.repeat(grade.grade + 1).padEnd(3, '☆') : '');
    setText(byId('grade-name'), grade ? say('arrange.grade', grade) : '');
    setText(byId('grade-reason'), sayReason(grade?.reason));
    setAttribute(byId('undo'), 'aria-disabled', !canUndo);

    const box = fieldById('fleet-text');
    if (forEngine(box.value) !== typed) box.value = inOwnLetters(typed); // setting it moves the caret
  }
}
