// Each address that the manual lists.
import { readFileSync } from 'node:fs';
import { battle, engine, expect, lostBattle, phone, sample, test, withClock } from '../support/player.js';

const manual = readFileSync(new URL('../../../docs/playing.md', import.meta.url), 'utf8');
const { links } = JSON.parse(sample('storage-v2-duel-steps.json'));
const puzzleLink = engine.puzzleLink(engine.newPuzzle({ date: '2027-05-03' }));

/** The tab that each lies under, and its headline. */
const screens = {
  '#mini': ['Mini', 'Fire when ready'],
  '#classic': ['Battle', 'Arrange your fleet'],
  '#daily': ['Battle', 'The fleet of 10 May'],
  '#daily/2027-05-04': ['Battle', 'The fleet of 4 May'],
  '#friends': ['Friends', 'Play a friend'],
  '#puzzle': ['Puzzle', 'Today’s puzzle'],
  '#puzzle/2027-05-04': ['Puzzle', 'The puzzle of 4 May'],
  '#enter': ['Puzzle', 'Enter a puzzle'],
  '#record': ['More', 'Your record'],
  '#helper': ['More', 'Best shot'],
  '#c…': ['Friends', 'Can you beat', '#c1gebp446k1mh66pa8m5x56edkab30'],
  '#d…': ['Friends', 'Ana', `#${links.invitation.replace('#', '')}`],
  '#p…': ['Puzzle', 'Find the fleet', `#${puzzleLink}`],
  '#challenge': ['Friends', 'Can you beat'],
};

test.use(withClock);
test.beforeEach(({ page }) => page.clock.setFixedTime(new Date(2027, 4, 10, 12)));

test('every address in the manual opens its screen, under one of five tabs', async ({ player, page }) => {
  const listed = [...manual.matchAll(/`(#[^`]+)`/g)].map(([, address]) => address);
  expect(new Set(listed)).toEqual(new Set(Object.keys(screens)));

  await player.open();
  await expect(page.locator('nav .tab')).toHaveText(['Mini', 'Battle', 'Friends', 'Puzzle', 'More']);
  for (const [address, [tab, title, example = address]] of Object.entries(screens)) {
    await page.goto(player.url + example);
    await expect(player.title, address).toContainText(title);
    await expect(page.locator('nav [aria-current]'), address).toHaveText(tab);
  }
});

test('Battle leads to the daily fleet before, during and after a battle, and its tab leads back', async ({
  player,
  page,
}) => {
  await page.setViewportSize(phone.viewport);
  for (const [slots, title] of [
    [{}, 'Arrange your fleet'],
    [{ battle: battle() }, 'Your turn'],
    [{ battle: lostBattle() }, /computer/i],
  ]) {
    await player.open('#classic', slots);
    await player.link('Daily fleet').click();
    await expect(player.title).toHaveText('The fleet of 10 May');
    await expect(player.link('Daily fleet')).toBeHidden();
    await player.tab('Battle');
    await expect(player.title).toHaveText(title);
  }
});
