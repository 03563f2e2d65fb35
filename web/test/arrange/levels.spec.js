import { expect, returning, test } from '../support/player.js';

test.use(returning);

const score = (mode, rules, level, wins, losses) => ({
  mode,
  rules,
  level,
  tallies: { old: [wins, losses] },
  best: null,
});

const classic = '10x10/4-3-3-2-2-2-1-1-1-1/apart/again';
const scores = [
  score('battle', classic, 'easy', 2, 0),
  score('battle', '8x8/4-3-3-3-2-2-2/apart/again', 'easy', 1, 1),
  score('battle', classic, 'normal', 0, 2),
  score('puzzle', '6x6/3-2-2-1-1-1/apart/again', 'hard', 4, 0),
];
const record = { version: 4, scores, days: [], puzzleDays: [], counted: [] };

test('a level tells how it plays, your score in battles under all rules, and if it is beaten', async ({ player }) => {
  await player.open('#classic', { record });
  for (const [name, description] of [
    ['Easy, beaten', /^Fires at random.* You have won 3 and lost 1\.$/],
    [/^Normal$/, /You have won 0 and lost 2\.$/],
    [/^Hard$/, /No battles against it yet\.$/],
  ]) {
    await player.chooseLevel(name);
    await expect(await player.level(name)).toHaveAccessibleDescription(description);
  }
  await expect(player.page.locator('.level .tick:visible')).toHaveCount(1);
});
