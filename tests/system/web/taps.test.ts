import { useApi } from '../../support/api';
import { expectSoon, useBrowser } from '../../support/browser';
import { cell, holdMoves, MOVES, openBoard, takeHint } from './boards';
import { button, expectLogged, square } from './screens';

jest.setTimeout(90_000);

const api = useApi();
const { open, errors } = useBrowser(api);

const openGame = (game) => openBoard(open, game);

/** Makes all the taps before the first is answered. */
async function tapAhead(page, indexes) {
  const release = await holdMoves(page);
  for (const index of indexes) await page.locator(`[data-cell="${index}"]`).click({ force: true });
  release();
}

const labelled = (page, name) => page.getByRole('button', { name }).waitFor();

describe('taps that are quicker than the answers', () => {
  test('do not count in Where is it?', async () => {
    const game = await api.deal('where-is-it', { seed: 'squares' });
    const page = await openGame(game);
    await tapAhead(page, [0, 1, 2]);
    await cell(page, 3).click();
    await labelled(page, /^Row 1, column 4, \w+:/);
    expect((await api.read(game)).score).toBe(2);
  });

  test('do not count in tic-tac-toe', async () => {
    const game = await api.deal('tic-tac-toe', { players: [{}, {}] });
    const page = await openGame(game);
    await tapAhead(page, [0, 1, 0]);
    await cell(page, 2).click();
    await labelled(page, 'Row 1, column 3, O');
    expect((await api.read(game)).view.board[0]).toEqual(['X', null, 'O']);
  });

  test('do not count in hangman', async () => {
    const game = await api.deal('hangman', { word: 'cat' });
    const page = await openGame(game);
    await tapAhead(page, [0, 1, 2]);
    await cell(page, 3).click();
    await labelled(page, 'd, wrong');
    expect((await api.read(game)).view.guessed).toEqual(['a', 'd']);
  });

  test('count for both cards of a turn at memory, and for no third', async () => {
    const game = await api.deal('memory', { seed: 'cards' });
    const page = await openGame(game);
    await tapAhead(page, [0, 0, 1, 2]);
    await page.locator('.figures').getByText('Turns1').waitFor();
    await cell(page, 8).click();
    await labelled(page, /^Card 9, .*face up/);
    expect((await api.read(game)).version).toBe(3);
  });

  test('do not spill into the next player’s turn at memory', async () => {
    const game = await api.deal('memory', { seed: 'cards', players: [{}, {}] });
    const page = await openGame(game);
    await tapAhead(page, [0, 1, 2]);
    await page.getByRole('status').getByText('No match').waitFor();
    await page.locator('[data-cell="8"]').click();
    await labelled(page, /^Card 9, .*face up/);
    expect((await api.read(game)).version).toBe(3);
  });
});

describe('a rightly played Simon', () => {
  const hub = (page, text) => page.locator('.simon-hub', { hasText: text }).waitFor();
  const fault = { status: 500, json: {} };

  /** Plays a sequence of two, while the first `count` requests fail. */
  async function playThrough(fail, count) {
    let game = await api.deal('simon', { seed: 'tune' });
    game = await api.play(game, { buttons: game.view.sequence });
    const page = await openGame(game);
    await page.route(MOVES, fail, { times: count });
    await button(page, 'Start').click();
    await hub(page, 'Your turn');
    for (const color of game.view.sequence) await page.keyboard.press(color[0]);
    return { game, page };
  }

  test.each([
    ['a lost request', (route) => route.abort()],
    ['a 500', (route) => route.fulfill(fault)],
    ['a 500 after the move was made', (route) => route.fetch().then(() => route.fulfill(fault))],
  ])('survives %s', async (_name, fail) => {
    const { game, page } = await playThrough(fail, 1);
    await hub(page, '0 of 3');
    expect(await api.read(game)).toMatchObject({ status: 'playing', score: 2, version: 3 });
    expectLogged(errors, /Failed to load/);
  });

  test('says so and waits if the server goes on failing, without playing the presses that followed', async () => {
    const { game, page } = await playThrough((route) => route.fulfill(fault), 4);
    await page.getByRole('alert').getByText('did not get through').waitFor();
    await button(page, 'Start').click();
    await hub(page, 'Your turn0 of 2');
    expect((await api.read(game)).version).toBe(game.version);
    expectLogged(errors, /status of 500/);
  });
});

describe('a tab that has fallen behind', () => {
  async function fallBehind() {
    const game = await api.deal('tic-tac-toe', { players: [{}, {}] });
    const page = await openGame(game);
    await api.play(game, { row: 0, col: 0 });
    return page;
  }

  test('catches up when it is returned to', async () => {
    const page = await fallBehind();
    await page.evaluate("dispatchEvent(new Event('focus'))");
    await labelled(page, 'Row 1, column 1, X');
  });

  test('drops a refusal that the game has moved on from', async () => {
    const game = await api.deal('hangman', { word: 'otter' });
    const page = await openGame(game);
    await page.getByRole('textbox').fill('123');
    await page.keyboard.press('Enter');
    await page.getByRole('alert').waitFor();
    await api.play(game, { letter: 't' });
    await page.evaluate("dispatchEvent(new Event('focus'))");
    await labelled(page, 't, right');
    await expectSoon(() => page.getByRole('alert').count()).toBe(0);
    expectLogged(errors, /status of 422/);
  });

  test('catches up when a move is refused, and shows no error', async () => {
    const page = await fallBehind();
    await square(page, 0).click();
    await labelled(page, 'Row 1, column 1, X');
    await expectSoon(() => page.getByRole('alert').count()).toBe(0);
    expectLogged(errors, /status of 412/);
  });
});

test('the live regions tell of a move, a hint and a refusal', async () => {
  const page = await openGame(await api.deal('hangman', { word: 'otter' }));
  const spoken = () => page.locator('.game').locator('[aria-live], [role=status], [role=alert]').allTextContents();
  await button(page, 't').click();
  await labelled(page, 't, right');
  const [{ reason, game }] = await Promise.all([
    page.waitForResponse(/\/hint$/).then((response) => response.json()),
    takeHint(page),
  ]);
  await page.getByText(reason).waitFor();
  await expectSoon(() => spoken()).toEqual(
    expect.arrayContaining([game.message, reason, expect.stringContaining('blank t t blank blank')]),
  );

  await page.getByRole('textbox').fill('123');
  await page.keyboard.press('Enter');
  await page.getByRole('alert').waitFor();
  await expectSoon(() => spoken()).toContain('Spell your guess with letters of the English alphabet.');
  expectLogged(errors, /status of 422/);
});
