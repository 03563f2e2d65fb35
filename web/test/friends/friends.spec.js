import {
  cellsOf,
  christmas,
  expect,
  fleet,
  friends,
  phone,
  Player,
  returning,
  sample,
  test,
} from '../support/player.js';

test.use(returning);

const [anas, leos] = ['A1-A2 C3', 'D3-D4 A1'];
const small = '4x4/2-1/apart/alternate';
const setup = { version: 2, rules: small, house: small, level: 'normal', fleets: {} };

async function hide(player, ships) {
  await player.typeFleet(ships);
  await player.button('Ready').click();
}

/** Whether the document holds any ship that is afloat. */
const showsAFleet = (page) =>
  page.evaluate(
    () =>
      !!document.querySelector('[data-mark=ship], .ships svg:not(.sunk)') ||
      /[A-J]\d+-[A-J]\d+/.test(document.body.textContent),
  );

test.describe('on one device', () => {
  test('two people hide, fire, review and swap seats, and no reload shows a fleet', async ({ player, page }) => {
    const reloadShows = async (title) => {
      await expect(player.title).toHaveText(title);
      expect(await showsAFleet(page)).toBe(false);
      await player.reload();
      await expect(player.title).toHaveText(title);
      expect(await showsAFleet(page)).toBe(false);
    };
    await player.open('#friends', { setup });
    await player.link('On this device').click();
    await page.getByLabel('First player').fill(' <i>Ana ');
    await reloadShows('Hand the device to <i>Ana');
    await player.button('Hide my fleet').click();
    await expect(player.title).toHaveText('<i>Ana, hide your fleet');
    await player.reload();
    await player.button('Hide my fleet').click();
    await hide(player, anas);
    await reloadShows('Hand the device to Player 2');
    await player.button('Hide my fleet').click();
    await expect(player.button('Undo')).toBeDisabled();
    await expect(player.button('House rules')).toBeHidden();
    await hide(player, leos);
    await reloadShows('<i>Ana fires');
    await expect(player.button('Odds')).toBeHidden();
    await expect(player.button('Hint')).toBeHidden();

    await player.cell('A1', 'own').click({ force: true });
    await expect(player.text('A1 was not fired')).toBeVisible();
    await player.fire('A1');
    await reloadShows('Player 2 fires');
    await player.type('b4');
    await expect(player.status).toHaveText('Player 2 missed B4. <i>Ana fires.');
    await player.cell('D2').press('ArrowRight');
    await player.press('Enter');
    await expect(player.cell('A1', 'own')).toBeFocused();
    await player.cell('C3', 'own').click();
    await player.fire('D4');
    await expect(player.title).toHaveText('<i>Ana won');
    await expect(player.text(/^Player 2 had \d cells? left to find\. The last ship lay/)).toBeVisible();
    await expect(player.cell('A2', 'own')).toHaveAccessibleName(/destroyer/);

    await player.button('Player 2’s review').click();
    await page.getByRole('slider').press('Home');
    await expect(player.cell('B4')).toHaveAccessibleName(/last shot/);
    await expect(player.text(/^Player 2’s aim$/)).toBeVisible();
    await page.goBack();
    await player.button('Rematch').click();
    await expect(player.title).toHaveText('Hand the device to Player 2');
    await player.tab('Friends');
    await player.unfoldRivals();
    await expect(player.link('<i>Ana beat Player 2')).toContainText('Review');
    await player.button('Remove “<i>Ana beat Player 2”').click();
    await player.answer('Remove');
    await expect(player.text('Your games')).toBeHidden();
  });

  test('a player who never fired is offered no review', async ({ player }) => {
    await player.open('#friends/x', { 'device/x': friends(cellsOf(fleet)) });
    await expect(player.button('Ana’s review')).toBeVisible();
    await expect(player.button('Leo’s review')).toBeHidden();
  });

  test('another tab that was arranging leaves when that fleet is hidden', async ({ player }) => {
    await player.open('#friends/device', { setup });
    const other = await player.another();
    await other.open('#friends/device');
    await other.button('Hide my fleet').click();
    await player.button('Hide my fleet').click();
    await hide(player, anas);
    await expect(other.title).toHaveText('Hand the device to Player 2');
    expect(await showsAFleet(other.page)).toBe(false);
  });

  test.describe(() => {
    test.use(phone);

    test('on a phone the board being fired at is the large one, once the last shot has been seen', async ({
      player,
      page,
    }) => {
      const width = async (side) => (await player.cell('A1', side).boundingBox()).width;
      await page.clock.install();
      await player.open('#friends/x', { 'device/x': friends(cellsOf(fleet).slice(0, 2)) });
      await page.clock.pauseAt(Date.now() + 60_000);
      await player.cell('J5').tap();
      await expect(player.title).toHaveText('Miss!');
      expect(await width('enemy')).toBeGreaterThanOrEqual(30);

      const { x, y } = await player.centre('E5', 'own');
      await page.clock.runFor(1100);
      await expect(player.title).toHaveText('Leo fires');
      expect(await width('own')).toBeGreaterThanOrEqual(30);
      await page.touchscreen.tap(x, y);
      expect(await width('enemy')).toBeGreaterThanOrEqual(30);
      await player.reload();
      for (const cell of cellsOf(christmas)) await player.cell(cell, 'own').click();
      await expect(player.title).toHaveText('Leo won');
      expect((await player.state('device/x')).shots).toBe(3);
      await expect(player.button('Leo’s review')).toBeInViewport({ ratio: 1 });
    });
  });
});

