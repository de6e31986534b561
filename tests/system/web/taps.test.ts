import { useApi } from '../../support/api';
import { useBrowser } from '../../support/browser';
import { button, expectLogged, square } from './screens';

jest.setTimeout(90_000);

const api = useApi();
const { open, errors } = useBrowser(api);

const MOVES = /\/(move|guess)$/;

async function openGame(game) {
  const page = await open(`/#/play/${game.kind}/${game.id}`);
  await page.locator('.board').waitFor();
  return page;
}

/** Makes all the taps before the first is answered. */
async function tapAhead(page, indexes) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(MOVES, (route) => released.then(() => route.continue()));
  for (const index of indexes) await page.locator(`[data-cell="${index}"]`).click({ force: true });
  release();
}

const labelled = (page, name) => page.getByRole('button', { name }).waitFor();

describe('taps that are quicker than the answers', () => {
  test('all count in Where is it?', async () => {
    const game = await api.deal('where-is-it', { seed: 'squares' });
    const page = await openGame(game);
    await tapAhead(page, [0, 1, 2]);
    await labelled(page, /^Row 1, column 3, /);
    expect((await api.read(game)).score).toBe(3);
  });

  test('all count in tic-tac-toe, but for one on a square that has been taken', async () => {
    const game = await api.deal('tic-tac-toe', { players: [{}, {}] });
    const page = await openGame(game);
    await tapAhead(page, [0, 1, 0, 2]);
    await labelled(page, 'Row 1, column 3, X');
    expect((await api.read(game)).view.board[0]).toEqual(['X', 'O', 'X']);
  });

  test('all count in memory, even on a card that is about to be turned back', async () => {
    const page = await openGame(await api.play(await api.deal('memory', { seed: 'cards' }), { card: 0 }));
    await tapAhead(page, [1, 0, 2]);
    await page.locator('.figures').getByText('Turns2').waitFor();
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
    expect(await page.getByRole('alert').count()).toBe(0);
    expectLogged(errors, /status of 422/);
  });

  test('catches up when a move is refused, and shows no error', async () => {
    const page = await fallBehind();
    await square(page, 0).click();
    await labelled(page, 'Row 1, column 1, X');
    expect(await page.getByRole('alert').count()).toBe(0);
    expectLogged(errors, /status of 422/);
  });
});

test('the live regions tell of a move, a hint and a refusal', async () => {
  const page = await openGame(await api.deal('hangman', { word: 'otter' }));
  const spoken = () => page.locator('.game').locator('[aria-live], [role=status], [role=alert]').allTextContents();
  await button(page, 't').click();
  await labelled(page, 't, right');
  const [{ reason, game }] = await Promise.all([
    page.waitForResponse(/\/hint$/).then((response) => response.json()),
    button(page, 'Hint').click(),
  ]);
  await page.getByText(reason).waitFor();
  expect(await spoken()).toEqual(
    expect.arrayContaining([game.message, reason, expect.stringContaining('blank t t blank blank')]),
  );

  await page.getByRole('textbox').fill('123');
  await page.keyboard.press('Enter');
  await page.getByRole('alert').waitFor();
  expect(await spoken()).toContain('Spell your guess with letters of the English alphabet.');
  expectLogged(errors, /status of 422/);
});
