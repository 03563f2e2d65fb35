// What all screens share: the board, the headline, and ways to tell and ask.
import { Board } from './board.js';
import { $, dialog, silhouette } from './dom.js';
import { describe } from './extras.js';
import { afloat } from './words.js';

export const board = new Board($('board'));

/** The small board of a battle. It is in the document only while it shows. */
export const ownBoard = new Board(/** @type {HTMLElement} */ ($('board').cloneNode(true)));
ownBoard.root.removeAttribute('id');

export const currentScreen = () => document.documentElement.dataset.screen;

// The second half of a double click must not land on what the first half put there.
let clickedScreen = currentScreen();
for (const type of /** @type {const} */ (['mousedown', 'click'])) {
  addEventListener(type, (event) => {
    if (event.detail < 2) clickedScreen = currentScreen();
    if (clickedScreen === currentScreen()) return;
    event.preventDefault();
    event.stopPropagation();
  }, true);
}

/**
 * Shows the parts whose data-on is the screen's name or one of the extras.
 * @param {string} name @param {Rules} rules @param {unknown[]} extras
 */
export function show(name, rules, ...extras) {
  const focused = document.activeElement;
  document.documentElement.dataset.screen = name;
  document.querySelector('main')?.setAttribute('data-rules', rules);
  for (const part of document.querySelectorAll('[data-on]')) {
    part.toggleAttribute('hidden', ![name, ...extras].includes(part.getAttribute('data-on')));
  }
  if (!extras.includes('battle')) ownBoard.root.remove();
  else if (!ownBoard.root.isConnected) $('own').append(ownBoard.root);
  // Once the screen is drawn, the board takes a focus that has lost its place.
  queueMicrotask(() => {
    const lost = !focused?.isConnected || focused.closest('[hidden]');
    if (lost && [focused, document.body].includes(document.activeElement)) board.focus();
  });
}

/** @param {string} title @param {string} line @param {boolean} [hot] */
export function headline(title, line, hot = false) {
  $('title').textContent = title;
  $('title').classList.toggle('hot', hot);
  $('line').textContent = line;
}

/** Says a sentence to those who use a screen reader. @param {string} text */
export function announce(text) {
  // A status that does not change is not read out.
  $('status').textContent = $('status').textContent === text ? `${text} ` : text;
}

/** Announces the headline. @param {string} [first] A sentence to say before it. */
export function readOut(first = '') {
  announce(`${first} ${$('title').textContent?.replace(/[^.!?]$/, '$&.')} ${$('line').textContent}`.trim());
}

/** Shows and announces a headline. @param {string} title @param {string} line @param {boolean} [hot] */
export function tell(title, line, hot) {
  headline(title, line, hot);
  readOut();
}

/** Shows a message until it is dismissed. @param {string} text */
export function notice(text) {
  const shown = $('notice').hidden ? '' : `${$('notice-text').textContent} `;
  $('notice').hidden = false;
  if (!shown.includes(text)) $('notice-text').textContent = shown + text;
}

$('dismiss').onclick = () => {
  $('notice').hidden = true;
  board.focus();
};

/** @param {string} question @param {string} yes The label that agrees. @returns {Promise<boolean>} */
export function ask(question, yes) {
  const box = dialog('ask');
  $('question').textContent = question;
  $('agree').textContent = yes;
  box.returnValue = '';
  if (!box.open) box.showModal();
  return new Promise((resolve) => (box.onclose = () => box.open || resolve(box.returnValue === 'yes')));
}

/** Draws the enemy's ships, sunk or afloat. @param {Position} position */
export function drawTray(position) {
  const { lengths, shipNames: names } = describe(position.rules);
  const wrecks = position.sunk.map((ship) => ship.split('-').length);
  const ships = lengths.map((length, i) => ({ length, sunk: i - lengths.indexOf(length) < wrecks.filter((n) => n === length).length }));
  $('fleet-title').textContent = `Enemy fleet · ${afloat(position)} afloat`;
  $('tray').setAttribute('aria-label', `Afloat: ${ships.filter(({ sunk }) => !sunk).map(({ length }) => names[length]).join(', ') || 'none'}`);
  $('tray').replaceChildren(...ships.map(({ length, sunk }) => {
    const ship = silhouette(length);
    ship.classList.toggle('sunk', sunk);
    return ship;
  }));
}
