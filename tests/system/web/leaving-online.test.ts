// Online games that someone leaves, declines or comes back to.
import { bodyOf, useApi } from '../../support/api';
import { expectSoon, useBrowser } from '../../support/browser';
import { bearer, fullGame, join, playOnline } from '../../support/online';
import { X_WINS } from '../../support/players';
import {
  button,
  confirm,
  expectLogged,
  gameIdOf,
  goHome,
  move,
  newPlayer,
  openSeat,
  openTile,
  region,
  saveAs,
  square,
} from './screens';

const api = useApi();
const { open, errors } = useBrowser(api);

const KIND = 'tic-tac-toe';
const invitationTo = (game) => `/#/join/${KIND}/${game.id}/${game.online.joinCode}`;
const askForMatch = async (player) => (await player.api.post(`/v1/games/${KIND}/new`, { match: true })).body;

async function nameSelf(page, name) {
  await button(page, 'Choose your name').click();
  await saveAs(page.getByRole('dialog'), name, 'Save my name');
  await button(page, `Not ${name}?`).waitFor();
}

test.each([
  ['going home', goHome],
  ['going to another site', (page) => page.goto('about:blank')],
])('a search is called off by %s, so that a stranger does not meet a ghost', async (_, leave) => {
  const [heron, otter] = [await newPlayer(api, 'Heron'), await newPlayer(api, 'Otter')];
  const page = await open(`/#/match/${KIND}`, { stored: heron.stored });
  await region(page, 'Finding an opponent').waitFor();
  await leave(page);
  const searches = async () => bodyOf(await heron.api.get('/v1/players/me/games?status=waiting')).items.length;
  for (let tries = 0; tries < 100 && (await searches()) > 0; tries++) await page.waitForTimeout(50);

  const strangers = await askForMatch(otter);
  expect(strangers.status).toBe('waiting');
  await otter.api.resign(strangers);
});

test('a search goes on through a reload', async () => {
  const [heron, otter] = [await newPlayer(api, 'Heron'), await newPlayer(api, 'Otter')];
  const page = await open(`/#/match/${KIND}`, { stored: heron.stored });
  await region(page, 'Finding an opponent').waitFor();
  await page.reload();
  await region(page, 'Finding an opponent').waitFor();
  const { id } = await askForMatch(otter);
  expect(await gameIdOf(page)).toBe(id);
});

test('a rated loss on time is shown at home, on any device, until it has been seen', async () => {
  const players = [await newPlayer(api, 'Vole'), await newPlayer(api, 'Wren')];
  await askForMatch(players[0]);
  const seats = players.map(({ headers }) => headers);
  const game = await playOnline(api, await askForMatch(players[1]), seats, ...X_WINS.slice(0, 2));
  const loser = players[game.seatToMove];
  api.time = Date.now() + 61_000;
  await api.read(game);
  api.time = null;

  const page = await open('/', { stored: loser.stored });
  await region(page, 'Your games')
    .getByText(new RegExp(`${loser.name} ran out of time.*Your rating: 1338 \\(−162\\)`))
    .waitFor();
  await page.getByRole('link', { name: 'See how it ended' }).click();
  await region(page, 'Game over').getByRole('link', { name: 'All games' }).click();
  await page.waitForLoadState('networkidle');
  await region(page, 'Leaderboards').getByRole('table').or(page.getByText('No scores here')).first().waitFor();
  await expectSoon(() => region(page, 'Your games').count()).toBe(0);
});

describe('a hidden tab', () => {
  const hide = (page) =>
    page.evaluate(`Object.defineProperties(document, { hidden: { value: true }, visibilityState: { value: 'hidden' } });
      document.dispatchEvent(new Event('visibilitychange', { bubbles: true }))`);

  test('still sends a move again, and does not count a result as seen', async () => {
    const [ann, ben] = [await newPlayer(api, 'Ann'), await newPlayer(api, 'Ben')];
    const game = await join(api, await ann.api.deal(KIND, { online: true }), undefined, ben.headers);
    await playOnline(api, game, [ann.headers, ben.headers], ...X_WINS.slice(0, 4));
    const page = await open(`/#/play/${KIND}/${game.id}`, { stored: ann.stored });
    await page.route('**/move', (route) => hide(page).then(() => route.abort()), { times: 1 });
    await square(page, 2).click();
    await region(page, 'Game over').waitFor();
    const other = await page.context().newPage();
    await other.goto('/');
    await other.getByRole('link', { name: 'See how it ended' }).waitFor();
    expectLogged(errors, /ERR_FAILED/);
  });

  test('starts no search for whoever is chosen in another', async () => {
    const ann = await newPlayer(api, 'Ann');
    const page = await open(`/#/match/${KIND}`, { stored: { ...ann.stored, 'parlour:currentPlayer:own': 'null' } });
    await button(page, 'I am Ann').waitFor();
    await hide(page);
    const other = await page.context().newPage();
    await other.goto('/');
    await confirm(other, 'Choose your name', 'I am Ann');
    await button(page, 'Not Ann?').waitFor();
    await other.getByRole('link', { name: /Daily Simon/ }).waitFor();
    expect(bodyOf(await ann.api.get('/v1/players/me/games')).items).toEqual([]);
  });
});

