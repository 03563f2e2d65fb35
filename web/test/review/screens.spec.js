import { expect, lostBattle, salvo } from '../support/player.js';
import { test } from '../support/tour.js';

test('a defeat and its review fit in every language, and pass axe', async ({ tour }) => {
  await tour.open('#classic', { battle: lostBattle() });
  await tour.check('defeat');
  await tour.press('ending.review');
  await tour.check('review', () => expect(tour.button('review.practise')).toBeVisible());
  await tour.press('review.practise');
  await tour.check('finding a better shot', () => expect(tour.button('review.showMe')).toBeVisible());
  await tour.press('review.showMe');
  await tour.checkWords('a better shot', () => tour.press('review.showMe'));
});

test('Salvo’s ending and its review fit in every language', async ({ tour, page }) => {
  const volleys = [
    'A1 A2 A3 A4 A5',
    'J1 J2 J3 J4',
    'C1 C2 C3 C4 E1',
    'J5 J6 J7',
    'E2 E3 G1 G2 G3',
    'J8',
    'I1 I2 J1 J2 J3',
  ];
  await tour.open('#friends/y', { 'device/y': salvo('friend', volleys, { names: ['Ana', 'Leo'] }) });
  await tour.checkWords('salvo’s ending');
  await page.locator('#next button').nth(1).click();
  await tour.checkWords('the review of volleys', () => expect(page.locator('#volley-shots')).toBeVisible());
});
