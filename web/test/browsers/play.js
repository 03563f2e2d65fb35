// Plays by real clicks in WebKit and Firefox. A browser that cannot be started is skipped, or fails if CI is set.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { cellsOf, dayPuzzle, fiveShips, salvo, sample } from '../support/games.js';
import { startHost } from '../support/host.js';
import { browsers, startBrowser, until } from './driver.js';

/** Runs in the page: the centre of the usable element that has some text. */
function centreOf(selector, text) {
  const usable = (element) => element.offsetWidth && !element.closest('[aria-disabled=true]');
  const found = [...document.querySelectorAll(selector)].find(
    (element) => usable(element) && element.textContent.includes(text),
  );
  const box = found?.getBoundingClientRect();
  return box && [box.x + box.width / 2, box.y + box.height / 2];
}

function playerOf(browser, host) {
  const find = (selector, text = '') => until(() => browser.run(centreOf, selector, text));
  const cell = (name, side = 'enemy') => `[data-board=${side}] [data-cell=${name}]`;
  const slot = (name) => browser.run((key) => JSON.parse(localStorage.getItem(key)), `battleship2:/some/path/:${name}`);
  return {
    slot,
    hidden: async (name) => cellsOf((await slot(name)).save.split(':')[3]),
    async open(fragment) {
      await browser.go(`${host.origin}/elsewhere`);
      await browser.go(host.url + fragment);
    },
    sees: (text) => find('h2, p', text),
    click: async (selector, text) => browser.press(await find(selector, text)),
    fire: async (name) => browser.press(await find(cell(name))),
    drag: async (from, to, side = 'own') => browser.press(await find(cell(from, side)), await find(cell(to, side))),
    marks: () =>
      browser.run(
        () =>
          document.querySelectorAll('[data-board=enemy] :is([data-mark=miss], [data-mark=hit], [data-mark=sunk])')
            .length,
      ),
  };
}

const figure = '[data-board=enemy] [data-cell]:not([data-mark]) b';

const games = {
  async 'the page downloads the wasm once'(player, browser, host) {
    await player.open('');
    await player.sees('Fire when ready');
    await until(() => browser.run(() => !!navigator.serviceWorker.controller));
    // WebKit under WebDriver has no cache, so there the service worker downloads every file again.
    const byPage = host.asked.slice(0, host.asked.indexOf('/some/path/sw.js'));
    assert.equal(byPage.filter((path) => path.endsWith('.wasm')).length, 1);
  },

  async 'Mini is won, and reviewed'(player) {
    await player.open('');
    await player.sees('Fire when ready');
    for (const cell of await player.hidden('mini')) await player.fire(cell);
    await player.sees('You won in 3 shots');
    await player.click('button', 'Review');
    await player.sees('The best possible average');
    await player.click('button', 'Back');
    await player.sees('Best: 3 shots');
  },

  async 'a dialog’s buttons answer it'(player) {
    await player.open('');
    await player.click('button', 'Play again');
    await player.click('button', 'More');
    await player.click('dialog button', 'Close');
    await player.fire('A1');
    await player.click('button', 'New game');
    await player.click('dialog .primary');
    await player.sees('Fire when ready');
  },

  async 'a ship is dragged, and a battle is won'(player, browser) {
    const fleet = 'A1-A2-A3-A4-A5 B1-B2-B3-B4 C1-C2-C3 D1-D2-D3 E1-E2';
    const setup = { version: 2, rules: 'five-ships', level: 'easy', fleets: { 'five-ships': [fleet] } };
    await browser.run((text) => localStorage.setItem('battleship2:/some/path/:setup', text), JSON.stringify(setup));
    await player.open('#classic');
    await player.drag('E1', 'H7');
    await player.click('button', 'Start');
    await player.sees('Your turn');
    assert.match((await player.slot('battle')).save, /H7-H8:/);
    for (const cell of await player.hidden('battle')) await player.fire(cell);
    await player.sees('Your first win over');
  },

  async 'a Salvo battle is aimed, fired and reviewed'(player, browser) {
    await browser.run(
      (text) => localStorage.setItem('battleship2:/some/path/:battle', text),
      JSON.stringify(salvo('easy')),
    );
    await player.open('#classic');
    const cells = cellsOf(`${fiveShips} J1 J2 J3 J4`);
    while (!(await player.slot('battle')).standing?.winner) {
      await player.sees('shot');
      const shots = await browser.run(() => document.querySelectorAll('[data-shot=free]').length);
      for (const cell of cells.splice(0, shots)) await player.fire(cell);
      await player.click('#volley');
      await until(async () => (await player.slot('battle')).standing.turn !== 'computer');
    }
    await player.click('button', 'Review');
    await player.sees('Volley 1: 5 of 5 hit');
  },

  async 'a click on a cell’s odds fires there'(player) {
    await player.open('#daily');
    await player.click('button', 'Odds');
    for (let shots = 1; shots <= 4; shots++) {
      await player.click(figure, '%');
      await until(async () => (await player.marks()) === shots);
    }
  },

  async 'the helper takes a click on a cell’s odds, and its mark'(player) {
    await player.open('#helper');
    await player.fire('E5');
    await player.sees('Mark E5');
    await player.click(figure, '26%');
    await player.sees('Mark A3');
    await player.click('button', 'Hit');
    await player.sees('Best shot');
    assert.deepEqual((await player.slot('helper')).lines, ['A3 hit']);
  },

  async 'a puzzle is painted, and solved'(player, browser) {
    const { ships, water } = dayPuzzle('2026-12-28');
    const painted = () => browser.run(() => document.querySelectorAll('[data-piece=water]:not(.given)').length);
    await player.open('#puzzle/2026-12-28');
    await player.click('button', 'Hint');
    await player.sees('Look at');
    await player.drag(water[0], water.at(-1), 'puzzle');
    await until(async () => (await painted()) > 2);
    await player.click('button', 'Undo');
    await until(async () => (await painted()) === 0);
    for (const cell of ships.flatMap((each) => [each, each])) await player.click(`[data-cell=${cell}]`);
    await player.sees('Solved in');
  },

  async 'an invitation is accepted'(player) {
    const [invitation] = Object.keys(JSON.parse(sample('storage-v2-friends.json'))).flatMap(
      (slot) => slot.match(/(?<=^invited\/).*/) ?? [],
    );
    await player.open(`#${invitation}`);
    await player.click('button', 'Start');
    await player.sees('Two ships hide here');
    for (const cell of await player.hidden(`duel/${invitation}`)) await player.fire(cell);
    await player.sees('Sunk in 3 shots');
  },

  async 'it plays with no network'(player, browser, host) {
    await player.open('#helper');
    await until(() => browser.run(() => !!navigator.serviceWorker.controller));
    host.down = true;
    await browser.run(() => ((document.querySelector('main').hidden = true), location.reload()));
    await player.sees('Best shot');
  },
};

for (const [name, how] of Object.entries(browsers)) {
  test(name, async (t) => {
    const browser = await startBrowser(how).catch((error) => {
      const problem = `${name} could not be started: ${error.message}`;
      if (process.env.CI) assert.fail(problem);
      t.skip(problem);
    });
    if (!browser) return;
    const host = await startHost();
    t.after(() => browser.close().then(host.close));
    await browser.resize(1280, 900);
    for (const [title, play] of Object.entries(games))
      await t.test(title, () => play(playerOf(browser, host), browser, host));
  });
}
