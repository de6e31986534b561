import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import stringWidth from 'string-width';
import { CATALOGUE } from '../../src/games/catalogue';
import { useApi } from '../support/api';
import { cells, finishMemory, letters, simonScoring, X_WINS } from '../support/players';

const api = useApi();
const TEXT = { Accept: 'text/plain' };
const COMMANDS = /^curl (?:.*\\\n)*.*/gm;
const CAT_AND_DOG = { grid: ['catx', 'qzjq', 'godx'], words: ['cat', 'dog'] };

jest.setTimeout(60_000);

/** Every text that a test reads is checked for what a terminal needs. */
function checked(text) {
  expect(text).toMatch(/[^\n]\n$/);
  expect(text.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\p{Bidi_Control}]/u);
  expect(text.split('\n').filter((line) => stringWidth(line) > 80)).toEqual([]);
  return text;
}

const read = async (url) => checked((await api.get(url, TEXT)).text);
const show = (game) => read(game.links.self);
const dealt = async (kind, options?, ...moves) => show(await api.play(await api.deal(kind, options), ...moves));

async function sh(command) {
  const { stdout } = await promisify(execFile)('sh', ['-c', command], { env: { PATH: process.env.PATH } });
  return checked(stdout);
}

function commandAfter(caption, text) {
  expect(text).toContain(caption);
  return text.slice(text.indexOf(caption)).match(COMMANDS)[0];
}

