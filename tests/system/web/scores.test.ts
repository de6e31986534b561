import { bodyOf, useApi } from '../../support/api';
import { expectSoon, useBrowser } from '../../support/browser';
import { makePlayer, signedIn } from '../../support/people';
import { simonScoring, solveSaying } from '../../support/players';
import {
  button,
  confirm,
  expectLogged,
  expectNoSidewaysScroll,
  gameIdOf,
  goHome,
  playerStorage,
  region,
  saveAs,
  signatureOf,
  square,
  winQuickly,
  winWhereIsIt,
} from './screens';

const api = useApi();
const { open, errors } = useBrowser(api);

const openGame = (game, options?) => open(`/#/play/${game.kind}/${game.id}`, options);
const figure = (page, name) => page.locator(`dt:text-is("${name}") + dd`).textContent();
const shown = async (page, kind, unlike?) =>
  bodyOf(await api.get(`/v1/games/${kind}/${await gameIdOf(page, unlike)}/state`));

async function standingOf(board, name) {
  const { items } = bodyOf(await api.get(`/v1/leaderboards/${board}?by=player`));
  return items.filter((row) => row.name === name).map(({ score }) => score);
}

/** The last of these solved rounds. */
async function streakOf(length, client = api) {
  let game = await solveSaying(client, await client.deal('hangman', { wordList: 'sayings' }));
  while (game.score < length) game = await solveSaying(client, await client.next(game));
  return game;
}

/** Simon's score, like that of a word search, counts also when the game is left. */
async function simonUnderWay(client = api) {
  const game = await client.deal('simon');
  return client.play(game, { buttons: game.view.sequence });
}

test('a score outside a full top ten asks for a name once, and the next enters by itself', async () => {
  for (let count = 0; count < 10; count++) {
    const rival = signedIn(api, (await makePlayer(api, `Rival ${count}`)).headers);
    await rival.claim(await simonScoring(rival, 3));
  }
  const game = await simonScoring(api, 1);
  const page = await openGame(game);
  await saveAs(page, 'Wren', 'Save my score');
  await page.getByRole('row', { name: '11 Wren (you) 1' }).waitFor();

  await button(page, 'Play again').click();
  const second = await shown(page, 'simon', game.id);
  const wren = signedIn(api, await signatureOf(page));
  const longer = await wren.play(second, { buttons: second.view.sequence });
  await wren.resign(await wren.play(longer, { buttons: longer.view.sequence }));
  await goHome(page);
  const boards = region(page, 'Leaderboards');
  await boards.getByLabel(/^Game/).selectOption('Simon');
  await boards.getByRole('row', { name: '11 Wren (you) 2' }).waitFor();
  await expectSoon(() => boards.locator('tbody tr').count()).toBe(11);
  await expectNoSidewaysScroll(page, 'standings');
  await expectSoon(() => region(page, 'Scores to save').count()).toBe(0);
});

test('a streak that is saved in its middle goes on as the new player’s', async () => {
  const game = await streakOf(2);
  const page = await openGame(game);
  await saveAs(page, 'Finch', 'Save my score');
  await button(page, 'Not Finch?').waitFor();
  await goHome(page);
  await page.getByRole('link', { name: /^Hangman/ }).click();
  await button(page, 'Next word').click();
  expect(await shown(page, 'hangman', game.id)).toMatchObject({ score: 2, players: [{ name: 'Finch' }] });
  expect(await confirm(page, 'Give up', 'Yes, give up')).toContain('Your score of 2 still counts');
  await region(page, 'Game over').getByRole('cell', { name: 'Finch (you)' }).waitFor();
  expect(await standingOf('hangman', 'Finch')).toEqual([2]);
});

