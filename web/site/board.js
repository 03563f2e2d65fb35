// The one board component. It draws a Picture and reports input, and knows no rule.
import { describe } from './extras.js';
import { create, silhouette, toggle } from './dom.js';
import { covers, percent, shipName } from './words.js';

/** Rows and columns to move by. @type {Record<string, [number, number] | undefined>} */
export const arrows = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** How far a pointer moves, in pixels, before a tap becomes a drag. */
const slop = 8;

export class Board {
  /** @type {BoardInput} */
  input = {};
  /** @type {Map<string, { element: HTMLElement, row: number, col: number, odds: string, numbered: boolean }>} */
  #cells = new Map();
  /** @type {Map<string, SVGElement>} */
  #ships = new Map();
  /** @type {string[][]} */
  #names = [];
  /** The cell that is the tab stop. */
  #stop = '';
  #aimed = '';
  #clicked = '';

  /** @param {HTMLElement} root Holds the board's parts, as index.html has them. */
  constructor(root) {
    this.root = root;
    const grid = (this.grid = this.#part('[role=grid]'));
    grid.onclick = (event) => {
      const cell = nameAt(event);
      const double = event.detail > 1 && cell === this.#clicked;
      this.#clicked = cell;
      if (cell && (!double || this.input.drop)) this.input.pick?.(cell, false);
    };
    grid.onkeydown = (event) => this.#onKey(event);
    grid.onpointerdown = (event) => this.#drag(event);
    grid.onpointermove = (event) => {
      const cell = nameAt(event);
      if (event.pointerType !== 'touch' && cell !== this.#aimed) this.#aim(cell);
    };
    grid.onpointerleave = () => this.#aim('');
    grid.addEventListener('focusout', () => this.#aim(''));
    grid.addEventListener('focusin', (event) => {
      this.#setStop(nameAt(event));
      if (grid.querySelector(':focus-visible')) this.#aim(this.#stop);
    });
  }

  /** @param {string} selector */
  #part(selector) {
    return /** @type {HTMLElement} */ (this.root.querySelector(selector));
  }

  /** @param {Picture} picture */
  draw(picture) {
    const { position, odds, last, selected } = picture;
    const { cells } = describe(position.rules);
    this.#layOut(picture.transposed ? cells[0].map((_, col) => cells.map((row) => row[col])) : cells);
    this.root.dataset.board = picture.side;
    this.root.classList.toggle('draggable', !!this.input.drop);
    this.grid.setAttribute('aria-label', picture.side === 'own' ? 'Your waters' : 'Enemy waters');

    const ships = picture.fleet?.split(' ') ?? position.sunk;
    this.#drawShips(ships, picture);
    const marks = marksOf(position, ships);
    const open = (odds?.cells ?? [])
      .flatMap((chances, row) => chances.map((chance, col) => ({ name: cells[row][col], chance })))
      .filter(({ name }) => !marks.has(name))
      .sort((a, b) => b.chance - a.chance);
    const [high, low] = [open[0]?.chance, open.at(-1)?.chance ?? 0];
    const origin = this.#cells.get(last ?? '');

    for (const [name, cell] of this.#cells) {
      const { element } = cell;
      const [mark, ship] = marks.get(name) ?? [];
      const rank = open.findIndex((other) => other.name === name);
      const chance = open[rank]?.chance;
      cell.odds = rank < 0 ? '' : percent(chance);
      // The four likeliest are numbered, and a few more if they tie with the fourth.
      const likeliest = rank < 8 && chance > 0 && chance > (open[3]?.chance ?? 0) - 1e-9;
      cell.numbered = likeliest || position.rules === 'mini' || name === picture.hint;
      element.style.setProperty('--heat', `${rank < 0 ? 0 : high > low ? (chance - low) / (high - low) : 0.5}`);
      if (origin && !element.dataset.mark) element.style.setProperty('--away', `${Math.hypot(cell.row - origin.row, cell.col - origin.col)}`);

      const flags = { last: name === last, hint: name === picture.hint, selected: !picture.fleet && name === selected };
      for (const [flag, on] of Object.entries({ ...flags, zone: picture.zone?.includes(name) })) element.classList.toggle(flag, !!on);
      toggle(element, 'data-mark', mark);
      toggle(element, 'aria-disabled', (!picture.live || (mark && !picture.anyCell)) && 'true');
      const words = [
        name,
        mark === 'ship' ? '' : (mark ?? (picture.side === 'own' ? 'water' : 'not fired at')),
        ship && shipName(position.rules, ship),
        cell.odds && (odds?.exact ? cell.odds : `about ${cell.odds}`),
        flags.last && 'last shot',
        flags.hint && 'best shot',
        selected && (ship ?? name) === selected && 'selected',
      ];
      element.setAttribute('aria-label', words.filter(Boolean).join(', '));
    }
    this.#aim(this.#aimed);
  }

  /** Moves the focus to a cell, or to the tab stop. @param {string} [name] */
  focus(name = this.#stop) {
    this.#cells.get(name)?.element.focus();
  }

  /** @param {string} name @returns {[number, number]} Its row and column. */
  locate(name) {
    const { row = 0, col = 0 } = this.#cells.get(name) ?? {};
    return [row, col];
  }

  /** Makes the cells and labels, unless they are there. @param {string[][]} names */
  #layOut(names) {
    if (`${names}` === `${this.#names}`) return;
    this.#names = names;
    const found = () => /** @type {HTMLElement[]} */ ([...this.grid.querySelectorAll('[data-cell]')]);
    // The 4×3 cells come with the page, and one may already have the focus.
    if (`${found().map((element) => element.dataset.cell)}` !== `${names}`) {
      const cell = (/** @type {string} */ name) => create('div', { role: 'gridcell', 'data-cell': name }, create('b'));
      this.grid.replaceChildren(...names.map((row) => create('div', { role: 'row' }, ...row.map(cell))));
      const [ofCol, ofRow] = names[0][1] === 'B1' ? [/\D/, /\d+/] : [/\d+/, /\D/];
      this.#part('.cols').replaceChildren(...names[0].map((name) => create('i', {}, `${name.match(ofCol)}`)));
      this.#part('.rows').replaceChildren(...names.map(([name]) => create('i', {}, `${name.match(ofRow)}`)));
    }
    const width = names[0].length;
    this.#cells = new Map(found().map((element, i) => [`${element.dataset.cell}`, { element, row: Math.floor(i / width), col: i % width, odds: '', numbered: false }]));
    this.#setStop(names[0][0]);
  }

  /** @param {string[]} ships @param {Picture} picture */
  #drawShips(ships, { position, selected, last = '' }) {
    const drawn = new Map();
    for (const ship of ships) {
      const cells = ship.split('-');
      const [row, col] = this.locate(cells[0]);
      const element = this.#ships.get(ship) ?? this.#part('.ships').appendChild(silhouette(cells.length));
      const sunk = position.sunk.includes(ship);
      element.style.setProperty('--row', `${row}`);
      element.style.setProperty('--col', `${col}`);
      const flags = { sunk, down: this.locate(cells[1])[0] > row, selected: ship === selected, last: sunk && cells.includes(last) };
      for (const [flag, on] of Object.entries(flags)) element.classList.toggle(flag, on);
      drawn.set(ship, element);
    }
    for (const [ship, element] of this.#ships) if (!drawn.has(ship)) element.remove();
    this.#ships = drawn;
  }

  /** @param {string} name */
  #setStop(name) {
    this.#stop = name;
    for (const [other, { element }] of this.#cells) element.tabIndex = other === name ? 0 : -1;
  }

  /** Lights a cell's row, column and labels, and shows its odds. @param {string} name */
  #aim(name) {
    this.#aimed = name;
    const at = this.root.dataset.board === 'enemy' ? this.#cells.get(name) : undefined;
    for (const cell of this.#cells.values()) {
      cell.element.classList.toggle('aimed', cell === at);
      cell.element.classList.toggle('lit', cell.row === at?.row || cell.col === at?.col);
      cell.element.children[0].textContent = cell.numbered || cell === at ? cell.odds : '';
    }
    [...this.#part('.rows').children].forEach((label, row) => label.classList.toggle('lit', row === at?.row));
    [...this.#part('.cols').children].forEach((label, col) => label.classList.toggle('lit', col === at?.col));
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const { key, ctrlKey } = event;
    const name = nameAt(event);
    const [row, col] = this.locate(name);
    const step = arrows[key];
    if (event.altKey || event.metaKey) return;
    if (!ctrlKey && this.input.key?.(key, name)) {
      // The screen has used it.
    } else if (step) {
      this.focus(this.#names[row + step[0]]?.[col + step[1]]);
    } else if (key === 'Home' || key === 'End') {
      this.focus((ctrlKey ? this.#names.flat() : this.#names[row])?.at(key === 'Home' ? 0 : -1));
    } else if (key === 'Enter' || key === ' ') {
      if (!event.repeat) this.input.pick?.(name, true);
    } else return;
    event.preventDefault();
  }

  /** Has a ship follow the pointer, then reports how far it went. @param {PointerEvent} down */
  #drag(down) {
    const name = nameAt(down);
    const { drop } = this.input;
    const ship = [...this.#ships].find(([line]) => covers(line, name))?.[1];
    if (!drop || !ship || down.button || !down.isPrimary) return;
    const dragging = new AbortController();
    let dragged = false;
    /** @param {'pointermove' | 'pointerup' | 'pointercancel'} type @param {(x: number, y: number) => void} action Is told how far the pointer is from where it went down. */
    const on = (type, action) => addEventListener(type, (event) => {
      if (event.pointerId === down.pointerId) action(event.clientX - down.clientX, event.clientY - down.clientY);
    }, { signal: dragging.signal });
    const letGo = () => {
      dragging.abort();
      ship.classList.remove('dragged');
      ship.style.translate = '';
    };

    on('pointermove', (x, y) => {
      dragged ||= Math.hypot(x, y) > slop;
      if (!dragged) return;
      ship.classList.add('dragged');
      ship.style.translate = `${x}px ${y}px`;
      this.grid.setPointerCapture(down.pointerId); // so the click that ends a drag names no cell
    });
    on('pointercancel', letGo);
    on('pointerup', (x, y) => {
      letGo();
      const size = this.grid.clientHeight / this.#names.length;
      // A shuffle may have taken the ship away meanwhile.
      if (dragged && ship.isConnected && this.input.drop) drop(name, Math.round(y / size), Math.round(x / size));
    });
  }
}

/** @param {Event} event */
function nameAt(event) {
  return /** @type {Element} */ (event.target).closest('[data-cell]')?.getAttribute('data-cell') ?? '';
}

/** Each marked cell's mark, and the ship there if one shows. @param {Position} position @param {string[]} ships */
function marksOf({ rules, misses, hits, sunk, ruledOut }, ships) {
  /** @type {Map<string, [string, string?]>} */
  const marks = new Map();
  // The 4×3 game leaves it to the player to work out where no ship can be.
  if (rules !== 'mini') for (const name of ruledOut) marks.set(name, ['ruled out']);
  for (const name of misses) marks.set(name, ['miss']);
  for (const ship of ships) for (const name of ship.split('-')) marks.set(name, [sunk.includes(ship) ? 'sunk' : 'ship', ship]);
  for (const name of hits) marks.set(name, ['hit', marks.get(name)?.[1]]);
  return marks;
}
