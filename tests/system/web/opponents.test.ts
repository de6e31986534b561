import { bodyOf, useApi } from '../../support/api';
import { expectSoon, useBrowser } from '../../support/browser';
import { bearer, fullGame, playOnline } from '../../support/online';
import { makePlayer } from '../../support/people';
import { X_WINS } from '../../support/players';
import { button, expectAccessibleAtBothSizes, gameIdOf, goHome, move, openSeat, region, signatureOf } from './screens';

const api = useApi();
const { open } = useBrowser(api);

const KIND = 'tic-tac-toe';
const stateOf = async (id) => bodyOf(await api.get(`/v1/games/${KIND}/${id}/state`));
const tile = (page) => page.getByRole('link', { name: /^Tic-tac-toe/ });

async function search(name) {
  const page = await open('/');
  await page.getByRole('link', { name: 'Rated tic-tac-toe' }).click();
  await page.getByLabel('Your name').fill(name);
  await button(page, 'Find an opponent').click();
  return page;
}

/** The game in which the page's player waits for an opponent. */
async function searchOf(page) {
  await region(page, 'Finding an opponent').waitFor();
  return bodyOf(await api.get('/v1/players/me/games?status=waiting', await signatureOf(page))).items[0].id;
}

test('two strangers give a name once, are matched, and see their ratings change', async () => {
  const heron = await search('Heron');
  const id = await searchOf(heron);
  await expectAccessibleAtBothSizes(heron, 'searching');
  const otter = await search('Otter');
  expect(await gameIdOf(otter)).toBe(id);
  await heron.getByText('Rating 1500').nth(1).waitFor();
  await expectSoon(() => button(heron, 'Hint').count()).toBe(0);

  const [first, second] = (await stateOf(id)).seatToMove === 0 ? [heron, otter] : [otter, heron];
  for (const [turn, index] of [0, 3, 1, 4, 2].entries()) await move(turn % 2 ? second : first, index);
  await region(first, 'Game over').getByText('Your rating: 1662 (+162)').waitFor();
  await region(second, 'Game over').getByText('Your rating: 1338 (−162)').waitFor();
  await expectAccessibleAtBothSizes(otter, 'rated-result');

  await otter.getByRole('link', { name: 'Find another opponent' }).click();
  const waiting = await searchOf(otter);
  await Promise.all([otter.waitForResponse(/\/resign$/), button(otter, 'Play a bot instead').click()]);
  expect((await stateOf(await gameIdOf(otter, waiting))).players).toMatchObject([{ name: 'Otter' }, { bot: 'easy' }]);
  expect((await stateOf(waiting)).status).toBe('over');
});

test('an open page keeps its place in the queue', async () => {
  const page = await open('/');
  await page.clock.install();
  await page.goto(`/#/match/${KIND}`);
  await page.getByLabel('Your name').fill('Heron');
  await button(page, 'Find an opponent').click();
  const id = await searchOf(page);
  const { online } = await stateOf(id);

  await Promise.all([page.waitForResponse(/\/new$/), page.clock.fastForward(25_000)]);
  expect(Date.parse((await stateOf(id)).online.deadline)).toBeGreaterThan(Date.parse(online.deadline));
  await Promise.all([page.waitForResponse(/\/resign$/), page.getByRole('link', { name: 'Stop looking' }).click()]);
  await tile(page).waitFor();
  expect((await stateOf(id)).status).toBe('over');
});

test('the home page has a board of ratings', async () => {
  const seats = [(await makePlayer(api, 'Vole')).headers, (await makePlayer(api, 'Wren')).headers];
  for (let games = 0; games < 5; games++) {
    await api.post(`/v1/games/${KIND}/new`, { match: true }, seats[0]);
    const game = (await api.post(`/v1/games/${KIND}/new`, { match: true }, seats[1])).body;
    await api.resign(await playOnline(api, game, seats, ...X_WINS.slice(0, 2)), {}, seats[1]);
  }
  const boards = region(await open('/'), 'Leaderboards');
  await boards.getByLabel(/^Game/).selectOption('Tic-tac-toe: ratings');
  await boards.getByRole('columnheader', { name: 'Rating' }).waitFor();
  await expectSoon(() => boards.locator('bdi').allTextContents()).toEqual(['Vole', 'Wren']);
});