describe('a guest’s streak of 2 can still be saved', () => {
  const ways = {
    async Reset(page) {
      expect(await confirm(page, 'Reset', 'Yes, start again')).toContain(
        'This ends your streak. Your score of 2 is kept',
      );
    },
    async Options(page) {
      expect(await confirm(page, 'Options', 'Choose a different game')).toContain('This ends your streak');
      await button(page, 'Start a new game').click();
    },
    async 'the home tile'(page) {
      await confirm(page, 'Give up', 'Yes, give up');
      await region(page, 'Game over').waitFor();
      await goHome(page);
      await page
        .getByRole('list', { name: 'Games' })
        .getByRole('link', { name: /^Hangman/ })
        .click();
    },
    async 'a hint'(page) {
      expect(await confirm(page, 'Hint', 'Yes, take a hint')).toContain('no more words of this streak count');
      await page.getByText('the rest is just for fun').waitFor();
      await button(page, 'Reset').click();
    },
  };

  test.each(Object.keys(ways))('after %s', async (way) => {
    const won = await streakOf(2);
    const page = await openGame(won);
    await button(page, 'Next word').click();
    const third = await gameIdOf(page, won.id);
    await ways[way](page);
    await gameIdOf(page, third);

    await goHome(page);
    const unsaved = region(page, 'Scores to save');
    await unsaved.waitFor();
    await expectSoon(() => unsaved.getByRole('link').allTextContents()).toEqual(['Hangman · Words solved: 2']);
    if (way === 'Reset') await expectNoSidewaysScroll(page, 'unsaved');
    await saveAs(unsaved, `By ${way}`, 'Save');
    await button(page, `Not By ${way}?`).waitFor();
    expect(await standingOf('hangman', `By ${way}`)).toEqual([2]);
    await expectSoon(() => unsaved.count()).toBe(0);
  });
});

test('a player’s unfinished score enters when Options begins another game', async () => {
  const player = await makePlayer(api, 'Stoat');
  const game = await simonUnderWay(signedIn(api, player.headers));
  const page = await openGame(game, { stored: playerStorage(player) });
  expect(await confirm(page, 'Options', 'Choose a different game')).toContain('Your score of 1 still counts');
  await button(page, 'Start a new game').click();
  await gameIdOf(page, game.id);
  expect(await standingOf('simon', 'Stoat')).toEqual([1]);
});

test('a look at an old score does not lose the game under way', async () => {
  const page = await open('/#/play/where-is-it');
  const old = await winQuickly(api, page);
  await button(page, 'Options').click();
  await button(page, 'Start a new game').click();
  const underWay = await gameIdOf(page, old.id);
  await goHome(page);
  await region(page, 'Scores to save').getByRole('link').click();
  await region(page, 'Game over').waitFor();
  await goHome(page);
  await page.getByRole('link', { name: /^Where is it. Hunt/ }).click();
  expect(await gameIdOf(page)).toBe(underWay);
});

test('a score that is forgotten stays so', async () => {
  const page = await open('/#/play/where-is-it');
  await winQuickly(api, page);
  await goHome(page);
  await confirm(page, 'Forget them', 'Yes, forget them');
  await page.goBack();
  await button(page, 'Save my score').waitFor();
  await goHome(page);
  await region(page, 'Leaderboards').waitFor();
  await expectSoon(() => region(page, 'Scores to save').count()).toBe(0);
});

describe('where only the admin makes players', () => {
  const closed = useApi({ CREATORS: 'admin', ADMIN_TOKEN: 'a-long-enough-admin-token-for-a-test' });

  test('a score goes onto the list under its name', async () => {
    const game = await simonScoring(closed, 1);
    const page = await openGame(game, { baseURL: closed.server.url });
    await saveAs(page, 'Vole', 'Save my score');
    await page.getByText('Your score is saved under your name.').waitFor();
    await page.getByRole('row', { name: '1 Vole 1' }).waitFor();
    expectLogged(errors, /401|403/);
  });
});

