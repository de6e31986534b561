import { bodyOf, useApi } from '../../support/api';
import { expectSoon, useBrowser } from '../../support/browser';
import {
  button,
  confirm,
  expectAccessibleAtBothSizes,
  expectLogged,
  gameIdOf,
  newPlayer,
  region,
  square,
  winWhereIsIt,
} from './screens';

const api = useApi();
const { open, errors } = useBrowser(api);

const shownGame = async (page, kind, unlike?) =>
  bodyOf(await api.get(`/v1/games/${kind}/${await gameIdOf(page, unlike)}/state`));
const turns = (page, count) => page.locator('dt:text-is("Turns") + dd').filter({ hasText: String(count) });

async function openNew(kind, options?) {
  const game = await api.deal(kind, options);
  return { game, page: await open(`/#/play/${kind}/${game.id}`) };
}

test('a score asks for a name, and shows one with HTML in it as text', async () => {
  const game = await winWhereIsIt(api, await api.deal('where-is-it'));
  const page = await open(`/#/play/where-is-it/${game.id}`);
  const ending = region(page, 'Game over');
  await ending.getByText(`Turns: ${game.score}`).waitFor();
  await expectAccessibleAtBothSizes(page, 'ending');

  await ending.getByLabel('Your name').fill('x'.repeat(25));
  await button(ending, 'Save my score').click();
  await expectSoon(() => ending.getByRole('alert').textContent()).toContain('24');
  expectLogged(errors, /status of 4/);

  await ending.getByLabel('Your name').fill('<img src=x>');
  await page.keyboard.press('Enter');
  await ending.getByRole('cell', { name: '<img src=x> (you)' }).waitFor();
  await expectSoon(() => ending.locator('img, input').count()).toBe(0);

  await button(ending, 'Play again').click();
  expect(await shownGame(page, 'where-is-it', game.id)).toMatchObject({ round: 2, status: 'playing' });
});

test('the home page lists the games, and pages through a leaderboard', async () => {
  for (let count = 0; count < 11; count++) {
    api.time = Date.now() + count;
    const heron = await newPlayer(api, `Heron ${10 - count}`);
    const game = await heron.api.deal('simon');
    const longer = await heron.api.play(game, { buttons: game.view.sequence });
    await heron.api.resign(longer);
  }
  const page = await open('/');
  const boards = region(page, 'Leaderboards');
  await boards.getByLabel(/^Game/).selectOption('Simon');
  await boards.getByRole('cell', { name: 'Heron 10' }).waitFor();
  await expectSoon(() => page.getByRole('list', { name: 'Games' }).getByRole('link').count()).toBe(8);
  await expectSoon(() => page.getByRole('link', { name: 'API docs' }).getAttribute('href')).toBe('/docs');
  await expectAccessibleAtBothSizes(page, 'home');

  await button(boards, 'Next').click();
  await boards.getByRole('cell', { name: 'Heron 0' }).waitFor();
  await expectSoon(() => boards.locator('tbody tr').count()).toBe(1);
  await button(boards, 'Previous').click();
  await boards.getByRole('cell', { name: 'Heron 10' }).waitFor();

  api.time = Date.now() + 2 * 86_400_000;
  await boards.getByLabel('Period').selectOption('Day');
  await boards.getByRole('table').waitFor({ state: 'detached' });
  await boards.getByText('No scores here yet.').nth(1).waitFor();
});

test('a game for two starts against an easy bot; a reload and the home page both resume it', async () => {
  const page = await open('/');
  await page.getByRole('link', { name: /^Tic-tac-toe/i }).click();
  await square(page, 4).click();
  await page.getByRole('button', { name: /O, latest move/ }).waitFor();
  const game = await shownGame(page, 'tic-tac-toe');
  expect(game.players.map(({ bot }) => bot)).toEqual([null, 'easy']);
  await expectAccessibleAtBothSizes(page, 'game');

  await page.reload();
  await expectSoon(() => square(page, 4).getAttribute('aria-label')).toContain('X');
  await page.getByRole('link', { name: 'Parlour' }).click();
  await page.getByRole('link', { name: /^Tic-tac-toe/i }).click();
  expect(await gameIdOf(page)).toBe(game.id);

  await confirm(page, 'Reset', 'Yes, start again');
  expect((await shownGame(page, 'tic-tac-toe', game.id)).round).toBe(2);
});

