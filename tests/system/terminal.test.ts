import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import stringWidth from 'string-width';
import { BUILT_IN_GAMES } from '../../src/games';
import { say } from '../../src/text/say';
import { useApi } from '../support/api';
import { bearer } from '../support/online';
import { finishMemory, simonScoring } from '../support/players';
import { checked, textReaders } from '../support/text';

const api = useApi();
const { read, show, dealt } = textReaders(api);
const COMMANDS = /^curl (?:.*\\\n)*.*/gm;
const CAT_AND_DOG = { grid: ['catx', 'qzjq', 'godx'], words: ['cat', 'dog'] };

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
const editMove = (text, move) => sh(text.match(COMMANDS)[0].replace(/-d [^]*/, `-d '${JSON.stringify(move)}'`));

describe('playing by pasting', () => {
  test.each(BUILT_IN_GAMES.map(({ title }) => say(title)))(
    '%s is started, given up, dealt again and played',
    async (title) => {
      const start = await paste(`${title} (`, await read('/v1/games'));
      expect(start).toContain(`${title} - round 1\n`);
      const over = await sh(start.match(COMMANDS)[0].replace(/(move|guess)( \\\n {2}-d )[^]*/, "resign$2'{}'"));
      expect(over).toContain('Game over.');
      expect(await pasteMove(await paste('Play again:', over))).toContain(`${title} - round 2\n`);
    },
  );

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

  test('the longest sequence of Simon is drawn, and can be pressed in one command', async () => {
    let game = await api.deal('simon', { seed: 'a' });
    while (game.score < 99) game = await api.play(game, { buttons: game.view.sequence });
    game = await api.play(game, { buttons: game.view.sequence.slice(0, 1) });
    const text = await show(game);
    const shown = /Simon shows:([^]*)Pressed/.exec(text)[1].trim().split(/\s+/);
    const command = text.match(COMMANDS)[0].replace(/buttons=.*/, `buttons=${shown.slice(1).join()}`);
    expect(await sh(command)).toContain('You won! Score: 100');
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

test('an online game is joined and played from two terminals', async () => {
  const created = checked((await api.post('/v1/games/tic-tac-toe/new?format=text', { online: true })).text);
  const withToken = (text, command) => sh(`${/^TOKEN=.*/m.exec(text)[0]}\n${command}`);
  expect(await paste('To join', created)).toContain('You are player 2.');
  const begun = await withToken(created, commandAfter('See how', created));
  expect(await withToken(created, begun.match(COMMANDS).at(-1))).toContain('Waiting for Your name.');
});

describe('players and groups', () => {
  /** A terminal that keeps the secrets which the answers tell it to. */
  function shell() {
    let kept = '';
    const keep = (text) => {
      kept += (text.match(/^(TOKEN|KEY)=.*\n/gm) ?? []).join('');
      return text;
    };
    return { keep, paste: async (caption, text) => keep(await sh(kept + commandAfter(caption, text))) };
  }

  test('a newcomer is led from the daily puzzles to a player, a game and a second device', async () => {
    const { paste } = shell();
    const player = await paste('first make a player', await read('/v1/daily'));
    const puzzles = await paste("See today's puzzles", player);
    expect(await paste('Play it:', puzzles)).toContain('Memory - round 1');
    expect(await paste('Carry on:', await paste("See today's puzzles", player))).toContain('Memory - round 1');
    expect(await paste('your turn', await paste('See the games', player))).toContain('Memory - round 1');
    expect(await paste('See the stats', player)).toContain('No finished games yet.');

    const token = /^TOKEN=(.*)/m.exec(player)[1];
    const code = checked((await api.post('/v1/players/me/codes?format=text', {}, bearer(token))).text);
    const other = shell();
    expect(await other.paste('See the games', await other.paste('On the other device', code))).toContain('Memory');
  });

  test("a group's commands carry its key, and the member for whom it acts as the text that it is", async () => {
    const { keep, paste } = shell();
    const group = keep(checked((await api.post('/v1/groups?format=text', { name: 'Class 4' })).text));
    await shell().paste('To join', group);
    expect(await paste('See the members', group)).toContain('Your name');

    const key = bearer(/^KEY=(.*)/m.exec(group)[1]);
    const externalId = `$(id);'"${'x'.repeat(100)}`;
    await api.post('/v1/players', { name: 'Otter', externalId }, key);
    const asOtter = { ...key, 'Parlour-Player': externalId };
    const game = checked((await api.post('/v1/games/hangman/new?format=text', { daily: true }, asOtter)).text);
    expect(await paste('Guess a letter:', game)).toMatch(/Guessed: a[^]*Words after this one: 4/);
  });
});
