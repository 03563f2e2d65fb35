import { history } from '../support/history.js';
import { friends, salvo, sample } from '../support/player.js';
import { test } from '../support/tour.js';

const { links } = JSON.parse(sample('storage-v2-duel-steps.json'));
const challenge = '#c1gebp446k1mh66pa8m5x56edkab30';

test('the screens of one device fit in every language, and pass axe', async ({ tour, page }) => {
  await tour.open('#friends/x', {
    ...history(),
    'device/x': friends(['C10', 'B5']),
    'device/y': salvo('friend', ['A1 A2 I1 I2 J5'], { names: ['Ana', 'Sam'] }),
  });
  await tour.check('two people');
  await tour.go('friends/y');
  await tour.check('two people at Salvo');
  await tour.go('friends/device');
  await tour.check('handing over');
  await tour.go('friends');
  await tour.check('rivals', async () => {
    for (const rival of await page.locator('.person').all()) await rival.click();
  });
});

test('the screens of links fit in every language', async ({ tour }) => {
  await tour.open('#friends/link');
  await tour.checkWords('hiding a fleet for a duel');
  await tour.check('asking for a name', () => tour.press('duel.hosting.start'));
  await tour.go(challenge);
  await tour.checkWords('challenge');
  await tour.checkWords('a damaged link', () => tour.go(challenge.slice(0, -3)));
  await tour.go(links.invitation);
  await tour.checkWords('invitation');
  await tour.press('duel.invitation.introduction.start');
  await tour.checkWords('answering an invitation');
  await tour.go(links.result);
  await tour.checkWords('a spoiler');
  await tour.press('duel.openAnyway');
  await tour.press('play.skip');
  await tour.checkWords('a duel’s result');
  await tour.go('friends');
  await tour.checkWords('friends');
});
