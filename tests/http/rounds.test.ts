import { bodyOf, refusal, useApi } from '../support/api';
import { DRAW, finishMemory, playFirstMoves, simonScoring } from '../support/players';

const api = useApi();
const outcomes = (game) => game.players.map(({ outcome }) => outcome);

describe('next', () => {
  test('answers with the same game when asked again, even at once', async () => {
    const game = await api.deal('memory', { pairs: 3, players: [{ name: 'Ana' }, {}] });
    const answers = await Promise.all([1, 2, 3].map(() => api.post(game.links.next, undefined, { 'If-Match': '"0"' })));
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 200, 201]);
    const old = await api.read(game);
    expect(old.version).toBe(1);
    for (const { body } of answers) {
      expect(body).toMatchObject({
        id: old.nextGameId,
        options: { pairs: 3 },
        players: [{ name: 'Ana' }, { name: null }],
      });
    }
  });

  test('ends an unfinished game: lost alone, drawn with more', async () => {
    const [alone, pair] = [await api.deal('where-is-it'), await api.deal('tic-tac-toe')];
    await Promise.all([api.next(alone), api.next(pair)]);
    expect(await api.read(alone)).toMatchObject({ status: 'over', bestScore: null, players: [{ outcome: 'lost' }] });
    expect(outcomes(await api.read(pair))).toEqual(['draw', 'draw']);
  });

  test('keeps the best score of the series', async () => {
    const second = await api.next(await simonScoring(api, 2));
    expect((await api.resign(second)).bestScore).toBe(2);

    const found = await playFirstMoves(api, await api.deal('where-is-it', { size: 4 }));
    const again = await playFirstMoves(api, await api.next(found));
    expect(again.bestScore).toBe(Math.min(found.score, again.score));
    expect((await api.resign(await api.next(again))).bestScore).toBe(again.bestScore);
  });
});

describe('resign', () => {
  test('is for the seat to move unless another is named', async () => {
    const game = await api.play(await api.deal('tic-tac-toe'), DRAW[0]);
    expect(outcomes(await api.resign(game))).toEqual(['won', 'lost']);
    expect(outcomes(await api.resign(await api.deal('tic-tac-toe'), { seat: 1 }))).toEqual(['won', 'lost']);
  });

  test('lets the others play on while two remain', async () => {
    const game = await api.resign(await api.deal('memory', { pairs: 3, players: [{}, {}, {}] }));
    expect(game).toMatchObject({ status: 'playing', seatToMove: 1 });
    expect(refusal(await api.post(game.links.resign, { seat: 0 }))).toBe('422 illegal-move');
    expect(refusal(await api.post(game.links.resign, { seat: 3 }))).toBe('400 invalid-request');
    expect(outcomes(await finishMemory(api, game)).sort()).toEqual(['lost', 'lost', 'won']);
  });

  test("tells hangman's answer", async () => {
    const over = await api.resign(await api.deal('hangman', { word: 'otter' }));
    expect(over.message).toContain('otter');
    expect(over.view.answer).toBe('otter');
    expect(refusal(await api.post(over.links.resign))).toBe('409 game-over');
  });
});

test('history comes in pages, oldest first', async () => {
  const game = await api.play(await api.deal('tic-tac-toe'), ...DRAW);
  const pages = [];
  for (let cursor = ''; cursor !== null;) {
    const page = bodyOf(await api.get(`${game.links.history}?limit=3${cursor && `&cursor=${cursor}`}`));
    pages.push(page.items.map(({ move }) => move));
    cursor = page.nextCursor;
  }
  expect(pages).toEqual([DRAW.slice(0, 3), DRAW.slice(3, 6), DRAW.slice(6)]);
});
