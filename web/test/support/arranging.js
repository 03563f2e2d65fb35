// What the tests of arranging share: a stored fleet, and ways to move it and to see where it is.
import { cellsOf, expect, fleet, shipsOf } from './player.js';

export const classic = '10x10/4-3-3-2-2-2-1-1-1-1/apart/again';
export const setup = { version: 3, rules: classic, level: 'normal', fleets: { [classic]: [shipsOf(fleet)] } };
export const moved = (from, to) => fleet.replace(from, to);

export async function storedFleet(player) {
  const { rules, fleets } = await player.slot('setup');
  return fleets[rules]?.at(-1);
}

/** The engine's fleet is this one, and the board draws exactly that. */
export async function expectFleet(player, ships) {
  await expect.poll(() => storedFleet(player)).toEqual(shipsOf(ships));
  const drawn = await player.page
    .locator('[data-board=own] [data-mark=ship]')
    .evaluateAll((cells) => cells.map((cell) => cell.dataset.cell));
  expect(drawn.sort()).toEqual(cellsOf(ships).sort());
  await expect(player.page.locator('[data-board=own] .ships svg')).toHaveCount(ships.split(' ').length);
}

export async function drag(player, from, to, beforeDrop) {
  const { mouse } = player.page;
  const start = await player.centre(from, 'own');
  const end = typeof to === 'string' ? await player.centre(to, 'own') : to;
  await mouse.move(start.x, start.y);
  await mouse.down();
  await mouse.move(end.x, end.y, { steps: 3 });
  await beforeDrop?.();
  await mouse.up();
}