test('Rules and Creator open as dialogs, and give the focus back', async () => {
  const { items } = bodyOf(await api.get('/v1/games'));
  const about = items.find(({ kind }) => kind === 'hangman');
  const { game, page } = await openNew('hangman');
  for (const [name, text] of Object.entries({ Rules: about.rules, Creator: about.creator })) {
    await button(page, name).press('Enter');
    await expectSoon(() => page.getByRole('dialog', { name }).textContent()).toContain(text);
    await expectAccessibleAtBothSizes(page, name);
    await page.keyboard.press('e');
    await page.keyboard.press('Escape');
    expect(await page.evaluate('document.activeElement.textContent')).toBe(name);
  }
  expect((await api.read(game)).view.guessed).toEqual([]);
});

test('options deal a game with its own settings, seats, names and bots', async () => {
  const { game, page } = await openNew('memory');
  await button(page, 'Options').click();
  await page.getByLabel('Pairs').selectOption({ index: 0 });
  await page.getByLabel('Number of players').selectOption('3');
  await page.getByLabel('Your name').fill('Heron');
  await page.getByLabel(/Name\s+of player 2/).fill('Otter');
  await page.getByRole('combobox', { name: 'Player 3' }).selectOption('Hard bot');
  await expectAccessibleAtBothSizes(page, 'options');
  await button(page, 'Start a new game').click();

  const dealt = await shownGame(page, 'memory', game.id);
  expect(dealt.options.pairs).toBeLessThan(10);
  expect(dealt.players).toMatchObject([{ name: 'Heron' }, { name: 'Otter' }, { bot: 'hard' }]);
  await expectSoon(() => page.locator('li[aria-current=true]').textContent()).toContain('Heron');
});

test('a hint gives its reason and unranks the game; giving up ends it', async () => {
  const { game, page } = await openNew('where-is-it');
  await page.getByText('A hint keeps this game off the leaderboard.').waitFor();
  const [response] = await Promise.all([page.waitForResponse(/\/hint$/), confirm(page, 'Hint', 'Yes, take a hint')]);
  await page.getByText((await response.json()).reason).waitFor();
  await page.getByText('You had a hint').waitFor();
  await expectAccessibleAtBothSizes(page, 'hint');

  await button(page, 'Give up').click();
  await button(page, 'Yes, give up').click();
  await region(page, 'Game over').getByText('You had a hint').waitFor();
  expect(await api.read(game)).toMatchObject({ status: 'over', unrankedBecause: 'hint' });
});

test('a move whose answer is lost, then meets a busy server, is sent again under one key and played once', async () => {
  const { game, page } = await openNew('where-is-it');
  const keys = [];
  await page.route('**/guess', async (route) => {
    keys.push(route.request().headers()['idempotency-key']);
    if (keys.length === 1) return route.fetch().then(() => route.abort());
    if (keys.length > 3) return route.continue();
    return route.fulfill({ status: keys.length === 2 ? 503 : 429, headers: { 'Retry-After': '1' } });
  });
  await square(page, 0).click();
  await page.getByRole('alert').getByText('The connection was lost').waitFor();
  await page.getByRole('alert').getByText('The server is busy').waitFor();
  await page.getByRole('alert').getByText('Too much has been asked for').waitFor();
  await turns(page, 1).waitFor();

  expect(keys).toEqual(Array(4).fill(expect.stringMatching(/^[0-9a-f]{32}$/)));
  expect(new Set(keys).size).toBe(1);
  expect(bodyOf(await api.get(game.links.history)).items).toHaveLength(1);
  await expectSoon(() => page.getByRole('alert').count()).toBe(0);
  expectLogged(errors, /ERR_FAILED|503|429/);
});

test('a link to nothing says so, and leads back to the games', async () => {
  const page = await open('/#/play/chess');
  await page.getByText('There is no such page').waitFor();
  await page.goto('/#/play/memory/gone');
  await page.getByRole('alert').filter({ hasNotText: 'no such page' }).waitFor();
  await expectAccessibleAtBothSizes(page, 'missing');
  await page.getByRole('link', { name: 'Back to the games' }).click();
  await page.getByRole('list', { name: 'Games' }).waitFor();
  expectLogged(errors, /404/);
});