test('someone who timed out while away comes back to the result and an offer, which they can turn down', async () => {
  const { game, seats } = await fullGame(api, KIND, { secondsPerMove: 15, rematch: 'agreed' });
  await playOnline(api, game, seats, ...X_WINS.slice(0, 2));
  const page = await openSeat(open, game, seats[0]);
  await goHome(page);
  api.time = Date.now() + 16_000;
  const round = await api.next(game, seats[1]);
  api.time = null;

  await tile(page).click();
  await page.getByRole('status').getByText('ran out of time').waitFor();
  await page.getByText('Player 2 would like to play again').waitFor();
  expect(await gameIdOf(page)).toBe(game.id);
  await goHome(page);
  await tile(page).click();
  await button(page, 'No, thanks').click();
  await page.getByText('Player 1 does not want to play again').waitFor();
  expect((await api.read(round)).players.map(({ outcome }) => outcome)).toEqual([null, null]);

  await goHome(page);
  await tile(page).click();
  expect((await stateOf(await gameIdOf(page))).online).toBeNull();
});

test('a new game during an online one asks first, and then resigns', async () => {
  const { game, seats } = await fullGame(api, KIND);
  const page = await openSeat(open, game, seats[1]);
  await button(page, 'Options').click();
  await page.getByText('you give up this one').waitFor();
  await button(page, 'Choose a different game').click();
  expect((await api.read(game)).status).toBe('playing');
  await button(page, 'Start a new game').click();
  await gameIdOf(page, game.id);
  expect((await api.read(game)).players.map(({ outcome }) => outcome)).toEqual(['won', 'lost']);
});

test('of two who share a device, either can give up', async () => {
  const game = await api.deal(KIND, { players: [{ name: 'Ann' }, { name: 'Ben' }] });
  const page = await open(`/#/play/${KIND}/${game.id}`);
  await button(page, 'Give up').click();
  await button(page, 'Ben gives up').click();
  await region(page, 'Game over').getByText('Ann won!').waitFor();
});

describe('a double tap', () => {
  /** Two taps on one spot, with time for the screen to change between them. Their own times are 150 ms apart. */
  async function tapTwice(page, target, hasChanged) {
    await target.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await target.boundingBox();
    const input = await page.context().newCDPSession(page);
    const start = Date.now() / 1000;
    async function tap(timestamp) {
      const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
      await input.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints, timestamp });
      await input.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp });
    }
    await page.evaluate("window.clicks = 0; addEventListener('click', () => clicks++, true)");
    await tap(start);
    await hasChanged();
    await tap(start + 0.15);
    await page.waitForFunction('clicks === 2');
  }
  const onPhone = (game) =>
    open(`/#/play/${game.kind}/${game.id}`, { hasTouch: true, viewport: { width: 390, height: 720 } });

  test('on a memory miss does not make the next player’s move', async () => {
    const game = await api.deal('memory', { seed: 'cards', players: [{}, {}] });
    const page = await onPhone(await api.play(game, { card: 0 }));
    const card = (number) => page.getByRole('button', { name: `Card ${number},` });
    await tapTwice(page, card(2), () => page.getByRole('status').getByText('No match').waitFor());
    // Moves go in order, so this one shows whether another went before it.
    const [answer] = await Promise.all([page.waitForResponse(/\/move$/), card(9).click()]);
    expect((await answer.json()).lastMoves).toMatchObject([{ version: 3, move: { card: 8 } }]);
  });

  test('on Play again does nothing on the next screen', async () => {
    const game = await api.resign(await api.deal(KIND));
    const page = await onPhone(game);
    await button(page, 'Play again').waitFor();
    await page.evaluate("window.landed = 0; document.addEventListener('click', () => landed++, true)");
    await tapTwice(page, button(page, 'Play again'), () => region(page, 'Game over').waitFor({ state: 'detached' }));
    expect(await page.evaluate('landed')).toBe(1);
  });

  test('is still two presses in Simon', async () => {
    const page = await onPhone(await api.deal('simon'));
    const pad = page.getByRole('button', { name: /^red/i });
    await page.evaluate("window.landed = 0; document.addEventListener('click', () => landed++, true)");
    await tapTwice(page, pad, () => undefined);
    expect(await page.evaluate('landed')).toBe(2);
  });
});

