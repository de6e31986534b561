import { useApi } from '../../support/api';
import { DESKTOP, expectAccessible, expectSoon, PHONE, useBrowser } from '../../support/browser';
import { takeHint } from './boards';

const api = useApi();
const browser = useBrowser(api);

jest.setTimeout(120_000);

const TWO_PEOPLE = [{ name: 'Ada' }, { name: 'Ben' }];

async function openGame(game) {
  const page = await browser.open(`/#/play/${game.kind}/${game.id}`);
  await page.locator('[data-cell="0"]').waitFor();
  return page;
}

const named = (page, name) => page.getByRole('button', { name });
const square = (page, { row, col }) => named(page, new RegExp(`^Row ${row + 1}, column ${col + 1}(,|$)`));
const card = (page, index) => named(page, new RegExp(`^Card ${index + 1},`));
const focused = (page) => page.locator(':focus').getAttribute('aria-label');
const gameOver = (page) => page.getByRole('region', { name: 'Game over' });

/** Does something on the page that makes a move, and gives the game as the server answered it. */
async function moveBy(page, action) {
  const [response] = await Promise.all([page.waitForResponse(/\/(move|guess)$/), action()]);
  return response.json();
}

const click = (page, button) => moveBy(page, () => button.click());

async function expectAccessibleAtBothSizes(page) {
  for (const size of [PHONE, DESKTOP]) {
    await page.setViewportSize(size);
    await expectAccessible(page);
  }
}

describe('tic-tac-toe', () => {
  test('is played to a win by clicking, and shows the latest move and the line', async () => {
    const page = await openGame(await api.deal('tic-tac-toe', { players: TWO_PEOPLE }));
    for (const index of [0, 1, 4, 2, 8])
      await click(page, square(page, { row: Math.floor(index / 3), col: index % 3 }));

    await gameOver(page).waitFor();
    await expectSoon(() => named(page, /X.*in the winning line/).count()).toBe(3);
    await expectSoon(() => named(page, /latest move/).getAttribute('aria-label')).toMatch(/^Row 3, column 3, X/);
    await expectAccessibleAtBothSizes(page);
  });

  test('is played by keyboard, with one tab stop and the focus kept', async () => {
    const page = await openGame(await api.deal('tic-tac-toe', { players: TWO_PEOPLE }));
    await square(page, { row: 0, col: 0 }).focus();
    const turns = [
      [['ArrowLeft', 'ArrowUp'], 'Row 1, column 1, X'],
      [['ArrowDown', 'ArrowLeft'], 'Row 2, column 1, O'],
      [['ArrowUp', 'ArrowRight'], 'Row 1, column 2, X'],
      [['ArrowDown'], 'Row 2, column 2, O'],
    ];
    for (const [keys, label] of turns) {
      for (const key of keys) await page.keyboard.press(key);
      await page.keyboard.press('Enter');
      await named(page, label).waitFor();
      await expectSoon(() => focused(page)).toBe(`${label}, latest move`);
      await expectSoon(() => page.locator('[data-cell][tabindex="0"]').count()).toBe(1);
    }
    for (const key of ['ArrowUp', 'End', 'Space']) await page.keyboard.press(key);
    await gameOver(page).waitFor();
  });

  test('takes a double click as one move', async () => {
    const page = await openGame(await api.deal('tic-tac-toe', { players: TWO_PEOPLE }));
    const answers = [];
    page.on('response', (response) => response.url().endsWith('/move') && answers.push(response.status()));
    await square(page, { row: 1, col: 1 }).dblclick();
    await named(page, 'Row 2, column 2, X').waitFor();
    await click(page, square(page, { row: 0, col: 0 }));
    expect(answers).toEqual([200, 200]);
  });
});

describe('ultimate tic-tac-toe', () => {
  test('marks where to play and who won each small board, to the end of a game', async () => {
    let game = await api.deal('ultimate-tic-tac-toe', { players: TWO_PEOPLE });
    const page = await openGame(game);
    const boards = (name) => page.getByRole('group', { name });
    await expectSoon(() => boards('play here').count()).toBe(9);

    game = await click(page, square(page, { row: 3, col: 5 }));
    await named(page, 'latest move').waitFor();
    await expectSoon(() => boards('play here').getAttribute('aria-label')).toBe('Top right board, play here');
    await expectSoon(() => page.locator('[data-cell][aria-disabled="false"]').count()).toBe(9);
    await expectAccessibleAtBothSizes(page);

    while (game.status === 'playing') game = await click(page, square(page, game.legalMoves[0]));
    await gameOver(page).waitFor();
    const results = game.view.smallBoards.flat().filter(Boolean);
    await expectSoon(() => boards(/won by|drawn/).count()).toBe(results.length);
    await expectSoon(() => page.getByRole('img', { name: 'Winning line' }).count()).toBe(1);
    await expectAccessibleAtBothSizes(page);
  });
});

