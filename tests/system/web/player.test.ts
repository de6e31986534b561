import { bodyOf, useApi } from '../../support/api';
import { expectSoon, useBrowser } from '../../support/browser';
import { makeGroup, makeMember } from '../../support/people';
import { simonScoring, X_WINS } from '../../support/players';
import {
  button,
  confirm,
  expectAccessibleAtBothSizes,
  expectLogged,
  expectNoSidewaysScroll,
  gameIdOf,
  newPlayer,
  playerStorage,
  region,
  square,
  winWhereIsIt,
} from './screens';

const api = useApi();
const { open, errors } = useBrowser(api);

const link = (scope, name) => scope.getByRole('link', { name });

async function ratedGame(host, guest) {
  await host.api.deal('tic-tac-toe', { match: true });
  let game = (await guest.api.post('/v1/games/tic-tac-toe/new', { match: true })).body;
  const seats = game.players.map(({ playerId }) => (playerId === host.id ? host : guest));
  for (const move of X_WINS) game = await seats[game.seatToMove].api.play(game, move);
  return game;
}

test('a guest gives a name for the daily puzzle, and gets lines to share that spoil nothing', async () => {
  const page = await open('/');
  await link(page, /Daily Hangman.*Not started/).click();
  await page.getByLabel('Your name').fill('Wren');
  await expectNoSidewaysScroll(page, 'daily');
  await button(page, 'Save my name').click();
  await button(page, 'Start').click();
  let id = await gameIdOf(page);
  await page.getByText('A hint stops this try from counting further.').waitFor();
  // A puzzle without a move earns no streak.
  await Promise.all([page.waitForResponse(/\/guess$/), page.keyboard.press('e')]);
  for (let word = 1; word < 5; word++) {
    await confirm(page, 'Skip', 'Yes, skip it');
    id = await gameIdOf(page, id);
  }
  await confirm(page, 'Give up', 'Yes, give up');

  await page.getByRole('link', { name: 'Back to the daily puzzle' }).waitFor();
  expect(await page.getByRole('main').textContent()).not.toMatch(/challenge/i);
  await button(page, 'Share my result').click();
  const { share } = bodyOf(await api.get(`/v1/games/hangman/${id}`));
  const lines = [share, `${api.server.url}/#/daily/hangman`];
  await expectSoon(() => page.getByLabel('Lines to share').inputValue()).toBe(lines.join('\n'));
  await expectAccessibleAtBothSizes(page, 'share');
  await button(page, 'Close').click();
  await link(page, 'Parlour').click();
  await link(page, /Daily Hangman.*Gave up.*Streak: 1 day/).waitFor();
});

test('home shows the streak, and what waits for the player’s move', async () => {
  const [heron, otter] = [await newPlayer(api, 'Heron'), await newPlayer(api, 'Otter')];
  for (const daysAgo of [2, 1]) {
    api.time = Date.now() - daysAgo * 86_400_000;
    await winWhereIsIt(heron.api, await heron.api.deal('where-is-it', { daily: true }));
  }
  api.time = null;
  await heron.api.play(await heron.api.deal('memory'), { card: 0 });
  for (const [host, guest] of [
    [heron, otter],
    [otter, heron],
  ]) {
    const game = await host.api.deal('ultimate-tic-tac-toe', { online: true });
    bodyOf(await guest.api.post(game.links.join, { code: game.online.joinCode }));
  }
  const offer = await otter.api.next(await ratedGame(heron, otter));

  const page = await open('/', { stored: heron.stored });
  await link(page, /Daily Where is it.*Not started.*2 days in a row/).waitFor();
  const waiting = region(page, 'Your games');
  await waiting.waitFor();
  await expectSoon(() => waiting.getByRole('link').allTextContents()).toEqual([
    'See how it ended',
    'Play again: Tic-tac-toe with Otter?',
    expect.stringMatching(/^Carry on: Ultimate .* with Otter$/),
    'Carry on: Memory',
    expect.stringMatching(/^Waiting: Ultimate .* with Otter$/),
  ]);
  await expectAccessibleAtBothSizes(page, 'player-home');
  await expectNoSidewaysScroll(page, 'player-home');
  const cutOff = await region(page, 'Leaderboards')
    .getByLabel(/^Game/)
    .evaluate((select) => {
      const room = select.offsetWidth;
      select.style.cssText = 'width: max-content; max-width: none';
      return select.offsetWidth > room;
    });
  expect(cutOff).toBe(false);
  await link(waiting, /Play again/).click();
  await button(page, 'Yes, play again').click();
  await page.getByRole('timer').waitFor();
  expect((await api.read(offer)).status).toBe('playing');
});

