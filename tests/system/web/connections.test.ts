import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { createCluster } from '../../../scripts/postgres-cluster';
import { Api, useApi } from '../../support/api';
import { expectSoon, useBrowser } from '../../support/browser';
import { fullGame, playOnline } from '../../support/online';
import { X_WINS } from '../../support/players';
import { button, gameIdOf, move, openSeat, region, seatStorage } from './screens';

const api = useApi();
const { open } = useBrowser(api);

const KIND = 'tic-tac-toe';

/** After `goSilent`, every connection that it had stays open and carries nothing, as when a router forgets them. */
async function startProxy(target) {
  const sockets = [];
  const server = createServer((client) => {
    const upstream = connect(new URL(target).port, '127.0.0.1');
    for (const socket of [client, upstream]) sockets.push(socket.on('error', () => undefined));
    client.pipe(upstream).pipe(client);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    goSilent: () => sockets.forEach((socket) => socket.unpipe()),
    close() {
      sockets.forEach((socket) => socket.destroy());
      server.close();
    },
  };
}

describe('behind a proxy that drops its connections silently', () => {
  let proxy;
  beforeAll(async () => {
    proxy = await startProxy(api.server.url);
  });
  afterAll(() => proxy.close());

  /** The code that follows a game is fetched after the board is drawn, and must not be cut off on its way. */
  async function openFollowed(game, headers) {
    const page = await openSeat(open, game, headers, { baseURL: proxy.url });
    await page.waitForFunction(() => localStorage.getItem('parlour:streams:own'));
    return page;
  }

  test('the page says so, and mends them before the clock runs out', async () => {
    const { game, seats } = await fullGame(api, KIND, { secondsPerMove: 15 });
    const page = await openFollowed(game, seats[1]);
    // This leaves the browser with as many idle connections as it keeps.
    await page.evaluate(`Promise.all([1, 2, 3, 4, 5].map(() => fetch('/health', { cache: 'no-store' })))`);
    await page.evaluate(`new MutationObserver(() => (window.warning ??= document.querySelector('[role=alert]')?.textContent))
      .observe(document.body, { childList: true, subtree: true })`);
    proxy.goSilent();
    await playOnline(api, game, seats, X_WINS[0]);
    await move(page, 4);
    expect(await api.read(game)).toMatchObject({ status: 'playing', seatToMove: 0 });
    expect(await page.evaluate('warning')).toContain('The connection was lost');
    await expectSoon(() => page.getByRole('alert').count()).toBe(0);
  });

  test('a page that was frozen meanwhile catches up when it resumes', async () => {
    const { game, seats } = await fullGame(api, KIND);
    const page = await openFollowed(game, seats[1]);
    // Playwright keeps every page visible, and a visible page cannot be frozen. So the debugger holds it instead.
    const setHidden = (value) =>
      page.evaluate(`Object.defineProperty(document, 'hidden', { value: ${value}, configurable: true });
        document.dispatchEvent(new Event('visibilitychange'))`);
    const debug = await page.context().newCDPSession(page);
    await debug.send('Debugger.enable');
    await Promise.all([page.waitForResponse(/\/state$/), setHidden(true)]);
    await Promise.all([
      once(debug, 'Debugger.paused'),
      debug.send('Runtime.evaluate', { expression: 'setTimeout(() => { debugger })' }),
    ]);
    proxy.goSilent();
    await playOnline(api, game, seats, X_WINS[0]);
    await debug.send('Debugger.resume');
    await setHidden(false);

    await move(page, 4);
    expect((await api.read(game)).seatToMove).toBe(0);
  });
});

test('seven games in seven tabs all work', async () => {
  const tables = await Promise.all(Array.from({ length: 7 }, () => fullGame(api, KIND)));
  const stored = Object.assign({}, ...tables.map(({ game, seats }) => seatStorage(game, seats[1])));
  const device = (await open('/', { stored })).context();
  const tabs = [];
  for (const { game } of tables) {
    tabs.push(await device.newPage());
    await tabs.at(-1).goto(`/#/play/${KIND}/${game.id}`);
    await tabs.at(-1).getByRole('status').waitFor();
  }
  for (const { game, seats } of tables) await playOnline(api, game, seats, X_WINS[0]);
  for (const tab of tabs) await move(tab, 4);
  for (const { game } of tables) expect((await api.read(game)).seatToMove).toBe(0);
});

describe('two servers on PostgreSQL', () => {
  const servers = [];
  let cluster;
  beforeAll(async () => {
    cluster = await createCluster();
    while (servers.length < 2) servers.push(await new Api({ DATABASE_URL: cluster.url }).start());
  });
  afterAll(async () => {
    await Promise.all(servers.map((each) => each.stop()));
    cluster.remove();
  });

  test('match a browser on each, who play a rated game and agree a rematch', async () => {
    const pages = [];
    for (const [index, name] of ['Heron', 'Otter'].entries()) {
      const page = await open(`/#/match/${KIND}`, { baseURL: servers[index].server.url });
      await page.getByLabel('Your name').fill(name);
      await button(page, 'Find an opponent').click();
      await button(page, 'Find an opponent').waitFor({ state: 'detached' });
      pages.push(page);
    }
    const [heron, otter] = pages;
    const { seatToMove } = (await servers[0].get(`/v1/games/${KIND}/${await gameIdOf(otter)}`)).body;
    const [first, second] = [pages[seatToMove], pages[1 - seatToMove]];
    for (const [turn, index] of [0, 3, 1, 4, 2].entries()) await move(turn % 2 ? second : first, index);
    await region(second, 'Game over').getByText('Your rating: 1338').waitFor();

    await button(heron, 'Play again').click();
    await heron.getByRole('status').getByText('Waiting for Otter').waitFor();
    await otter.getByText('Heron would like to play again').waitFor();
    await button(otter, 'Play again').click();
    await move(second, 4);
    await move(first, 0);
  });
});
