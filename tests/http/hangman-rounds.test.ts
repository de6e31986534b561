import { bodyOf, refusal, useApi } from '../support/api';
import { solveSaying } from '../support/players';

const api = useApi();
const SERIES = { wordList: 'sayings', rounds: 3 };

test('a series outlasts a reset and a loss, is not ranked, and then starts afresh', async () => {
  const first = await api.deal('hangman', SERIES);
  expect(first).toMatchObject({ options: { rounds: 3 }, view: { roundsLeft: 2 }, unrankedBecause: 'custom-options' });
  const second = await solveSaying(api, await api.next(first));
  const third = await api.resign(await api.next(second));
  expect([second, third]).toMatchObject([
    { score: 1, view: { roundsLeft: 1 } },
    { score: 1, view: { roundsLeft: 0 }, bestScore: 1 },
  ]);
  expect(refusal(await api.put(third.links.score, { name: 'Otter' }))).toBe('409 not-ranked');
  expect(await api.next(third)).toMatchObject({ round: 4, score: 0, view: { roundsLeft: 2 }, ranked: false });
});

test('in a challenge it makes one entry, which a second series does not raise', async () => {
  const request = { kind: 'hangman', title: 'Week 1', options: SERIES };
  const { id, links } = bodyOf(await api.post('/v1/challenges', request), 201);
  let game = await api.resign(await api.deal('hangman', { challenge: id, players: [{ name: 'Otter' }] }));
  const ranked = [];
  for (let round = 2; round <= 6; round++) {
    game = await solveSaying(api, await api.next(game));
    ranked.push(game.ranked);
  }
  expect([game.score, ranked]).toEqual([3, [true, true, false, false, false]]);
  expect(bodyOf(await api.get(links.leaderboard)).items).toMatchObject([{ name: 'Otter', score: 2 }]);
});

test('`rounds` is from 1 to 100, and no more than the list has', async () => {
  const list = bodyOf(await api.post('/v1/word-lists', { name: 'Pets', words: ['cat', 'dog'] }), 201);
  const deal = (options) => api.post('/v1/games/hangman/new', options);
  for (const rounds of [0, 101, 1.5]) expect(refusal(await deal({ rounds }))).toBe('400 invalid-request');
  for (const rounds of [1, 100]) expect(bodyOf(await deal({ rounds }), 201).view.roundsLeft).toBe(rounds - 1);

  const options = { wordList: list.id, rounds: 3 };
  expect(refusal(await deal(options))).toBe('422 invalid-setup');
  const challenge = await api.post('/v1/challenges', { kind: 'hangman', title: 'Pets', options });
  expect(refusal(challenge)).toBe('422 invalid-setup');
});