describe('memory with bots', () => {
  const card = (page, index) => page.getByRole('button', { name: `Card ${index + 1},` });
  const openCards = (page) => page.getByRole('group', { name: 'Cards' }).getByRole('button', { disabled: false });

  /** The options of a deal in which a miss with the first two cards lets the bot clear the table. */
  async function lostAtOnce() {
    for (let seed = 0; ; seed++) {
      const options = { seed: String(seed), pairs: 3, players: [{}, { bot: 'hard' }] };
      const game = await api.play(await api.deal('memory', options), { card: 0 }, { card: 1 });
      if (game.status === 'over') return options;
    }
  }

  test('the whole screen follows the flips, and they can be skipped', async () => {
    const game = await api.play(await api.deal('memory', await lostAtOnce()), { card: 0 });
    const page = await open(`/#/play/memory/${game.id}`);
    await card(page, 1).waitFor();
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(60_000);
    await card(page, 1).click();
    const bot = page.getByRole('list', { name: 'Players' }).getByRole('listitem').nth(1);
    const screen = async () => [await page.getByRole('status').textContent(), (await bot.textContent()).trim()];

    await button(page, 'Skip').waitFor();
    await expectSoon(() => screen()).toEqual([expect.stringMatching(/^No match/), 'Hard bot 0 pairs To play']);
    for (const pause of [1500, 900]) await page.clock.runFor(pause);
    await expectSoon(() => screen()).toEqual([expect.stringMatching(/^A match/), 'Hard bot 1 pair To play']);
    await expectSoon(() => page.getByRole('button', { name: 'matched' }).count()).toBe(2);

    await button(page, 'Skip').click();
    await expectSoon(() => screen()).toEqual([expect.stringMatching(/wins/), 'Hard bot 3 pairs Won · Wins: 1']);
    await expectSoon(() => page.getByRole('button', { name: 'matched' }).count()).toBe(6);
  });

  test('online, the cards are open by the time that the clock runs', async () => {
    const players = [{}, { bot: 'easy' }];
    const game = await api.deal('memory', { seed: 'cards', online: true, secondsPerMove: 15, players });
    const page = await openSeat(open, game, bearer(game.online.token));
    await card(page, 0).click();
    await card(page, 1).click();
    await button(page, 'Skip').waitFor();
    await page.clock.setFixedTime(Date.parse((await api.read(game)).online.deadline) - 15_000);
    await button(page, 'Skip').waitFor({ state: 'detached' });
    await expectSoon(() => page.getByRole('timer').textContent()).toMatch(/^0:15/);
    await expectSoon(() => openCards(page).count()).toBeGreaterThan(0);
  });
});

test.each([
  ['ultimate-tic-tac-toe', 2, 844, 340],
  ['ultimate-tic-tac-toe', 2, 1024, 690],
  ['ultimate-tic-tac-toe', 2, 390, 720],
  ['memory', 6, 390, 720],
  ['memory', 6, 844, 340],
])('%s for %i shows the board, the turn and the clock together at %i×%i', async (kind, count, width, height) => {
  const { game, seats } = await fullGame(api, kind, { secondsPerMove: 60, players: Array(count).fill({}) });
  const page = await openSeat(open, game, seats[0], { viewport: { width, height } });
  if (process.env.SCREENSHOTS) await page.screenshot({ path: `${process.env.SCREENSHOTS}/${kind}-${width}.png` });
  for (const part of ['.board [role=group]', '[role=status]', '.players', '[role=timer]']) {
    const box = await page.locator(part).first().boundingBox();
    expect([part, box.y >= 0 && box.y + box.height <= height]).toEqual([part, true]);
  }
});
