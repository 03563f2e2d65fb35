// Draws a page for the printer. Its pictures are SVG, as browsers leave backgrounds off paper. A cell is one unit wide.
import { create } from '../shell/dom.js';
/** @import { Piece } from '../engine/puzzles.js' */
/** @import { Figure, PrintedPage } from './paper.js' */

/**
 * Each piece's path, round the centre of its cell.
 * @type {Record<Piece, string>}
 */
const outlines = {
  single: 'M-.4 0a.4 .4 0 0 0 .8 0a.4 .4 0 0 0-.8 0z',
  middle: 'M-.4-.4h.8v.8h-.8z',
  top: 'M-.4 .4v-.4a.4 .4 0 0 1 .8 0v.4z',
  bottom: 'M-.4-.4v.4a.4 .4 0 0 0 .8 0v-.4z',
  left: 'M.4-.4h-.4a.4 .4 0 0 0 0 .8h.4z',
  right: 'M-.4-.4h.4a.4 .4 0 0 1 0 .8h-.4z',
  ship: 'M0-.34l.34 .34l-.34 .34l-.34-.34z',
  water: 'M-.3-.12q.15-.18 .3 0t.3 0M-.3 .12q.15-.18 .3 0t.3 0',
};

/** @param {PrintedPage} page */
export function drawPage({ title, rule, figures, legend }) {
  return create(
    'section',
    { 'data-figures': `${figures.length}` },
    create('h2', {}, title),
    create('p', {}, rule),
    create('div', { class: 'printed-figures' }, ...figures.map(drawFigure)),
    create('ul', {}, ...legend.map(({ piece, meaning }) => create('li', {}, drawInLine([piece]), meaning))),
  );
}

/** @param {Figure} figure */
function drawFigure(figure) {
  return create(
    'figure',
    {},
    create('figcaption', {}, figure.number),
    drawGrid(figure),
    create('div', { class: 'printed-fleet' }, ...figure.fleet.map(drawInLine)),
  );
}

/**
 * As on screen, the lines' names stand above and to the left, and their totals below and to the right.
 * @param {Figure} figure
 */
function drawGrid({ letters, rows, columns, pieces }) {
  const [width, height] = [columns.length, rows.length];
  const lines = [...rows.map((_, y) => `M0 ${y}h${width}`), ...columns.map((_, x) => `M${x} 0v${height}`)];
  /** @type {(style: string, x: number, y: number, text: string | number) => Element} */
  const label = (style, x, y, text) => createSvg('text', { class: style, x, y, dy: '.35em' }, `${text}`);
  return createSvg(
    'svg',
    { class: 'printed-grid', viewBox: `-1 -.6 ${width + 2} ${height + 1.6}` },
    createSvg('path', { class: 'printed-lines', d: lines.join('') }),
    createSvg('rect', { width, height }),
    ...letters.map((letter, y) => label('printed-name', -0.35, y + 0.5, letter)),
    ...columns.map((_, x) => label('printed-name', x + 0.5, -0.3, x + 1)),
    ...rows.map((total, y) => label('printed-total', width + 0.5, y + 0.5, total)),
    ...columns.map((total, x) => label('printed-total', x + 0.5, height + 0.5, total)),
    ...pieces.flatMap((row, y) => row.flatMap((piece, x) => (piece ? drawPiece(piece, x, y) : []))),
  );
}

/**
 * Pieces side by side, as high as the text round them.
 * @param {Piece[]} pieces
 */
function drawInLine(pieces) {
  const size = { viewBox: `0 0 ${pieces.length} 1`, width: `${pieces.length}em`, height: '1em' };
  return createSvg('svg', size, ...pieces.map((piece, x) => drawPiece(piece, x, 0)));
}

/** @type {(piece: Piece, x: number, y: number) => Element} */
const drawPiece = (piece, x, y) =>
  createSvg('path', { class: `printed-${piece}`, d: outlines[piece], transform: `translate(${x + 0.5} ${y + 0.5})` });

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
function createSvg(tag, attributes, ...children) {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.append(...children);
  return element;
}
