// A finger bounces, slips and swipes.
import { useApi } from '../../support/api';
import { expectSoon, useBrowser } from '../../support/browser';
import { cell, fingerOn, holdMoves, middleOf, named, openBoard, simonWith, TOUCH, watchSimon } from './boards';
import { button, region } from './screens';

const api = useApi();
const { open } = useBrowser(api);

test.each([
  ['a bounce counts once', false, [0, 1000], [0, 60], [1, 400]],
  ['a slow bounce counts once', false, [0, 1000], [0, 220], [1, 400]],
  ['a quick repeat counts twice', true, [0, 1000], [1, 180]],
  ['a bounce is not taken for a repeat', true, [0, 1000], [0, 60], [1, 400]],
])('in Simon, %s', async (_name, repeats, ...taps) => {
  const game = await simonWith(api, 2, ([first, second]) => (first === second) === repeats);
  const page = await openBoard(open, game, TOUCH);
  await watchSimon(page);
  const finger = await fingerOn(page);
  for (const [place, after] of taps) {
    if (place === 1) expect(await named(page, /^Green/).getAttribute('aria-disabled')).toBe('false');
    await finger.tap(await middleOf(named(page, new RegExp(`^${game.view.sequence[place]} `, 'i'))), after);
  }
  await page.locator('.simon-hub', { hasText: '0 of 3' }).waitFor();
  expect(await api.read(game)).toMatchObject({ status: 'playing', score: 2 });
});

test('one letter in hangman’s box for the whole answer is that letter', async () => {
  const game = await api.deal('hangman', { word: 'otter' });
  const page = await openBoard(open, game, TOUCH);
  await page.getByRole('textbox').fill('T ');
  await button(page, 'Guess').tap();
  await button(page, 't, right').waitFor();
  expect((await api.read(game)).view).toMatchObject({ wrongWords: [], guessesLeft: game.view.guessesLeft });
});

describe('in word search', () => {
  const puzzle = { grid: ['catsx', 'oxxxx', 'wxxxx', 'xxxxx', 'henxx'], words: ['cat', 'cow', 'sxx'] };
  const status = (page, text) => page.getByRole('status').getByText(text);

  async function drag(page, ...cells) {
    const points = await Promise.all(cells.map((index) => middleOf(cell(page, index))));
    await (await fingerOn(page)).drag(points);
  }

  test('a drag down a column is a guess, and the last verdict is put away meanwhile', async () => {
    const game = await api.play(await api.deal('word-search', puzzle), { word: 'cat' });
    const page = await openBoard(open, game, TOUCH);
    await status(page, 'FOUND IT').waitFor();
    const release = await holdMoves(page);
    await drag(page, 0, 5, 10);
    await status(page, 'FOUND IT').waitFor({ state: 'hidden' });
    release();
    await status(page, 'FOUND IT IN THE DOWN').waitFor();

    await drag(page, 16, 17);
    await page.getByText('press its last letter').waitFor();
    await expectSoon(() => status(page, 'FOUND IT').isVisible()).toBe(false);
  });

  test('a bonus word is called one, and does not take the slip meant for a hidden word', async () => {
    const page = await openBoard(open, await api.deal('word-search', puzzle), TOUCH);
    await drag(page, 20, 21, 22);
    await status(page, 'Bonus word! "hen"').waitFor();
    await drag(page, 0, 1, 3);
    await page.getByText('Found: 1 of 3').waitFor();
    await expectSoon(() => page.getByText('Bonus words:').textContent()).toBe('Bonus words: hen');
  });
});

describe('in the sliding puzzle', () => {
  const board = [
    [1, 2, 3],
    [0, 5, 6],
    [4, 7, 8],
  ];
  const tile = (page, number) => named(page, `Tile ${number}.`);

  test('a swipe pushes a tile and those before it into the gap, and does nothing in another direction', async () => {
    const page = await openBoard(open, await api.deal('sliding-puzzle', { board }), TOUCH);
    for (const [number, across, down] of [
      [5, 1, 0],
      [3, -1, 0],
      [4, 0, -1],
      [8, -1, 0],
    ]) {
      const { x, y } = await middleOf(tile(page, number));
      await (await fingerOn(page)).drag([0, 25, 50].map((step) => ({ x: x + across * step, y: y + down * step })));
    }
    await region(page, 'Game over').getByText('Turns: 3').waitFor();
  });

  test('a mouse that drags a tile does not click it back', async () => {
    const page = await openBoard(open, await api.deal('sliding-puzzle', { board }));
    const [from, to] = [await middleOf(tile(page, 4)), await middleOf(tile(page, 1))];
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(from.x, (from.y + to.y) / 2, { steps: 3 });
    await page.mouse.up();
    for (const number of [7, 8]) await tile(page, number).click();
    await region(page, 'Game over').getByText('Turns: 3').waitFor();
  });
});