test.each(['memory', 'where-is-it', 'sliding-puzzle', 'hangman', 'word-search'])(
  'the options of %s say beforehand what the server will say of the ranking',
  async (kind) => {
    const page = await openGame(await api.deal(kind));
    await button(page, 'Options').click();
    const dialog = page.getByRole('dialog');
    await dialog.getByRole('combobox').first().waitFor();
    await page.waitForLoadState('networkidle');
    // Refused, so that the form stays open.
    await page.route('**/new', (route) => route.fulfill({ status: 422, json: {} }));

    for (const select of await dialog.getByRole('combobox').all()) {
      const [usual, count] = await select.evaluate(({ selectedIndex, length }) => [selectedIndex, length]);
      for (const index of new Set([usual, 0, count - 1])) {
        await select.selectOption({ index });
        const [request] = await Promise.all([
          page.waitForRequest('**/new'),
          dialog.locator('form').evaluate((form) => form.requestSubmit()),
        ]);
        await dialog.getByRole('alert').waitFor();
        const options = request.postDataJSON();
        const warned = (await dialog.textContent()).includes('leaderboard');
        expect({ options, warned }).toEqual({ options, warned: !(await api.deal(kind, options)).ranked });
      }
      await select.selectOption({ index: usual });
    }
    expectLogged(errors, /422/);
  },
);

test('Best outlives Options, and an unranked game says so while it is played', async () => {
  const page = await open('/#/play/where-is-it');
  const game = await winQuickly(api, page);
  async function chooseSize(size) {
    const before = await gameIdOf(page);
    await button(page, 'Options').click();
    await page.getByLabel('Size').selectOption(size);
    await button(page, 'Start a new game').click();
    await gameIdOf(page, before);
  }

  await chooseSize('4');
  await page.getByText('These options are not for the leaderboard.').waitFor();
  await expectSoon(() => figure(page, 'Best')).toBe('–');
  await chooseSize('8');
  await expectSoon(() => figure(page, 'Best')).toBe(String(game.score));
  await page.reload();
  await expectSoon(() => figure(page, 'Best')).toBe(String(game.score));
});

describe('a double tap is one action', () => {
  const PHONE = { viewport: { width: 390, height: 720 }, hasTouch: true };

  /** The second tap comes once `next` is there, and is aimed at it wherever the layout has put it. */
  async function expectSecondTapIgnored(page, first, next) {
    await first.scrollIntoViewIfNeeded();
    await page.evaluate(`addEventListener('click', (event) => (window.tap ??= event), true)`);
    await first.tap();
    const heard = await next.evaluate((control) => {
      const { clientX, clientY, timeStamp } = globalThis.tap;
      const second = new globalThis.MouseEvent('click', {
        bubbles: true,
        cancelable: true,
        detail: 1,
        clientX,
        clientY,
      });
      Object.defineProperty(second, 'timeStamp', { value: timeStamp + 200 });
      let reached = false;
      control.addEventListener('click', () => (reached = true));
      control.dispatchEvent(second);
      return reached;
    });
    expect(heard).toBe(false);
  }

  test('Play again spends no turn', async () => {
    const game = await winWhereIsIt(api, await api.deal('where-is-it'));
    const page = await openGame(game, PHONE);
    const unplayed = page.getByRole('group', { name: 'Board' }).locator('[aria-disabled=false]').first();
    await expectSecondTapIgnored(page, button(page, 'Play again'), unplayed);
    expect(await shown(page, 'where-is-it', game.id)).toMatchObject({ round: 2, score: 0 });
  });

  test('Save does not press Play again', async () => {
    const page = await openGame(await simonScoring(api, 1), PHONE);
    await page.getByLabel('Your name').fill('Moth');
    const saved = region(page, 'Game over').filter({ hasText: 'Moth (you)' });
    await expectSecondTapIgnored(page, button(page, 'Save my score'), button(saved, 'Play again'));
  });

  test('a home tile flips no card', async () => {
    const page = await open('/', PHONE);
    await expectSecondTapIgnored(
      page,
      page.getByRole('link', { name: /^Memory/ }),
      page.locator('.board button').first(),
    );
    expect((await shown(page, 'memory')).version).toBe(0);
  });
});

test('a second tab catches up with the game without showing an error', async () => {
  const game = await api.deal('where-is-it');
  const page = await openGame(game);
  await square(page, 0).waitFor();
  await winWhereIsIt(api, game);
  await square(page, 0).click();
  await region(page, 'Game over').waitFor();
  await expectSoon(() => page.getByRole('alert').allTextContents()).toEqual([]);
  expectLogged(errors, /409|412/);
});