test.describe('by link', () => {
  const strangers = [];
  test.afterEach(() => Promise.all(strangers.splice(0).map((page) => page.close())));

  /** Opens a link in a browser that has stored nothing. */
  const stranger = async ({ page, url }, link) => {
    const player = new Player(await page.context().browser().newPage(), url);
    strangers.push(player.page);
    await player.open(link);
    return player;
  };

  const { links, steps } = JSON.parse(sample('storage-v2-duel-steps.json'));
  const follow = ({ page, url }, link) => page.goto(url + link);
  const forget = ({ page }) => page.evaluate(() => localStorage.clear());

  async function invite(host) {
    await host.open('#friends', { setup });
    await host.link('By link').click();
    await hide(host, anas);
    await host.type('Ana', 'What is your name?');
    expect(await host.shared()).toMatch(/^Ana invites you/);
    const link = await host.takeLink();
    await expect(host.button('Send invitation')).toBeFocused();
    return link;
  }

  async function answer(guest, name, shots) {
    await expect(guest.title).toHaveText('Ana invites you to a duel');
    await expect(guest.page.locator('[data-mark=ship]')).toHaveCount(3);
    await guest.typeFleet(leos);
    await guest.button('Start').click();
    await guest.button('Hint').click();
    await guest.fire(...shots);
    await expect(guest.title).toHaveText(`Sunk in ${shots.length} shots`);
    await guest.button('Send reply').click();
    await guest.type(name, 'What is your name?');
    expect(await guest.shared()).toMatch(new RegExp(`${name} has fired.*for Ana alone`));
    return guest.takeLink();
  }

  async function fight(host, shots) {
    await expect(host.text('This link is for Ana alone')).toBeVisible();
    await host.button('Start the battle').click();
    await expect(host.cell('C3', 'own')).toHaveAccessibleName(/patrol boat/);
    for (const cell of shots) await host.cell(cell).click();
    await host.button('Send result').click();
    return host.takeLink();
  }

  test('a duel is played to its end with empty storage for each link', async ({ player }) => {
    const invitation = await invite(player);
    await expect(player.title).toHaveText('You made this invitation');
    const guest = await stranger(player, invitation);
    const reply = await answer(guest, 'Sam', ['D1', 'A1', 'A2', 'C3']);
    await follow(guest, reply);
    await expect(guest.title).toHaveText('You made this reply');

    await forget(player);
    await follow(player, reply);
    const result = await fight(player, ['B4', 'D3', 'D4', 'A1']);
    await expect(player.title).toHaveText('You won with 1 ship left');
    await expect(player.text('Sam needed 4 shots, with hints. You fired first, so the tie is yours.')).toBeVisible();
    await expect(player.text('You lead 1–0')).toBeVisible();
    await follow(player, result);
    await expect(player.title).toHaveText('You made this result');

    await forget(guest);
    await follow(guest, `${result.toUpperCase()}.`);
    await expect(guest.text('This link is for Sam alone')).toBeVisible();
    await guest.button('Watch the battle').click();
    await expect(guest.cell('D3', 'own')).toHaveAccessibleName(/destroyer/);
    await expect(guest.cell('B4', 'own')).toHaveAccessibleName(/miss/);
    await expect(guest.button('Hint')).toBeHidden();
    await guest.button('Skip to the end').click();
    await expect(guest.title).toHaveText('Ana won');
    await guest.button('Review').click();
    await expect(guest.page.getByRole('slider')).toHaveAttribute('max', '4');
    await guest.button('Back').click();
    await guest.button('Rematch').click();
    await expect(guest.title).toHaveText('A rematch with Ana');
    await expect(guest.page.getByRole('gridcell')).toHaveCount(16);
    await hide(guest, leos);
    await guest.answer('No name');
    const rematch = await guest.takeLink();
    await forget(player);
    await follow(player, rematch);
    await expect(player.title).toHaveText('Your friend wants a rematch');
    await expect(player.text('You lead 1–0')).toBeVisible();
  });

  test('a reply is the player’s move until the share sheet has taken it', async ({ player, page }) => {
    await page.addInitScript(() => {
      let times = 0;
      navigator.share = () => (times++ ? Promise.resolve() : Promise.reject(new DOMException('', 'AbortError')));
    });
    await player.open(`#${links.invitation}`, steps['guest firing']);
    for (const cell of (await player.hidden(`duel/${links.invitation}`)).slice(5)) await player.type(cell);
    for (const badge of ['Your move', 'Waiting']) {
      await player.button('Send reply').click();
      await player.answer('Close');
      await player.tab('Friends');
      await player.unfoldRivals();
      await expect(player.link('Your reply to Ana')).toContainText(badge);
      await player.link('Your reply to Ana').click();
    }

    await follow(player, `#${links.result}`);
    await page.clock.install();
    await player.button('Watch the battle').click();
    await page.clock.runFor(30_000);
    await expect(player.text('Ana leads 1–0')).toBeVisible();
  });

  test('a link that would spoil a game shows no fleet, and leads to that game', async ({ player, page }) => {
    await player.open(`#${links.reply}`, steps['guest hiding']);
    await expect(player.title).toHaveText('This link is for Ana');
    expect(await showsAFleet(page)).toBe(false);
    await player.button('Open your game').click();
    await expect(player.title).toHaveText('Ana invites you to a duel');
    await follow(player, `#${links.result}`);
    await player.button('Open it anyway').click();
    await expect(player.button('Skip to the end')).toBeVisible();
  });

  test('a cut or altered link gets a clear message, which goes with the whole one', async ({ player }) => {
    const invitation = `#${links.invitation}`;
    const altered = invitation.replace(/.(?=.{9}$)/, (char) => (char === '2' ? '3' : '2'));
    for (const link of [invitation.slice(0, -3), altered, '#d']) {
      await follow(player, link);
      await expect(player.alert).toContainText('cut short or damaged');
      await expect(player.title).toHaveText('Play a friend');
      await follow(player, invitation);
      await expect(player.alert).toBeHidden();
    }
  });
});
