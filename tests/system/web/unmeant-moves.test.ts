import { bodyOf, useApi } from '../../support/api';
import { expectSoon, useBrowser } from '../../support/browser';
import { button, expectLogged, region, square } from './screens';

const api = useApi();
const { open, errors } = useBrowser(api);

const openGame = (game, options?) => open(`/#/play/${game.kind}/${game.id}`, options);
const movesOf = async (game) => bodyOf(await api.get(game.links.history)).items.map(({ move }) => move);
const lostNotice = (page) => page.getByRole('alert').getByText('The connection was lost');

test.each([
  ['where-is-it', { seed: 'squares' }],
  ['tic-tac-toe', { players: [{}, {}] }],
])('of five taps at %s while offline, the first is shown and played, and no other', async (kind, options) => {
  const game = await api.deal(kind, options);
  const page = await openGame(game);
  const before = await square(page, 0).innerHTML();
  await page.context().setOffline(true);
  for (const index of [0, 1, 2, 3, 4]) await square(page, index).click({ force: true });
  expect(await square(page, 0).innerHTML()).not.toBe(before);
  await lostNotice(page).waitFor();

  await page.context().setOffline(false);
  await lostNotice(page).waitFor({ state: 'detached' });
  // Moves go in order, so this one shows whether another went before it.
  await Promise.all([page.waitForResponse(/\/(move|guess)$/), square(page, 8).click()]);
  expect(await movesOf(game)).toEqual([{ row: 0, col: 0 }, expect.not.objectContaining({ row: 0 })]);
  expectLogged(errors, /ERR_INTERNET_DISCONNECTED/);
});

test('a connection that goes silent is reported within 3 s of a tap, by the page’s clock', async () => {
  const page = await openGame(await api.deal('where-is-it'));
  await square(page, 0).waitFor();
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await page.route('**/guess', () => undefined);
  await Promise.all([page.waitForRequest('**/guess'), square(page, 0).click()]);
  for (let step = 0; step < 10; step++) await page.clock.runFor(300);
  await expectSoon(() => lostNotice(page).count()).toBe(1);
});

test('a tap on a position that another tab has left is not played in the new one', async () => {
  const game = await api.deal('tic-tac-toe', { players: [{}, {}] });
  const page = await openGame(game);
  await square(page, 0).waitFor();
  await api.play(game, { row: 0, col: 0 });
  await square(page, 4).click();
  await page.getByRole('button', { name: 'Row 1, column 1, X' }).waitFor();
  expect(await movesOf(game)).toEqual([{ row: 0, col: 0 }]);
  expectLogged(errors, /412/);
});

test('a tap still counts if the game has changed without a move', async () => {
  const game = await api.deal('tic-tac-toe', { players: [{}, {}] });
  const page = await openGame(game);
  await square(page, 0).waitFor();
  await api.post(game.links.hint);
  await square(page, 4).click();
  await page.getByRole('button', { name: 'Row 2, column 2, X' }).waitFor();
  expectLogged(errors, /412/);
});

test('Reset asks before it wipes moves, and Hint before it unranks a game', async () => {
  const game = await api.play(await api.deal('memory'), { card: 0 });
  const page = await openGame(game);
  for (const [name, cost] of [
    ['Reset', 'you cannot come back to it'],
    ['Hint', 'stays off the leaderboard'],
  ]) {
    await button(page, name).click();
    await page.getByRole('dialog').getByText(cost).waitFor();
    await button(page, 'Close').click();
  }
  expect(await api.read(game)).toMatchObject({ version: game.version, ranked: true });
});

test('a finger that goes on tapping after the last move does not press Play again', async () => {
  const dealt = await api.deal('tic-tac-toe', { players: [{}, {}] });
  const game = await api.play(dealt, ...[0, 3, 1, 4].map((index) => ({ row: Math.floor(index / 3), col: index % 3 })));
  const page = await openGame(game, { viewport: { width: 360, height: 640 }, hasTouch: true });
  // A fake clock cannot cancel the timers that the page has set before it.
  await page.clock.install({ time: 0 });
  await page.reload();
  await square(page, 2).waitFor();
  await page.clock.pauseAt(60_000);
  await Promise.all([page.waitForResponse(/\/move$/), square(page, 2).tap()]);
  await page.getByRole('status').getByText('wins').waitFor();
  const again = button(page, 'Play again');
  while ((await again.count()) === 0) await page.clock.runFor(100);
  for (let taps = 0; taps < 6; taps++) {
    await page.clock.runFor(400);
    await again.tap({ force: true });
  }
  await page.clock.runFor(1000);
  await region(page, 'Game over').getByRole('link', { name: 'All games' }).waitFor();
  expect((await api.read(game)).nextGameId).toBeNull();
  await Promise.all([page.waitForResponse(/\/next$/), again.click()]);
});