const paste = (caption, text) => sh(commandAfter(caption, text));
const pasteMove = (text) => sh(text.match(COMMANDS)[0]);
const editMove = (text, move) => sh(text.match(COMMANDS)[0].replace(/-d '[^]*/, `-d '${JSON.stringify(move)}'`));

describe('playing by pasting', () => {
  test.each(CATALOGUE.map(({ title }) => title))('%s is started, given up, dealt again and played', async (title) => {
    const start = await paste(`${title} (`, await read('/v1/games'));
    expect(start).toContain(`${title} - round 1\n`);
    const over = await sh(start.match(COMMANDS)[0].replace(/(move|guess)( \\\n {2}-d )[^]*/, "resign$2'{}'"));
    expect(over).toContain('Game over.');
    expect(await pasteMove(await paste('Play again:', over))).toContain(`${title} - round 2\n`);
  });

  test.each([
    ['tic-tac-toe', {}],
    ['ultimate-tic-tac-toe', {}],
    ['hangman', { seed: 'a' }],
    ['where-is-it', { seed: 'a', size: 4 }],
  ])('%s can be finished with the printed lines alone', async (kind, options) => {
    let text = await dealt(kind, options);
    while (!text.includes('Game over.')) text = await pasteMove(text);
    expect(text).toMatch(/ (won|lost|drew)/);
  });

  test('memory is won by reading the faces', async () => {
    let text = await dealt('memory', { pairs: 2, seed: 'a' });
    const faces = [];
    for (const card of [0, 1, 2, 3]) {
      text = await editMove(text, { card });
      faces.push(text.match(new RegExp(` ${card} [[( ]([AB])`))[1]);
    }
    const pairs = [0, 1, 2, 3].sort((a, b) => faces[a].localeCompare(faces[b]));
    if (faces[0] !== faces[1]) for (const card of pairs) text = await editMove(text, { card });
    expect(text).toContain('Pairs found: 2 of 2');
    expect(text).toContain('You won!');
  });

  test('a sliding puzzle is won', async () => {
    const board = [[1, 2, 3], [4, 5, 6], [7, 0, 8]]; // prettier-ignore
    const text = await dealt('sliding-puzzle', { board });
    expect(text).toContain('|  7 |    |  8 |');
    expect(await editMove(text, { tile: 8 })).toContain('You won! Score: 1');
  });

  test('the longest sequence of Simon is still one command', async () => {
    let game = await api.deal('simon', { seed: 'a' });
    while (game.score < 99) game = await api.play(game, { buttons: game.view.sequence });
    game = await api.play(game, { buttons: game.view.sequence.slice(0, 1) });
    expect(await pasteMove(await show(game))).toContain('You won! Score: 100');
  });

  test('a word search is won, and its example costs nothing', async () => {
    let text = await pasteMove(await dealt('word-search', CAT_AND_DOG));
    expect(text).toContain('Words found: 0   Wrong guesses: 0');
    expect(text).not.toMatch(/cat|dog/);
    for (const word of ['cat', 'emu']) text = await editMove(text, { word });
    expect(text).toContain('col  0  1  2  3\nrow\n  0 *c *a *t  x\n  1  q  z  j  q\n');
    expect(text).toContain('Words found: 1   Wrong guesses: 1');
    expect(await editMove(text, { word: 'dog' })).toContain('You won! Score: 1');
  });

  test('a word search that shows its words asks for squares', async () => {
    const text = await dealt('word-search', { ...CAT_AND_DOG, showWords: true });
    expect(text).toContain('To find: cat, dog');
    expect(await pasteMove(text)).toContain('NOT FOUND!');
  });
});

describe('the looks', () => {
  test('hangman shows the gallows, the spaced puzzle and the guesses in order', async () => {
    const text = await dealt('hangman', { word: "didn't" }, ...letters('tzda'));
    expect(text).toContain('  +---+\n  |   |\n  O   |\n  |   |\n');
    expect(text).toContain("\nd _ d _ ' t\n");
    expect(text).toContain('Guessed: a d t z\nWrong: a z\n');
  });

  test('"Where is it?" shows letters with a key, and the hot square only at the end', async () => {
    const { hotSquare } = (await api.resign(await api.deal('where-is-it', { seed: 'a' }))).view;
    const game = await api.play(
      await api.deal('where-is-it', { seed: 'a' }),
      ...cells([hotSquare.row ^ 1, hotSquare.col]),
    );
    const text = await show(game);
    const square = (drawn, row) => drawn.match(new RegExp(`^  ${row} .*`, 'm'))[0][5 + 3 * hotSquare.col];
    expect(square(text, hotSquare.row ^ 1)).toBe('O');
    expect(text).toMatch(/R {2}red.*\n.*O {2}orange.*\n.*Y {2}yellow.*\n.*B {2}black/);
    expect(text).not.toContain('*');
    expect(square(await show(await api.resign(game)), hotSquare.row)).toBe('*');
  });

  test('two players see whose turn it is, then who won', async () => {
    const players = [{ name: 'Otter' }, {}];
    expect(await dealt('tic-tac-toe', { players }, X_WINS[0])).toMatch(/^Player 2 +O {2}<- to move$/m);
    const over = await dealt('tic-tac-toe', { players }, ...X_WINS);
    expect(over).toContain('  0 |[X]|[X]|[X]|');
    expect(over).toContain('Player 1: Otter  X  won');
  });

  test.each([
    ['word-search', { size: 20, wordCount: 30, seed: 'a' }, ' 18 19\n'],
    ['where-is-it', { size: 12 }, ' 11  .  .  .  .  .  .  .  .  .  .  .  .\n'],
    ['sliding-puzzle', { difficulty: 'hard' }, '+----+----+----+----+----+----+\n'],
    ['memory', { pairs: 32, players: Array(6).fill({ name: '猫'.repeat(24) }) }, '62 [?]   63 [?]\n'],
    ['hangman', { word: 'lamp '.repeat(16).trim() }, '\n_ _ _ _   _ _ _ _'],
    ['hangman', { word: 'ab'.repeat(20), language: 'en' }, '_ '.repeat(39)],
  ])('the largest %s fits, in play and given up', async (kind, options, expected) => {
    const game = await api.deal(kind, options);
    expect(await show(game)).toContain(expected);
    expect(await show(await api.resign(game))).toContain(expected);
  });

  test('the history is in words, and leads to its next page', async () => {
    const game = await api.play(await api.deal('tic-tac-toe'), ...X_WINS);
    const text = await read(`${game.links.history}?limit=3`);
    expect(text).toContain('2. Player 2, row 1, col 0 -> Your turn, X.');
    expect(await paste('Next page:', text)).toContain('5. Player 1, row 0, col 2 -> Three in a row: X wins!');
  });
});

describe('scores', () => {
  test.each(["didn't", "'; echo $(id) `id` \\", "'".repeat(23) + 'a'])(
    'the name %s is entered as it is',
    async (name) => {
      const game = await finishMemory(api, await api.deal('memory', { players: [{ name }] }));
      const text = await paste('Enter your name', await show(game));
      expect(text).toContain('Top ten');
      expect(text).toMatch(/You are number \d/);
      expect(text).not.toContain('Enter your name');
      const { top, entryId } = (await api.read(game)).highScore;
      expect(top.find(({ id }) => id === entryId).name).toBe(name);
    },
  );

  test('an unranked game says why, and asks for no name', async () => {
    const text = await show(await simonScoring(api, 1, { seed: 'a' }));
    expect(text).toContain('This game is not ranked: it was dealt with a seed');
    expect(text).not.toContain('Enter your name');
  });

  test('a leaderboard lines up names of any script, and pages both ways', async () => {
    for (const name of ['Otter', '猫'.repeat(24), '🦊🦊', 'q\u0301q'])
      await api.claim(await simonScoring(api, 1), name);
    const whole = await paste('Simon - ', await read('/v1/leaderboards'));
    const rows = whole.split('\n').filter((line) => /\d{4}-\d\d-\d\d$/.test(line));
    expect(rows.map(stringWidth)).toEqual([73, 73, 73, 73]);

    const first = checked((await api.get('/v1/leaderboards/simon?format=text&limit=2&period=all')).text);
    const second = await paste('Next page:', first);
    expect(second).toContain('Otter');
    expect(await paste('Previous page:', second)).toBe(first);
  });
});

describe('errors', () => {
  test('a refused move says what would work', async () => {
    const text = await editMove(await dealt('hangman', { word: 'otter' }, { letter: 'a' }), { letter: 'a' });
    expect(text).toContain('That has been guessed (422 already-guessed)');
    expect(text).toContain("You have already guessed 'a'. Try another letter.");
  });

  test('an echoed field name cannot command the terminal', async () => {
    const response = await api.post(
      '/v1/games/simon/new',
      { [`odd\u001b[2J\u009b\u202e\n${'x'.repeat(200)}`]: 1 },
      TEXT,
    );
    expect(checked(response.text)).toContain('odd');
  });
});
