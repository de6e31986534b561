import { useApi } from '../../support/api';
import { expectSoon, useBrowser } from '../../support/browser';
import { cell, holdMoves, named, openBoard, simonWith, TOUCH, watchSimon } from './boards';
import { button, region } from './screens';

const api = useApi();
const { open } = useBrowser(api);

async function openHeld(game) {
  const page = await openBoard(open, game, TOUCH);
  return { page, release: await holdMoves(page) };
}

test.each([
  ['tic-tac-toe', { players: [{}, {}] }, 'Row 1, column 1, sending your move'],
  ['ultimate-tic-tac-toe', { players: [{}, {}] }, 'Row 1, column 1, sending your move'],
  ['where-is-it', { seed: 'squares' }, 'Row 1, column 1, sending your move'],
  ['memory', {}, 'Card 1, turning over'],
  ['hangman', { word: 'cat' }, 'a, sending your move'],
])('%s shows and says a move before it is answered, and keeps the focus', async (kind, options, label) => {
  const { page, release } = await openHeld(await api.deal(kind, options));
  await cell(page, 0).focus();
  const before = await cell(page, 0).screenshot();
  await page.keyboard.press('Enter');
  await button(page, label).waitFor();
  expect((await cell(page, 0).screenshot()).equals(before)).toBe(false);
  expect(await button(page, 'Hint').evaluate((hint) => getComputedStyle(hint).opacity)).toBe('1');

  release();
  await button(page, label).waitFor({ state: 'detached' });
  await expectSoon(() => page.locator(':focus').getAttribute('data-cell')).toBe('0');
});

test('the next word can be typed while one is on its way, and is kept if it is entered too soon', async () => {
  const game = await api.deal('hangman', { word: 'otter' });
  const { page, release } = await openHeld(game);
  await page.getByRole('textbox').tap();
  await page.keyboard.type('heron\notter\n');
  await page.locator('[aria-live]', { hasText: 'Checking “heron”' }).waitFor();
  release();
  await page.getByText('It is not: heron').waitFor();
  await expectSoon(() => page.locator('input:focus').inputValue()).toBe('otter');
  expect((await api.read(game)).status).toBe('playing');
});

test('word search keeps a line marked until it is answered, and drops one that is ended meanwhile', async () => {
  const game = await api.deal('word-search', { grid: ['cat', 'xxx', 'dog'], words: ['cat', 'dog'] });
  const { page, release } = await openHeld(game);
  for (const index of [0, 2, 6, 8]) await cell(page, index).tap({ force: true });
  await page.locator('[aria-live]', { hasText: 'Checking “cat”' }).waitFor();
  await expectSoon(() => page.locator('.word-search-sent').count()).toBe(1);
  release();
  await page.getByText('Found: 1 of 2').waitFor();
  await expectSoon(() => page.locator('.word-search-sent, .word-search-marking, [aria-pressed=true]').count()).toBe(0);
});

test('tiles slide before the answers come, the last one too', async () => {
  const board = [
    [1, 2, 3],
    [4, 5, 6],
    [0, 7, 8],
  ];
  const { page, release } = await openHeld(await api.deal('sliding-puzzle', { board }));
  for (const tile of [7, 8]) await named(page, `Tile ${tile}.`).tap();
  await named(page, 'Tile 8. Row 3, column 2, in place').waitFor();
  await expectSoon(() => named(page, 'in place').count()).toBe(8);
  release();
  await region(page, 'Game over').getByText('Turns: 2').waitFor();
});

test('Simon counts a right press at once, and holds the last one down', async () => {
  const game = await simonWith(api, 2, () => true);
  const { page, release } = await openHeld(game);
  await watchSimon(page);
  for (const color of game.view.sequence) await page.keyboard.press(color[0]);
  await named(page, new RegExp(`^${game.view.sequence[1]} .*sending your move`, 'i')).waitFor();
  await expectSoon(() => page.locator('.simon-hub').textContent()).toContain('1 of 2');
  release();
  await page.locator('.simon-hub', { hasText: '0 of 3' }).waitFor();
});
