import { BUILT_IN_GAMES } from '../../src/games';
import { bodyOf, refusal, useApi } from '../support/api';
import { cells, DRAW, finishMemory, letters, playFirstMoves, simonScoring, X_WINS } from '../support/players';

const api = useApi();

const firstMove = (game) => game.legalMoves?.[0] ?? { word: 'zzz' };

describe.each(BUILT_IN_GAMES.map(({ kind }) => kind))('%s', (kind) => {
  test('is dealt, played, read, given up and dealt again', async () => {
    const dealt = await api.post(`/v1/games/${kind}/new`);
    const game = bodyOf(dealt, 201);
    expect(dealt.headers).toMatchObject({ location: game.links.self, etag: '"0"', 'cache-control': 'no-store' });
    expect(game).toMatchObject({ kind, status: 'playing', version: 0, round: 1, lastMoves: [], highScore: null });
    expect(game.id).toMatch(/^[\w-]{22}$/);

    const played = await api.play(game, firstMove(game));
    expect(played.lastMoves).toMatchObject([{ version: 1, seat: 0, move: firstMove(game), message: played.message }]);
    expect(await api.read(game)).toEqual(played);
    expect(bodyOf(await api.get(game.links.history))).toEqual({ items: played.lastMoves, nextCursor: null });

    const second = await api.next(played);
    const over = await api.resign(second);
    expect(over).toMatchObject({ status: 'over', round: 2, version: 1, seatToMove: null });
    expect(over.legalMoves).toEqual(game.legalMoves && []);
    expect(refusal(await api.post(over.links.play, firstMove(game)))).toBe('409 game-over');
  });

  test('deals the same series from the same seed', async () => {
    const series = async () => {
      const first = await api.deal(kind, { seed: 'same' });
      const second = await api.next(first);
      const played = await api.play(second, firstMove(second));
      return [first.view, played.view, (await api.read(first)).view, first.ranked];
    };
    expect(await series()).toEqual(await series());
  });

  test('survives a restart', async () => {
    const game = await api.deal(kind);
    const played = await api.play(game, firstMove(game));
    await api.restart();
    expect(await api.read(game)).toEqual(played);
  });

  test('is not found under another kind', async () => {
    const { id } = await api.deal(kind);
    const other = kind === 'simon' ? 'memory' : 'simon';
    expect(refusal(await api.get(`/v1/games/${other}/${id}/state`))).toBe('404 not-found');
    expect(refusal(await api.post(`/v1/games/${other}/${id}/resign`))).toBe('404 not-found');
  });
});

describe('played to the end', () => {
  test('tic-tac-toe', async () => {
    const won = await api.play(await api.deal('tic-tac-toe'), ...X_WINS);
    expect(won).toMatchObject({ status: 'over', score: null, highScore: null, unrankedBecause: 'multiplayer' });
    expect(won.view.winningLine).toEqual(cells([0, 0], [0, 1], [0, 2]));
    expect(won.players).toMatchObject([
      { outcome: 'won', wins: 1 },
      { outcome: 'lost', wins: 0 },
    ]);

    const second = await api.next(won);
    expect(second).toMatchObject({ seatToMove: 1, view: { marks: ['O', 'X'] } });
    const drawn = await api.play(second, ...DRAW);
    expect(drawn.players).toMatchObject([
      { outcome: 'draw', wins: 1 },
      { outcome: 'draw', wins: 0 },
    ]);
  });

  test('ultimate tic-tac-toe', async () => {
    const over = await playFirstMoves(api, await api.deal('ultimate-tic-tac-toe'));
    expect(over.players.map(({ outcome }) => outcome).sort()).toEqual(['lost', 'won']);
    expect(over.view.winningLine).toHaveLength(3);
  });

  test('memory', async () => {
    const won = await finishMemory(api, await api.deal('memory'));
    expect(won).toMatchObject({
      score: won.view.turns,
      bestScore: won.view.turns,
      highScore: { board: 'memory', rank: 1 },
    });
    expect(won.message).toContain(String(won.score));
  });

  test('sliding puzzle', async () => {
    const board = [
      [1, 2, 3],
      [4, 0, 6],
      [7, 5, 8],
    ];
    const won = await api.play(await api.deal('sliding-puzzle', { board }), { tile: 5 }, { tile: 8 });
    expect(won).toMatchObject({ score: 2, unrankedBecause: 'custom-options', highScore: { rank: null } });
    expect((await api.next(won)).view.board).toEqual(board);
  });

  test('Simon', async () => {
    expect(await simonScoring(api, 3)).toMatchObject({ status: 'over', score: 3, players: [{ outcome: 'lost' }] });
  });

  test('hangman', async () => {
    const game = await api.deal('hangman', { word: "didn't" });
    expect(JSON.stringify(game)).not.toContain('didn');
    expect(game.view.puzzle).toBe("____'_");
    expect((await api.play(game, { letter: 'K' })).message).toBe("Sorry, no 'k'");
    expect(refusal(await api.post(game.links.play, { letter: 'k' }))).toBe('422 already-guessed');
    const won = await api.play(game, ...letters("didn't"));
    expect(won).toMatchObject({ score: 1, view: { answer: "didn't", streak: 1 }, players: [{ outcome: 'won' }] });
  });

  test('word search', async () => {
    const game = await api.deal('word-search', { preset: 'classic' });
    expect(await api.play(game, { word: 'show-puzzle' })).toEqual(game);
    const words = 'loops sea character cin cout cplusplus double else float for if integer string while'.split(' ');
    const won = await api.play(game, ...words.map((word) => ({ word })));
    expect(won).toMatchObject({ status: 'over', score: 11, view: { wordsFound: 13, wrongGuesses: 1 } });
  });

  test('word search, given up, shows where the other words lay', async () => {
    const game = await api.play(await api.deal('word-search', { grid: ['cat', 'god'], words: ['cat', 'dog'] }), {
      word: 'cat',
    });
    expect(game.view.unfound).toBeNull();
    expect((await api.resign(game)).view.unfound).toMatchObject([
      { word: 'dog', from: { row: 1, col: 2 }, direction: 'backward' },
    ]);
  });

  test('where is it', async () => {
    const won = await playFirstMoves(api, await api.deal('where-is-it'));
    expect(won.view.hotSquare).toEqual(won.lastMoves[0].move);
    expect(won.message).toContain('You found it!');
  });
});

test('the catalogue links to every game', async () => {
  const { items } = bodyOf(await api.get('/v1/games'));
  expect(items).toHaveLength(BUILT_IN_GAMES.length);
  for (const { kind, minPlayers, links } of items) {
    expect(bodyOf(await api.post(links.new), 201)).toMatchObject({ kind, players: { length: minPlayers } });
    for (const board of links.leaderboards) bodyOf(await api.get(board));
  }
});
