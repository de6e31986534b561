import { bodyOf, useApi } from '../../support/api';
import { expectSoon, useBrowser } from '../../support/browser';
import { takeHint } from './boards';
import { button, expectLogged, openSeat, winWhereIsIt } from './screens';

jest.setTimeout(120_000);

const api = useApi();
const { open, errors } = useBrowser(api);

const SCREENS = [
  { width: 390, height: 720 },
  { width: 375, height: 553 },
  { width: 844, height: 340 },
];
const NARROW = { width: 320, height: 568 };
const ANIMALS = 'otter badger heron rabbit weasel beaver falcon salmon spider donkey turtle parrot'.split(' ');

async function withClues() {
  const words = ANIMALS.map((text) => ({ text, clue: 'A creature that you might meet on a long walk' }));
  return { wordList: bodyOf(await api.post('/v1/word-lists', { name: 'Animals', words }), 201).id, clues: true };
}

const GAMES = [
  ['tic-tac-toe', 'tic-tac-toe', () => ({ players: [{}, { bot: 'easy' }] })],
  ['ultimate', 'ultimate-tic-tac-toe', () => ({ players: [{}, { bot: 'easy' }] })],
  ['memory', 'memory', () => ({})],
  ['sliding', 'sliding-puzzle', () => ({})],
  ['simon', 'simon', () => ({})],
  ['where-is-it', 'where-is-it', () => ({})],
  ['hangman', 'hangman', () => ({})],
  ['hangman-phrase', 'hangman', () => ({ word: 'every cloud has a silver lining' })],
  ['hangman-clues', 'hangman', withClues],
  ['word-search', 'word-search', () => ({})],
  ['word-search-large', 'word-search', () => ({ size: 20, showWords: true })],
  ['word-search-clues', 'word-search', withClues],
];

/** Which of the parts are missing, off the screen, cut off by a box that scrolls, or covered. */
function outOfSight(page, selectors) {
  return page.evaluate((selectors) => {
    const isInSight = (part, selector) => {
      const { top, bottom, left, right } = part.getBoundingClientRect();
      const ends = [top + 1, bottom - 1].map((y) => document.elementFromPoint((left + right) / 2, y));
      const box = part.closest('.board')?.getBoundingClientRect() ?? { bottom };
      // The box around a line's letters reaches a little into its neighbours'.
      const isReached = part.matches('.board button') || ends.every((end) => end?.closest(selector));
      return (
        isReached && top >= 0 && bottom <= Math.min(innerHeight, box.bottom) + 1 && left >= 0 && right <= innerWidth
      );
    };
    return selectors.filter((selector) => {
      const parts = [...document.querySelectorAll(selector)];
      return parts.length === 0 || !parts.every((part) => isInSight(part, selector));
    });
  }, selectors);
}

/** With SCREENSHOTS set to a folder, it also saves a picture. */
async function expectInSight(page, name, selectors) {
  const { width } = page.viewportSize();
  if (process.env.SCREENSHOTS) await page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}-${width}.png` });
  expect({ name, width, hidden: await outOfSight(page, selectors) }).toEqual({ name, width, hidden: [] });
}

/** As if the game had been opened on another screen. */
async function reopen(page, screen, selector) {
  await page.setViewportSize(screen);
  await page.reload();
  await page.locator(selector).waitFor();
}

async function expectNoSidewaysScroll(page) {
  await page.setViewportSize(NARROW);
  for (const size of ['100%', '200%']) {
    const width = await page.evaluate(async (size) => {
      document.documentElement.style.fontSize = size;
      // A board is sized by a ResizeObserver, which is told before the next frame is painted.
      await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
      return document.documentElement.scrollWidth;
    }, size);
    expect([size, width]).toEqual([size, NARROW.width]);
  }
}

test.each(GAMES)('%s has its board, message, hint, result and next action in view', async (name, kind, options) => {
  const game = await api.deal(kind, { seed: 'layout', ...(await options()) });
  const page = await open(`/#/play/${kind}/${game.id}`, { hasTouch: true });
  const words = { 'word-search': '.word-search-words li', 'word-search-clues': '.word-search-words li:first-child' };
  const board = ['.message', kind === 'hangman' ? '.hangman-puzzle' : '.board button'];
  const playing = [...board, '.board button', '.help .button', ...(words[name] ? [words[name]] : [])];

  for (const screen of SCREENS) {
    await reopen(page, screen, '.help');
    await expectInSight(page, `${name}-playing`, playing);
    await takeHint(page);
    await expectInSight(page, `${name}-hint`, [...playing, '.message .notice']);
  }
  await expectNoSidewaysScroll(page);

  await api.resign(game);
  for (const screen of SCREENS) {
    await reopen(page, screen, '.ending');
    await expectInSight(page, `${name}-over`, [...board, '.ending h2', '.ending .primary']);
  }
  await expectNoSidewaysScroll(page);
});

