import { useApi } from '../../support/api';
import { expectSoon, useBrowser } from '../../support/browser';
import { join as joinByApi } from '../../support/online';
import { button, expectAccessibleAtBothSizes, expectLogged, gameIdOf, goHome, move, region, square } from './screens';

const api = useApi();
const { open, errors } = useBrowser(api);

async function host(clock = 'No limit') {
  const page = await open('/#/play/tic-tac-toe');
  await button(page, 'Options').click();
  await page.getByLabel('Your name').fill('Heron');
  await page.getByLabel('Play online').check();
  await page.getByLabel('Time for each move').selectOption(clock);
  await button(page, 'Start a new game').click();
  return { page, link: await page.getByLabel('Invitation link').inputValue() };
}

async function join(page) {
  await page.getByLabel('Your name').fill('Otter');
  await button(page, 'Join the game').click();
}

test('two devices play while a third watches, and a rematch that both want brings all of them along', async () => {
  const { page: heron, link } = await host('5 minutes');
  await expectAccessibleAtBothSizes(heron, 'waiting');
  // As on a classroom server's plain HTTP.
  await heron.evaluate('delete Navigator.prototype.clipboard');
  await button(heron, 'Copy').click();
  await heron.getByText('Copied.').waitFor();

  const otter = await open(link);
  await otter.getByText('Heron has invited you').waitFor();
  await expectAccessibleAtBothSizes(otter, 'invited');
  await join(otter);
  await expectSoon(() => heron.getByRole('timer').textContent()).toMatch(/^(5:00|4:\d\d) left/);
  const watcher = await open(link);
  await watcher.getByText('You are watching').waitFor();

  await move(heron, 0);
  for (const page of [heron, watcher]) await page.getByRole('status').getByText('Waiting for Otter').waitFor();
  await move(otter, 3);
  await otter.reload();
  await move(heron, 1);
  await expectAccessibleAtBothSizes(otter, 'online');
  await move(otter, 4);
  await move(heron, 2);
  await region(heron, 'Game over').getByText('You won!').waitFor();
  await region(otter, 'Game over').getByText('Heron won!').waitFor();
  await region(watcher, 'Game over').getByText('Rounds won: Heron 1, Otter 0').waitFor();
  await expectSoon(() => button(watcher, 'Play again').count()).toBe(0);

  const first = await gameIdOf(heron);
  await button(otter, 'Play again').click();
  await heron.getByText('Otter would like to play again').waitFor();
  await expectAccessibleAtBothSizes(heron, 'offer');
  await button(heron, 'Play again').click();
  const ids = await Promise.all([heron, otter, watcher].map((page) => gameIdOf(page, first)));
  expect(new Set(ids).size).toBe(1);
  await move(otter, 8);
  await move(heron, 0);
  await watcher.getByRole('button', { name: /O, latest move/ }).waitFor();
});

test('a join whose answer is lost keeps its seat, and a broken stream catches up', async () => {
  const { page: heron, link } = await host();
  const otter = await open(link);
  await otter.route('**/join', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await otter.route('**/events', (route) => route.fulfill({ status: 503 }));
  await join(otter);
  await gameIdOf(otter);
  await otter.getByRole('alert').getByText('The server is busy').waitFor();

  await move(heron, 0);
  await otter.unroute('**/events');
  await move(otter, 4);
  await expectSoon(() => otter.getByRole('alert').count()).toBe(0);
  expectLogged(errors, /ERR_FAILED|503/);
});

test('the trouble of a stream is not told once its game has been left', async () => {
  const { page } = await host();
  await page.route('**/events', (route) => route.fulfill({ status: 503, headers: { 'Retry-After': '60' } }));
  await page.reload();
  await page.getByRole('alert').getByText('The server is busy').waitFor();
  await goHome(page);
  await expectSoon(() => page.getByRole('alert').count()).toBe(0);
  expectLogged(errors, /503/);
});

test('a late answer does not undo a newer event', async () => {
  const { page: heron, link } = await host();
  const otter = await open(link);
  await join(otter);
  const replied = () => heron.getByRole('button', { name: /O, latest move/ }).waitFor();
  await heron.route(
    '**/move',
    async (route) => {
      const response = await route.fetch();
      await move(otter, 4);
      await replied();
      await route.fulfill({ response });
    },
    { times: 1 },
  );
  await move(heron, 0);
  // Moves are sent in order, so this one goes only once the late answer has been taken in.
  await move(heron, 1);
  await expectSoon(() => square(heron, 4).getAttribute('aria-label')).toContain('O');
});

test('a wrong join code is explained, and still lets one watch', async () => {
  const { link } = await host();
  const page = await open(link.replace(/[^/]+$/, 'WRONG'));
  await join(page);
  await page.getByRole('alert').getByText('not the join code').waitFor();
  await page.getByRole('link', { name: 'Just watch' }).click();
  await page.getByText('You are watching').waitFor();
  expectLogged(errors, /401|403/);
});

test('the host can call off a game that nobody has joined', async () => {
  const { page, link } = await host();
  await button(page, 'Leave').click();
  await button(page, 'Yes, leave').click();
  await page.getByRole('list', { name: 'Games' }).waitFor();
  const late = await open(link);
  await expectSoon(() => late.getByRole('status').textContent()).toBe('Heron called the game off.');
});

test('whoever is sent the address of a game is told to ask for its code, and can join with it', async () => {
  const { page: heron } = await host();
  const otter = await open(heron.url());
  await otter.getByText('ask Heron for the join code').waitFor();
  await expectAccessibleAtBothSizes(otter, 'free-seat');
  await otter.getByLabel('Join code').fill(await heron.getByText('can type the code').locator('b').textContent());
  await join(otter);
  await move(heron, 0);
  await move(otter, 4);
});

test('a guest is not taken for a nameless host, and two of one name can be told apart', async () => {
  const game = await api.deal('memory', { online: true, players: [{}, {}, {}] });
  await joinByApi(api, game, 'Otter');
  const page = await open(`/#/join/memory/${game.id}/${game.online.joinCode}`);
  await page.getByText('A friend has invited you').waitFor();
  await join(page);
  await button(page, 'Give up').waitFor();
  const names = await page.getByRole('list', { name: 'Players' }).locator('bdi').allTextContents();
  expect(names).toEqual(['Player 1', 'Otter', 'Otter (3)']);
});
