import { useApi } from '../support/api';
import { cells, letters, X_WINS } from '../support/players';
import { checked, TEXT, textReaders } from '../support/text';

const api = useApi();
const { read, show, dealt } = textReaders(api);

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
    ['where-is-it', { size: 12, seed: 'a' }, ' 11  .  .  .  .  .  .  .  .  .  .  .  .\n'],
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
    const cursor = /cursor=([\w-]+)/.exec(text)[1];
    expect(await read(`${game.links.history}?cursor=${cursor}`)).toContain(
      '5. Player 1, row 0, col 2 -> Three in a row: X wins!',
    );
  });
});

describe('errors', () => {
  test('a refused move says what would work', async () => {
    const game = await api.play(await api.deal('hangman', { word: 'otter' }), { letter: 'a' });
    const text = checked((await api.post(game.links.play, { letter: 'a' }, TEXT)).text);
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

test.each([
  ['?format=text', '*/*', 'text/plain'],
  ['', 'text/plain, */*;q=0.1', 'text/plain'],
  ['?format=json', 'text/plain', 'application/json'],
  ['', 'application/json, text/plain, */*', 'application/json'],
  ['', '*/*', 'application/json'],
])('"%s" with Accept: %s gives %s', async (query, accept, type) => {
  expect((await api.get(`/v1/games${query}`, { Accept: accept })).type).toBe(type);
});

test('a Host that is no host does not get into a command', async () => {
  expect((await api.get('/v1/games', { ...TEXT, Host: 'a;reboot' })).text).not.toContain('reboot');
});
