import { readFile } from 'node:fs/promises';
import { dist, startHost } from '../support/host.js';
import { history } from '../support/history.js';
import { battle, expect, mini, phone, Player, returning, sample, test } from '../support/player.js';

test.use(returning);

const everything = (page) => page.evaluate(() => Object.values(localStorage));
const good = mini(['B2']);

async function restore(player, text) {
  if (await player.dialog.isHidden()) await player.button('More').click();
  const file = { name: 'backup.json', mimeType: 'application/json', buffer: Buffer.from(text) };
  const picker = player.page.getByLabel('Restore a backup');
  await expect(picker).toBeEnabled();
  await picker.setInputFiles(file);
}

test('a backup goes to another browser and another path, and adds to what is there', async ({
  player,
  page,
  browser,
}) => {
  await player.open('', { mini: good, battle: battle(['A1']), 'voyage/1': { version: 3, moves: 3 } });
  await player.button('More').click();
  const download = page.waitForEvent('download');
  await player.answer('Save a backup');
  expect((await download).suggestedFilename()).toMatch(/^battleship-\d{4}-\d\d-\d\d\.json$/);
  const text = await readFile(await (await download).path());

  const host = await startHost({ '/elsewhere/': dist });
  const other = new Player(await browser.newPage(), host.url);
  await other.open('', { mini: mini(['D3']), helper: JSON.parse(sample('storage-v2.json')).helper });
  await restore(other, text);
  await expect(other.dialog).toContainText('Not taken, since this browser has its own: Mini game.');
  await other.answer('Cancel');
  expect(await other.slot('battle')).toBeNull();
  await restore(other, text);
  await other.answer('Restore');
  await expect(other.status).toContainText('Restored. Brought up to date: battle.');
  await expect(other.cell('D3')).toHaveAttribute('data-mark', 'miss');
  for (const slot of ['battle', 'voyage/1']) expect(await other.slot(slot)).toEqual(await player.slot(slot));
  expect(await other.slot('helper')).not.toBeNull();
  await other.page.close();
  host.close();
});

test('a wrong file gets its message, a damaged one a question, and none changes anything', async ({ player, page }) => {
  await player.open('', { mini: good });
  const before = await everything(page);
  const backup = sample('backup-v1.json');
  for (const [text, words] of [
    ['%PDF-1.7', 'not a Battleship backup'],
    [backup.slice(0, 500), 'cut short'],
    [backup.replace('J10,A7', 'J10,A8'), 'Damaged or changed, and left out: daily game.'],
  ]) {
    await restore(player, text);
    await expect(player.dialog.getByText(words).first()).toBeInViewport();
    expect(await everything(page)).toEqual(before);
  }
});

test('a backup can be copied and pasted as text', async ({ player, page }) => {
  await player.open('', { mini: good });
  await player.button('More').click();
  await player.button('Copy or paste it as text').click();
  await player.button('Copy a backup').click();
  await page.evaluate(() => localStorage.clear());
  await player.button('Restore this text').click();
  await player.answer('Restore');
  await expect(player.cell('B2')).toHaveAccessibleName(/miss/);
});

test('the browser is asked to keep the storage at a click, once a visit, when there is something to lose', async ({
  player,
  page,
}) => {
  const asked = [];
  await page.exposeFunction('noteAsked', (during) => asked.push(during));
  await page.addInitScript(() => (navigator.storage.persist = () => window.noteAsked(window.event?.type)));
  await player.open('', { mini: mini() });
  await player.fire('C1', 'A2');
  expect(asked).toEqual([]);
  await player.fire('C3');
  await player.reload();
  await player.tab('Battle');
  await player.tab('Mini');
  await expect.poll(() => asked).toEqual(['click', 'click']);
});

test('the games of a site that has moved are offered once, and stay within reach', async ({ player, page }) => {
  await player.prepare({});
  await page.evaluate(
    (text) => localStorage.setItem('battleship2:/old/:record', text),
    JSON.stringify(history().record),
  );
  await player.open('#record');
  await expect(player.alert).toHaveText('This browser has games of Battleship from /old/.');
  await player.button('Leave them').click();
  await player.reload();
  await expect(player.alert).toBeHidden();

  await expect(page.locator('#save-backup')).toBeEnabled();
  const choosing = page.waitForEvent('filechooser');
  await player.button('Restore a backup').click();
  await choosing;
  await player.answer('Bring in the games from /old/');
  await expect(player.dialog).toContainText('New here: 40 results in your record.');
  await player.answer('Restore');
  await player.answer('Close');
  await expect(player.text('longest streak')).toBeVisible();
});

test.describe('on a phone', () => {
  test.use(phone);

  test('an ending offers a copy of a week’s play, beside the board, until it is answered', async ({ player, page }) => {
    for (const answer of ['Keep a copy', 'No thanks']) {
      await player.open('', {
        record: history().record,
        mini: mini(['C1', 'A2']),
        'local/offer': { version: 3, days: 7, results: 20, rivals: 1 },
      });
      await player.fire('C3');
      await expect(player.button(answer)).toBeInViewport();
      const download = answer === 'Keep a copy' && page.waitForEvent('download');
      await player.button(answer).click();
      await download;
      await expect(player.text('Best: 3 shots')).toBeVisible();
      await player.reload();
      await expect(player.button(answer)).toBeHidden();
    }
  });
});
