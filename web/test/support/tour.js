// A walk through every screen, in any language. It finds controls by the keys of their words.
import { sentencesOf } from './catalogues.js';
import { history } from './history.js';
import {
  battle,
  cellsOf,
  christmas,
  daily,
  expect,
  fleet,
  friends,
  losingBattle,
  mini,
  salvo,
  sample,
} from './player.js';

const duel = JSON.parse(sample('storage-v2-duel-steps.json'));
const challenge = '#c1gebp446k1mh66pa8m5x56edkab30';

/** The players' names, which no language changes. */
export const names = /Ana|Leo|Sam/g;

/**
 * @param player
 * @param catalogue Of the language that the page is in.
 * @param {(screen: string) => Promise<void>} look Called on each screen.
 */
export async function tour(player, catalogue, look) {
  const { page } = player;
  const sentences = sentencesOf(catalogue);
  const control = (key, role = 'button') =>
    page.getByRole(role, { name: sentences.get(key), exact: role === 'button' }).last();
  const press = (key, role) => control(key, role).click();
  const go = async (place) => {
    await page.evaluate((hash) => (location.hash = hash), place);
    await page.evaluate(() => new Promise(requestAnimationFrame));
  };
  const type = async (box, text) => {
    if (!(await page.locator(box).isVisible())) await page.locator('#unfold').click();
    await page.locator(box).fill(text);
    await page.keyboard.press('Enter');
  };
  const close = () => press('page.close');

  await player.open('', {
    mini: mini(['C1', 'B2']),
    battle: battle(['C10', 'A1']),
    'daily/2026-12-25': daily(cellsOf(christmas).slice(1)),
    'device/x': friends(['C10', 'B5']),
    settings: 'damaged',
  });
  await page.locator('#odds').click();
  await look('mini with a notice');
  await press('page.ok');
  await type('#typed', 'ж9');
  await look('a refused cell');
  await player.fire('A2', 'C3');
  await look('mini’s ending');
  await press('ending.challenge');
  await look('sharing');
  await close();
  await press('boot.more');
  await look('more');
  await page
    .locator('#backup-file')
    .setInputFiles({ name: 'б', mimeType: 'text/plain', buffer: Buffer.from(sample('backup-v1.json')) });
  await expect(control('storage.restoreQuestion.yes')).toBeVisible();
  await look('restoring');
  await press('storage.restoreQuestion.no');
  await close();

  await go('classic');
  await page.locator('#odds').click();
  await press('play.hint');
  await expect(page.locator('.hint')).toBeVisible();
  await look('battle');
  await press('play.log');
  await press('play.newGame');
  await look('asking');
  await press('play.giveUp.yes');
  await expect(page.locator('[data-mark=ship]')).toHaveCount(20);
  await look('arranging');
  await page.locator('#show-rules').click();
  await page.locator('[value=expert]').check();
  await press('rules.house');
  await look('choosing rules');
  await page.locator('#show-rules').click();
  await press('arrange.moreWays');
  await page.locator('#fleet-text').fill(fleet.replace('C1-C2-C3', 'B1-B2-B3'));
  await press('arrange.place');
  await expect(page.locator('#fleet-error')).toBeVisible();
  await page.locator('#fleet-text').fill('');
  await look('arranging, unfolded');

  await go('daily');
  await press('daily.anotherDay');
  await look('daily');
  await go('daily/2026-12-25');
  await player.fire('A7');
  await look('daily’s ending');
  await press('daily.share');
  await expect(player.dialog).toBeVisible();
  await look('daily’s result');
  await close();

  await go('puzzle/2026-12-27');
  await expect(page.locator('#hint')).toBeVisible();
  await look('puzzle');
  const shown = new Set();
  while (await page.locator('#hint').isVisible()) {
    await page.locator('#hint').click();
    await expect(page.locator('#hint.primary')).toBeVisible();
    const kind = (await page.locator('#chain li').count()) ? 'a chain' : 'a hint';
    if (!shown.has(kind)) await look(kind);
    shown.add(kind);
    await page.locator('#hint').click();
  }
  await press('puzzle.another');
  await look('a solved puzzle');

  await go('helper');
  await type('#mark-text', `${catalogue.boot.letters[1]}2 hit`);
  await expect(page.locator('.hint')).toBeVisible();
  await look('helper');
  await type('#mark-text', 'c3 hit');
  await expect(page.locator('#title.hot')).toBeVisible();
  await look('helper with no fleet that fits');

  await go('friends/x');
  await look('two people');
  await go('friends/link');
  await look('hiding a fleet for a duel');
  await go('friends/device');
  await look('handing over');
  await go(challenge);
  await look('challenge');
  await go(challenge.slice(0, -3));
  await look('a damaged link');
  await go(duel.links.invitation);
  await look('invitation');
  await press('duel.invitation.introduction.start');
  await look('answering an invitation');
  await go(duel.links.result);
  await look('a spoiler');
  await press('duel.openAnyway');
  await press('play.skip');
  await look('a duel’s result');
  await go('friends');
  await look('friends');

  await player.open('#classic', { battle: salvo('hard', ['A1 A2 I1 I2 J5']) });
  await press('play.hint');
  await expect(page.locator('#volley.primary')).toBeVisible();
  await look('salvo');
  const volleys = [
    'A1 A2 A3 A4 A5',
    'J1 J2 J3 J4',
    'C1 C2 C3 C4 E1',
    'J5 J6 J7',
    'E2 E3 G1 G2 G3',
    'J8',
    'I1 I2 J1 J2 J3',
  ];
  await player.open('#friends/y', { 'device/y': salvo('friend', volleys, { names: ['Ana', 'Leo'] }) });
  await look('salvo’s ending');
  await page.locator('#next button').nth(1).click();
  await expect(page.locator('#volley-shots')).toBeVisible();
  await look('the review of volleys');

  await player.open('', history());
  await look('live cards');
  await go('friends');
  await page.locator('.person').last().click();
  await look('rivals');
  await go('record');
  await look('record');

  await player.open('#classic', { battle: losingBattle() });
  await look('defeat');
  await press('ending.review');
  await expect(control('review.practise')).toBeVisible();
  await look('review');
  await press('review.practise');
  await look('finding a better shot');
  await press('review.showMe');
  await look('a better shot');
}
