import { bodyOf, refusal, useApi, useSecondApi } from '../support/api';
import { cells, DRAW, X_WINS } from '../support/players';

const api = useApi();
const other = useSecondApi(api);

const either = (index) => (index % 2 ? api : other);
const key = (value) => ({ 'Idempotency-Key': value });

describe('racing moves on two servers', () => {
  test('exactly one wins each version', async () => {
    let game = await api.deal('tic-tac-toe');
    while (game.status === 'playing') {
      const version = { 'If-Match': `"${game.version}"` };
      const answers = await Promise.all(
        game.legalMoves.map((move, index) => either(index).post(game.links.play, move, version)),
      );
      const winners = answers.filter(({ status }) => status === 200);
      expect(winners).toHaveLength(1);
      expect(answers.filter(({ status }) => status === 412)).toHaveLength(answers.length - 1);
      expect(await api.read(game)).toEqual(winners[0].body);
      game = winners[0].body;
    }
  });

  test('without If-Match each gets a version of its own', async () => {
    const game = await api.deal('word-search', { preset: 'classic' });
    const words = [...'abcdefghijklmnopqrst'].map((letter) => `zz${letter}`);
    const answers = await Promise.all(words.map((word, index) => either(index).post(game.links.play, { word })));
    const { items } = bodyOf(await api.get(game.links.history));
    expect(items.map(({ version }) => version)).toEqual(words.map((_word, index) => index + 1));
    for (const answer of answers) expect(items).toContainEqual(bodyOf(answer).lastMoves[0]);
  });

  test('copies of one request are played once', async () => {
    const game = await api.deal('memory');
    const answers = await Promise.all(
      [0, 1, 2, 3, 4, 5].map((index) => either(index).post(game.links.play, { card: 0 }, key('a'))),
    );
    expect(answers.map((answer) => bodyOf(answer).version)).toEqual([1, 1, 1, 1, 1, 1]);
    expect(answers.filter(({ headers }) => !headers['idempotent-replayed'])).toHaveLength(1);
  });

  test('a server never refuses from what it remembers', async () => {
    const game = await api.play(await api.deal('memory', { seed: 'apart' }), { card: 0 });
    const missed = await other.play(game, { card: 1 });
    expect(missed.lastMoves[0].result.match).toBe(false);
    expect((await api.play(game, { card: 0 })).version).toBe(3);
  });
});

describe('If-Match', () => {
  test.each(['"0"', '0', 'W/"0"', '*', '"7", "0"'])('%s matches version 0', async (tag) => {
    const game = await api.deal('tic-tac-toe');
    expect((await api.post(game.links.play, DRAW[0], { 'If-Match': tag })).headers.etag).toBe('"1"');
  });

  test.each(['"1"', '"x"', '""'])('%s does not, and nothing changes', async (tag) => {
    const game = await api.deal('tic-tac-toe');
    for (const [link, body] of [['play', DRAW[0]], ['resign'], ['next']]) {
      expect(refusal(await api.post(game.links[link], body, { 'If-Match': tag }))).toBe('412 stale-version');
    }
    expect(await api.read(game)).toEqual(game);
  });

  test('a game is never 304', async () => {
    const game = await api.deal('simon');
    expect(await api.read(game, { 'If-None-Match': '"0"' })).toEqual(game);
  });
});

describe('Idempotency-Key', () => {
  test('a repeat gets the present state and the original moves, even once the game is over', async () => {
    const game = await api.deal('tic-tac-toe');
    const first = bodyOf(await api.post(game.links.play, X_WINS[0], key('"one"')));
    const over = await api.play(game, ...X_WINS.slice(1));
    await api.restart();

    const repeat = await api.post(game.links.play, { col: 0, row: 0 }, { ...key('one'), 'If-Match': '"0"' });
    expect(repeat.headers['idempotent-replayed']).toBe('true');
    expect(bodyOf(repeat)).toEqual({ ...over, lastMoves: first.lastMoves });
    expect(refusal(await api.post(game.links.play, X_WINS[1], key('one')))).toBe('422 idempotency-key-reused');
  });

  test('belongs to one game, and a refused move does not use it up', async () => {
    for (const game of [await api.deal('tic-tac-toe'), await api.deal('tic-tac-toe')]) {
      const [taken, free] = cells([0, 0], [1, 1]);
      await api.play(game, taken);
      expect(refusal(await api.post(game.links.play, taken, key('k')))).toBe('422 illegal-move');
      expect(bodyOf(await api.post(game.links.play, free, key('k'))).version).toBe(2);
    }
  });

  test.each(['""', 'k'.repeat(256)])('must have 1 to 255 characters', async (value) => {
    const game = await api.deal('tic-tac-toe');
    expect(refusal(await api.post(game.links.play, DRAW[0], key(value)))).toBe('400 invalid-request');
  });
});