test('a declined rematch says so, and a second offer is shown and can be taken', async () => {
  const { game, seats } = await fullGame(api, KIND, { rematch: 'agreed' });
  await playOnline(api, game, seats, ...X_WINS);
  const [asker, other] = [await openSeat(open, game, seats[0]), await openSeat(open, game, seats[1])];
  await button(asker, 'Play again').click();
  await button(other, 'No, thanks').click();
  await asker.getByRole('heading', { name: 'No rematch' }).waitFor();
  await expectSoon(() => asker.getByRole('status').textContent()).toBe(
    'Player 2 does not want to play again, so there is no rematch.',
  );

  await button(asker, 'Play again').click();
  await other.getByText('Player 1 would like to play again').waitFor();
  await button(other, 'Play again').click();
  await move(other, 4);
  await move(asker, 0);
});

test('an old invitation opens the live round, for a player and for a watcher', async () => {
  const { game, seats } = await fullGame(api, KIND);
  const seated = await openSeat(open, game, seats[1]);
  await goHome(seated);
  const second = await api.next(await playOnline(api, game, seats, ...X_WINS), seats[0]);
  const live = await api.next(await api.resign(second, {}, seats[0]), seats[0]);

  await seated.goto(invitationTo(game));
  expect(await gameIdOf(seated)).toBe(live.id);
  await button(seated, 'Give up').waitFor();
  expect(await gameIdOf(await open(invitationTo(game)))).toBe(live.id);
});

test('the Join button goes when the host leaves', async () => {
  const game = await api.deal(KIND, { online: true, name: 'Heron' });
  const page = await open(invitationTo(game));
  await button(page, 'Join the game').waitFor();
  await api.resign(game, {}, bearer(game.online.token));
  await page.getByText('Heron called the game off.').waitFor();
  await expectSoon(() => button(page, 'Join the game').count()).toBe(0);
});

describe('two guests keep their tally when one takes a nickname', () => {
  test('online', async () => {
    const dealt = await api.deal(KIND, { online: true, name: 'Ann' });
    const joined = await join(api, dealt, 'Ben');
    const seats = [dealt, joined].map(({ online }) => bearer(online.token));
    await playOnline(api, joined, seats, ...X_WINS);
    const page = await openSeat(open, dealt, seats[0]);
    await goHome(page);
    const round = await api.next(dealt, seats[1]);
    await nameSelf(page, 'Otter');
    await openTile(page, 'Tic-tac-toe');
    expect(await gameIdOf(page)).toBe(round.id);
    await playOnline(api, round, seats, X_WINS[0]);
    await move(page, 4);
    expect((await api.read(round)).players).toMatchObject([
      { name: 'Otter', wins: 1 },
      { name: 'Ben', wins: 0 },
    ]);
  });

  test('at one device', async () => {
    const dealt = await api.deal(KIND, { players: [{ name: 'Ann' }, { name: 'Ben' }] });
    const page = await open(`/#/play/${KIND}/${(await api.play(dealt, ...X_WINS.slice(0, 4))).id}`);
    await square(page, 2).click();
    await page.getByText('Rounds won: Ann 1, Ben 0').waitFor();
    await nameSelf(page, 'Badger');
    await button(page, 'Play again').click();
    const round = bodyOf(await api.get(`/v1/games/${KIND}/${await gameIdOf(page, dealt.id)}`));
    expect(round.players).toMatchObject([
      { name: 'Ann', wins: 1 },
      { name: 'Ben', wins: 0 },
    ]);
  });
});