test('a score that asks for a name leaves the board in view', async () => {
  const game = await winWhereIsIt(api, await api.deal('where-is-it'));
  const page = await open(`/#/play/where-is-it/${game.id}`);
  for (const screen of SCREENS) {
    await reopen(page, screen, '.ending');
    await expectInSight(page, 'name', ['.message', '.board button', '.ending h2', '.ending input', '.ending .primary']);
  }
  await expectNoSidewaysScroll(page);
});

test.each([
  ['hangman', { word: 'otter' }, '.hangman-puzzle'],
  ['word-search', { preset: 'classic' }, '[data-cell="0"]'],
])('with a keyboard up, %s shows the field, the refusal and the puzzle', async (kind, options, puzzle) => {
  const game = await api.deal(kind, options);
  const page = await open(`/#/play/${kind}/${game.id}`, { viewport: SCREENS[0], hasTouch: true });
  await page.getByRole('textbox').tap();
  await page.setViewportSize({ width: 390, height: 380 });
  await page.keyboard.type('123\n');
  await page.getByRole('alert').waitFor();
  await expectInSight(page, `${kind}-keyboard`, ['[role=alert]', '.typed-guess', puzzle]);
  await expectSoon(() => page.getByRole('textbox').inputValue()).toBe('123');
  expectLogged(errors, /status of 4/);
});

test('a game that waits for a friend shows the invitation, not the empty board', async () => {
  const game = await api.deal('tic-tac-toe', { online: true, players: [{}, {}] });
  const page = await openSeat(open, game, { Authorization: `Bearer ${game.online.token}` }, { viewport: SCREENS[1] });
  await page.locator('.waiting').waitFor();
  await expectInSight(page, 'waiting', ['.waiting h2', '.waiting input']);
});

test('a big grid can be zoomed, and then scrolls to a hint', async () => {
  const game = await api.deal('word-search', { size: 20, seed: 'large' });
  const page = await open(`/#/play/word-search/${game.id}`, { viewport: SCREENS[0], hasTouch: true });
  await button(page, 'Zoom in').tap();
  expect((await page.locator('[data-cell="0"]').boundingBox()).width).toBeGreaterThanOrEqual(44);
  await takeHint(page);
  await page.getByLabel('hint starts').waitFor();
  const frame = await page.locator('.word-search-window').boundingBox();
  for (const end of ['hint starts', 'hint ends']) {
    const { x, y } = await page.getByLabel(end).boundingBox();
    const [across, down] = [(x + 22 - frame.x) / frame.width, (y + 22 - frame.y) / frame.height];
    expect([end, across > 0 && across < 1 && down > 0 && down < 1]).toEqual([end, true]);
  }
  await expectInSight(page, 'zoomed', ['.message', '.word-search-window', '.help .button']);
  for (const end of ['hint starts', 'hint ends']) await page.getByLabel(end).tap();
  await page.getByText('Found: 1 of 12').waitFor();
});

test('the home page does not scroll sideways', async () => {
  const page = await open();
  await page
    .getByRole('link', { name: /Hangman/ })
    .first()
    .waitFor();
  await expectNoSidewaysScroll(page);
});