describe('memory', () => {
  /** The faces of a seeded deal, learnt from another game with the same seed. */
  async function facesOf(options) {
    let game = await api.deal('memory', options);
    const faces = [];
    for (const card of game.view.cards.keys()) {
      game = await api.play(game, { card });
      faces.push(game.lastMoves[0].result.face);
    }
    return faces;
  }

  const firstMiss = (faces) => [0, faces.findIndex((face) => face !== faces[0])];

  test('shows a miss for a moment, lets a quick player go on, and is played to its end', async () => {
    const options = { pairs: 4, seed: 'cards' };
    const faces = await facesOf(options);
    const page = await openGame(await api.deal('memory', options));
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(60_000);
    const missed = named(page, 'no match');

    for (const index of firstMiss(faces)) await click(page, card(page, index));
    await missed.nth(1).waitFor();
    await page.clock.runFor(2000);
    await expectSoon(() => named(page, 'face down').count()).toBe(8);

    for (const index of firstMiss(faces)) await click(page, card(page, index));
    await missed.nth(1).waitFor();
    await click(page, card(page, 0));
    await named(page, 'face up').waitFor();
    await expectSoon(() => missed.count()).toBe(0);

    await page.clock.resume();
    await click(page, card(page, faces.lastIndexOf(faces[0])));
    for (const face of new Set(faces.filter((each) => each !== faces[0]))) {
      await click(page, card(page, faces.indexOf(face)));
      await click(page, card(page, faces.lastIndexOf(face)));
    }
    await gameOver(page).waitFor();
    await expectSoon(() => named(page, 'matched').count()).toBe(8);
    await expectAccessibleAtBothSizes(page);
  });

  test("shows a bot's flips one after another, and not again after a reload", async () => {
    const options = { pairs: 10, seed: 'cards', players: [{}, { bot: 'easy' }] };
    const dealt = await api.deal('memory', options);
    const page = await openGame(dealt);
    await click(page, card(page, 0));
    await named(page, 'face up').waitFor();
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(60_000);
    const game = await click(page, card(page, 1));
    const [, first, second] = game.lastMoves.map(({ move }) => move.card);
    const table = page.getByRole('group', { name: 'Cards' });

    await named(page, 'no match').nth(1).waitFor();
    await expectSoon(() => table.getByRole('button', { disabled: false }).count()).toBe(0);
    await page.clock.runFor(1600);
    await expectSoon(() => card(page, first).getAttribute('aria-label')).toMatch(/face up$/);
    await expectSoon(() => card(page, second).getAttribute('aria-label')).toMatch(/face down$/);
    await page.clock.runFor(900);
    await expectSoon(() => card(page, second).getAttribute('aria-label')).toMatch(/(no match|matched)$/);

    await page.clock.resume();
    await page.reload();
    await expectSoon(() => table.getAttribute('aria-busy')).toBe('false');
    await expectSoon(() => table.getByRole('button', { disabled: false }).count()).toBe(game.legalMoves.length);
  });

  test('shows the flips of a bot that opens a fresh deal', async () => {
    const page = await browser.open();
    const game = await api.deal('memory', { seed: 'cards', players: [{ bot: 'easy' }, {}] });
    await page.goto(`/#/play/memory/${game.id}`);

    await page.getByText('Easy bot turned over the').waitFor();
    const open = page.getByRole('group', { name: 'Cards' }).getByRole('button', { disabled: false });
    await open.first().waitFor();
    await expectSoon(() => open.count()).toBe(game.legalMoves.length);
  });

  test('has a picture and a name of its own for each of 32 pairs', async () => {
    const options = { pairs: 32, seed: 'cards' };
    const faces = await facesOf(options);
    const flips = [...new Set(faces)].flatMap((face) => [
      { card: faces.indexOf(face) },
      { card: faces.lastIndexOf(face) },
    ]);
    const page = await openGame(await api.play(await api.deal('memory', options), ...flips));

    const cards = named(page, 'matched');
    const names = await cards.evaluateAll((all) => all.map((each) => each.ariaLabel.split(', ')[1]));
    expect(new Set(names).size).toBe(32);
    expect(new Set(await cards.allTextContents()).size).toBe(32);
    await expectAccessibleAtBothSizes(page);
  });
});

describe('where is it?', () => {
  test('names each colour, on the largest board, until the hot square is found', async () => {
    let game = await api.deal('where-is-it', { size: 12, seed: 'squares' });
    const { hotSquare } = (await api.resign(await api.deal('where-is-it', { size: 12, seed: 'squares' }))).view;
    const page = await openGame(game);
    const far = { row: (hotSquare.row + 6) % 12, col: (hotSquare.col + 6) % 12 };
    const guesses = {
      black: far,
      yellow: { ...hotSquare, col: far.col },
      orange: { ...hotSquare, col: Math.abs(hotSquare.col - 1) },
      red: hotSquare,
    };

    for (const [color, place] of Object.entries(guesses)) {
      game = await click(page, square(page, place));
      await square(page, place)
        .and(named(page, `, ${color}:`))
        .waitFor();
    }
    await gameOver(page).waitFor();
    expect(game.score).toBe(4);
    await expectSoon(() => page.getByRole('list', { name: 'Key' }).getByRole('listitem').count()).toBe(4);
    await expectAccessibleAtBothSizes(page);
  });
});

test.each(['tic-tac-toe', 'ultimate-tic-tac-toe', 'memory', 'where-is-it'])(
  '%s shows the hinted move',
  async (kind) => {
    const page = await openGame(await api.deal(kind));
    const [response] = await Promise.all([page.waitForResponse(/\/hint$/), takeHint(page)]);
    const { move } = await response.json();

    const game = await click(page, named(page, /, hint$/));
    expect(game.lastMoves[0].move).toEqual(move);
    await named(page, /, hint$/).waitFor({ state: 'detached' });
  },
);
