import { BUILT_IN_GAMES } from '../../src/games';
import { bodyOf, refusal, useApi } from '../support/api';
import { fullGame } from '../support/online';
import { solveSaying } from '../support/players';
import { checked, TEXT } from '../support/text';

const api = useApi();
const hint = async (game, headers?) => bodyOf(await api.post(game.links.hint, undefined, headers));

test.each(BUILT_IN_GAMES.map(({ kind }) => kind))(
  'a hint in %s is a move to play, and unranks the game',
  async (kind) => {
    const game = await api.deal(kind);
    const { move, reason, game: hinted } = await hint(game);
    expect(hinted).toMatchObject({
      version: 1,
      view: game.view,
      ranked: false,
      unrankedBecause: game.unrankedBecause ?? 'hint',
    });
    expect(reason).toMatch(/^[A-Z0-9].*[.!]$/);
    expect((await api.play(game, move)).version).toBe(2);
    expect(checked((await api.post((await api.deal(kind)).links.hint, undefined, TEXT)).text)).toMatch(
      /Hint: [^]*To follow the hint:/,
    );
  },
);

test.each(['memory', 'sliding-puzzle', 'word-search', 'where-is-it'])(
  'following the hints wins %s, but no place on the board',
  async (kind) => {
    let game = await api.deal(kind);
    while (game.status === 'playing') game = await api.play(game, (await hint(game)).move);
    expect([game.players[0].outcome, game.highScore.rank]).toEqual(['won', null]);
    expect(refusal(await api.put(game.links.score, { name: 'Otter' }))).toBe('409 not-ranked');
    expect(refusal(await api.post(game.links.hint))).toBe('409 game-over');
    expect((await api.next(game)).ranked).toBe(true);
  },
);

test('a hint unranks the rest of a hangman streak, whose entry stays as it was', async () => {
  const first = await api.claim(await solveSaying(api, await api.deal('hangman', { wordList: 'sayings' })), 'Otter');
  const second = await solveSaying(api, (await hint(await api.next(first))).game);
  const third = await solveSaying(api, await api.next(second));
  expect(third).toMatchObject({ score: 3, unrankedBecause: 'hint', highScore: { top: [{ score: 1 }] } });
  expect((await api.next(await api.next(third))).ranked).toBe(true);
});

test('online, a hint is for the seat to move alone, and does not stop its clock', async () => {
  const { game, seats } = await fullGame(api, 'tic-tac-toe', { secondsPerMove: 60 });
  expect(refusal(await api.post(game.links.hint))).toBe('401 unauthorized');
  expect(refusal(await api.post(game.links.hint, undefined, seats[1]))).toBe('409 not-your-turn');
  await hint(game, seats[0]);
  expect(await api.read(game)).toMatchObject({ message: game.message, online: { deadline: game.online.deadline } });
});
