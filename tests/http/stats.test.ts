import { bodyOf, useApi } from '../support/api';
import { join, playOnline } from '../support/online';
import { DRAW, playFirstMoves, X_WINS } from '../support/players';
import { timedGames } from '../support/timed-games';

const api = useApi();
const { setTime, wait, player, group, simon, saying, stats } = timedGames(api);
let otter, heron;

beforeEach(async () => {
  setTime('2030-05-15T12:00:00Z');
  [otter, heron] = [await player('Otter'), await player('Heron')];
});

/** Such as "simon 3: 0-2-1", for played, and then won, lost and drawn. */
async function record(who) {
  return (await stats(who)).map(({ kind, played, won, lost, drawn }) => `${kind} ${played}: ${won}-${lost}-${drawn}`);
}

async function online(kind = 'tic-tac-toe', options = {}) {
  return join(heron.client, await otter.client.deal(kind, { online: true, ...options }));
}

describe('stats count', () => {
  test('nothing for a game under way', async () => {
    await otter.client.deal('simon');
    expect(await stats(otter)).toEqual([]);
  });

  test('a game won, lost, given up or reset, each once', async () => {
    const { client } = otter;
    await client.next(await playFirstMoves(client, await client.deal('where-is-it')));
    await client.next(await client.resign(await client.deal('where-is-it')));
    const reset = await client.deal('where-is-it', { seed: 'unranked' });
    await client.next(reset);
    bodyOf(await client.post(reset.links.next));
    await simon(otter, 1);
    expect((await record(otter)).sort()).toEqual(['simon 1: 0-1-0', 'where-is-it 3: 1-2-0']);
  });

  test("each of a streak's rounds", async () => {
    await otter.client.resign(await otter.client.next(await saying(otter, await saying(otter))));
    expect(await record(otter)).toEqual(['hangman 3: 2-1-0']);
  });

  test('games against a bot, from either seat', async () => {
    const { client } = otter;
    await client.resign(await client.deal('tic-tac-toe', { players: [{ bot: 'easy' }, {}] }));
    await client.next(await client.deal('tic-tac-toe', { players: [{}, { bot: 'easy' }] }));
    expect(await record(otter)).toEqual(['tic-tac-toe 2: 0-1-1']);
    const lost = await playFirstMoves(client, await client.deal('tic-tac-toe', { players: [{ bot: 'hard' }, {}] }));
    expect(await record(otter)).toEqual([`tic-tac-toe 3: 0-${lost.players[1].outcome === 'lost' ? '2-1' : '1-2'}`]);
  });

  test('nothing where one player moves for several people', async () => {
    const { client } = otter;
    await client.play(await client.deal('tic-tac-toe'), ...X_WINS);
    await client.next(await client.deal('memory', { players: [{}, {}, { bot: 'easy' }] }));
    expect(await stats(otter)).toEqual([]);
  });

  test('an online game for both players: won, drawn or resigned', async () => {
    const seats = [otter.headers, heron.headers];
    await playOnline(api, await online(), seats, ...X_WINS);
    await playOnline(api, await online(), seats, ...DRAW);
    await heron.client.resign(await online());
    expect([await record(otter), await record(heron)]).toEqual([['tic-tac-toe 3: 2-0-1'], ['tic-tac-toe 3: 0-2-1']]);
  });

  test('an online game against someone anonymous', async () => {
    await otter.client.resign(await join(api, await otter.client.deal('tic-tac-toe', { online: true })));
    expect(await record(otter)).toEqual(['tic-tac-toe 1: 0-1-0']);
  });

  test('a game lost on time once, however many notice', async () => {
    const game = await online('tic-tac-toe', { secondsPerMove: 60 });
    for (const [col, { client }] of [otter, heron].entries()) await client.play(game, { row: 0, col });
    wait(61);
    await Promise.all([api.read(game), otter.client.read(game), heron.client.read(game)]);
    expect([await record(otter), await record(heron)]).toEqual([['tic-tac-toe 1: 0-1-0'], ['tic-tac-toe 1: 1-0-0']]);
  });

  test('nothing for a game that is called off, or left before it begins', async () => {
    const game = await online('memory', { players: [{}, {}, {}] });
    await heron.client.resign(game);
    expect((await otter.client.resign(game)).status).toBe('over');
    expect([await stats(otter), await stats(heron)]).toEqual([[], []]);
  });

  test('one loss for a player who leaves the others to play on', async () => {
    const wren = await player('Wren');
    const game = await join(wren.client, await online('memory', { players: [{}, {}, {}] }));
    await heron.client.resign(game);
    await otter.client.resign(game);
    expect((await Promise.all([otter, heron, wren].map(record))).flat()).toEqual([
      'memory 1: 0-1-0',
      'memory 1: 0-1-0',
      'memory 1: 1-0-0',
    ]);
  });

  test('all of the games that end at once', async () => {
    const games = await Promise.all(Array.from({ length: 8 }, () => otter.client.deal('simon')));
    await Promise.all(games.map((game) => otter.client.resign(game)));
    expect(await record(otter)).toEqual(['simon 8: 0-8-0']);
  });
});

test("`boards` has the player's best of all time, with its rank in their own standings", async () => {
  const [, wren, vole] = await group({}, 'Wren', 'Vole');
  await simon(otter, 4);
  await simon(wren, 2, 20);
  await simon(vole, 2, 19);
  wait(40 * 86_400);
  await simon(wren, 1);
  await simon(wren, 3, 0, { daily: true });
  await wren.client.resign(await wren.client.deal('memory'));
  expect(Object.fromEntries((await stats(wren)).map(({ kind, boards }) => [kind, boards]))).toEqual({
    simon: [{ board: 'simon', best: 2, seconds: 20, rank: 2 }],
    memory: [],
  });
});

describe('`dailyStreak`', () => {
  const streak = async (kind = 'simon') => (await stats(otter)).find((each) => each.kind === kind).dailyStreak;
  const daily = (score = 1) => simon(otter, score, 0, { daily: true });
  const nextDay = () => wait(86_400);

  test('counts days in a row up to today or yesterday, and begins again after a gap', async () => {
    await daily();
    await daily();
    expect(await streak()).toBe(1);
    nextDay();
    expect(await streak()).toBe(1);
    await daily(0);
    expect(await streak()).toBe(2);
    nextDay();
    await simon(otter, 1);
    nextDay();
    expect(await streak()).toBe(0);
    await daily();
    expect(await streak()).toBe(1);
  });

  test('is kept for each kind, and waits for the last round', async () => {
    await daily();
    let game = await otter.client.deal('hangman', { daily: true });
    while (game.view.roundsLeft > 0) game = await otter.client.next(game);
    expect([await streak(), await streak('hangman')]).toEqual([1, 0]);
    await otter.client.resign(await otter.client.play(game, { letter: 'e' }));
    expect(await streak('hangman')).toBe(1);
  });

  test('cannot be mended after midnight', async () => {
    await daily();
    nextDay();
    const late = await otter.client.deal('simon', { daily: true });
    nextDay();
    await otter.client.resign(late);
    expect(await streak()).toBe(0);
    await daily();
    expect(await streak()).toBe(1);
  });
});
