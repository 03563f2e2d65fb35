// The screen before a battle: arranging the fleet, and whatever else its mode asks for.
import * as text from '../../text/arrange.js';
import { expertLine } from '../../text/expert.js';
import { sentences } from '../../text/words.js';
import { focusCell, locate } from '../board/board.js';
import { allowDragging } from '../board/drag.js';
import { drawBoard } from '../board/draw.js';
import { arrows, listen } from '../board/input.js';
import {
  byId,
  drawAside,
  fieldById,
  isUnfolded,
  onChoice,
  onSubmit,
  setAttribute,
  setChoices,
  setText,
  setUnfolded,
  showText,
} from '../dom.js';
import { announce } from '../status.js';

export class ArrangeScreen {
  #stage;
  #actions;
  #view;
  /** The selected ship's place in the fleet, which moves do not change. */
  #selected = -1;
  /** While the keys move that ship: the fleet as it was when it was picked up. */
  #pickedUp = '';
  /** Whether the fleet is being changed by a move of that ship. */
  #moving = false;
  /**
   * Why the last move was refused.
   * @type {string | undefined}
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
    byId('challenge').onclick = actions.challenge;
    byId('name').oninput = () => actions.rename(fieldById('name').value);
    byId('unfold').onclick = () => setUnfolded(byId('unfold'), !isUnfolded(byId('unfold')));
    byId('fleet-text').oninput = () => actions.type(fieldById('fleet-text').value);
    onSubmit(byId('place'), actions.place);
    onChoice(byId('choices'), actions.choose);

    for (const part of byId('screen').querySelectorAll('[data-asks]')) {
      part.toggleAttribute('hidden', !view.asks.some((asked) => part.matches(`[data-asks=${asked}]`)));
    }
    fieldById('name').value = view.name;
    setText(byId('start'), view.lines.start);
    showText(byId('start-note'), view.lines.note);
    setUnfolded(byId('unfold'), !!view.setup.draft);
    this.#draw();
    stage.readOut();
  }

  /** @param {ArrangeView} view */
  update(view) {
    if (view.fleet !== this.#view.fleet && !this.#moving) {
      this.#selected = -1;
      this.#pickedUp = '';
      this.#refused = undefined;
      if (view.fleet && this.#view.fleet)
        announce(sentences(text.wholeFleet(view.fleet), view.grade && text.gradeName(view.grade)));
    }
    this.#view = view;
    showText(byId('fleet-error'));
    this.#stage.keepFocus();
    this.#draw();
  }

  /** @param {string} cause Why the typed fleet cannot be placed. */
  refuseDraft(cause) {
    setUnfolded(byId('unfold'), true);
    showText(byId('fleet-error'), text.draftRefused(cause));
    byId('fleet-text').focus({ preventScroll: true });
    byId('place').scrollIntoView({ block: 'nearest' });
    announce(cause);
  }

  /** @returns {string | undefined} */
  get #ship() {
    return this.#view.fleet.split(' ')[this.#selected];
  }

  get #firstCell() {
    return this.#ship?.split('-')[0] ?? '';
  }

  /** @param {string} cell */
  #shipOn(cell) {
    return this.#view.fleet.split(' ').findIndex((ship) => ship.split('-').includes(cell));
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
    this.#pickedUp = '';
    this.#refused = undefined;
    this.#draw();
    announce(text.putDown(this.#view.rules, this.#ship ?? ''));
  }

  /** @param {Offset} by */
  #slide(by) {
    const cell = this.#firstCell;
    this.#move(cell, () => this.#actions.move(cell, by));
  }

  /**
   * Selects the ship on a cell, and tries a move with it.
   * @param {string} cell
   * @param {() => string | undefined} move Returns why not, if it is refused.
   */
  #move(cell, move) {
    this.#selected = this.#shipOn(cell);
    this.#moving = true;
    this.#refused = move();
    this.#moving = false;
    this.#draw();
    announce(this.#refused ?? text.placed(this.#view.rules, this.#ship ?? ''));
    if (this.#pickedUp) focusCell(this.#stage.board, this.#firstCell);
  }

  #draw() {
    const { rules, setup, fleet, canUndo, grade, forget } = this.#view;
    const ship = this.#ship;
    this.#stage.layOut('solo', rules);
    this.#stage.headline(text.headline(this.#view, { held: this.#pickedUp && ship, refused: this.#refused }));
    drawBoard(this.#stage.board, {
      side: 'own',
      rules,
      position: { rules: rules.name, misses: [], hits: [], sunk: [], ruledOut: [] },
      fleet,
      takes: 'any',
      selected: ship,
      zone: ship ? this.#actions.zoneOf(ship) : [],
    });
    setChoices(byId('choices'), setup);
    byId('hide-well').hidden = !rules.graded;
    byId('grade').hidden = !rules.graded;
    setAttribute(byId('grade'), 'data-grade', grade && `${grade.grade}`);
    setText(byId('grade-name'), sentences(grade && text.gradeName(grade)));
    setText(byId('grade-reason'), grade?.reason ?? '');
    byId('expert').hidden = setup.level !== 'expert';
    setText(byId('expert-line'), expertLine(rules));
    drawAside(byId('aside'), forget);
    setAttribute(byId('undo'), 'aria-disabled', !canUndo);

    const box = fieldById('fleet-text');
    const typed = setup.draft ?? fleet;
    if (box.value !== typed) box.value = typed; // setting it moves the caret
  }
}