test('their own page has stats, bests and ratings, and renames them', async () => {
  const stoat = await newPlayer(api, 'WWWWWWWWWWWWWWWWWWWWWWWW');
  await simonScoring(stoat.api, 2);
  await ratedGame(stoat, await newPlayer(api, 'Vole'));
  const page = await open('/', { stored: stoat.stored });
  await link(region(page, 'Player'), stoat.name).click();
  await page.getByRole('group', { name: 'Simon' }).getByText('Best: 2 (longest), number 1').waitFor();
  await page
    .getByRole('group', { name: 'Tic-tac-toe' })
    .getByText(/Rating: (1662|1338)/)
    .waitFor();
  await expectAccessibleAtBothSizes(page, 'own-page');
  await expectNoSidewaysScroll(page, 'own-page');

  await button(page, 'Change my name').click();
  await page.getByRole('textbox', { name: 'Your name' }).fill('Stoat');
  await button(page, 'Save my name').click();
  await page.getByRole('heading', { name: 'Stoat' }).waitFor();
  expect(bodyOf(await stoat.api.get('/v1/players/me')).name).toBe('Stoat');
});

test('a player moves to another device, hands over the first, comes back, and takes themselves off it', async () => {
  const first = await open('/#/me', { stored: (await newPlayer(api, 'Finch')).stored });
  await button(first, 'Play on another device').click();
  const code = await first.getByRole('dialog').locator('code').textContent();
  await expectNoSidewaysScroll(first, 'device-code');
  const second = await open('/');
  await second.getByLabel('your other device').fill(code);
  await button(second, 'Use the code').click();
  await button(second, 'Not Finch?').waitFor();

  await button(first, 'Close').click();
  await confirm(first, 'Hand over this computer', 'Yes, hand it over');
  await first.getByText('Playing as a guest').waitFor();
  await confirm(first, 'Choose your name', 'I am Finch');
  await link(first, 'Your page').click();
  await confirm(first, 'Take me off this device', 'Yes, take me off');
  await region(first, 'Player').waitFor({ state: 'detached' });
  expect(await first.evaluate('JSON.stringify(localStorage)')).not.toContain('parlour_player_');
});

test('a player deletes themselves, and a class member is told who can', async () => {
  const moth = await newPlayer(api, 'Moth');
  const page = await open('/#/me', { stored: moth.stored });
  await region(page, 'Your stats').getByText('Finish a game').waitFor();
  await confirm(page, 'Delete me', 'Yes, delete me');
  await region(page, 'Player').waitFor({ state: 'detached' });
  expect((await moth.api.get('/v1/players/me')).status).toBe(401);
  await expectSoon(() => page.getByRole('alert').count()).toBe(0);

  const pupil = await open('/#/me', { stored: playerStorage(await makeMember(api, await makeGroup(api), 'Ben')) });
  await pupil.getByText('only your teacher can delete you').waitFor();
  await expectSoon(() => button(pupil, 'Delete me').count()).toBe(0);
});

test('a tab catches up when it is looked at again, and follows a change of player in another', async () => {
  const lark = await newPlayer(api, 'Lark');
  const page = await open('/#/me', { stored: lark.stored });
  await page.getByText('Finish a game').waitFor();
  await simonScoring(lark.api, 1);
  await page.evaluate(`dispatchEvent(new Event('focus'))`);
  await page.getByRole('group', { name: 'Simon' }).waitFor();

  const other = await page.context().newPage();
  await other.goto('/#/me');
  await confirm(other, 'Hand over this computer', 'Yes, hand it over');
  await button(page, 'Save my name').waitFor();
});

test.each(['**/v1/games', '**/new'])('a 500 from %s on the first load passes without a reload', async (path) => {
  const page = await open('/health');
  await page.route(path, (route) => route.fulfill({ status: 500 }), { times: 2 });
  await page.goto('/#/play/where-is-it');
  await page.getByRole('alert').getByText('Something went wrong on our side. Trying again').waitFor();
  await square(page, 0).waitFor();
  expectLogged(errors, /500|404/);
});
