import { bodyOf, refusal, useApi } from '../support/api';
import { bearer, fullGame, playOnline } from '../support/online';
import { makePlayer, signedIn } from '../support/people';
import { simonScoring, solveSaying, X_WINS } from '../support/players';

const api = useApi();

async function newPlayer(name = 'Otter') {
  const { id, headers } = await makePlayer(api, name);
  const client = signedIn(api, headers);
  return Object.assign(client, {
    id,
    adopt: ({ kind, id }, seat?) =>
      client.post('/v1/players/me/games', { kind, id, token: seat?.Authorization.replace('Bearer ', '') }),
    stats: async () => bodyOf(await client.get('/v1/players/me/stats')).items,
    games: async (query) => bodyOf(await client.get(`/v1/players/me/games?${query}`)).items,
  });
}

const solvedRound = async (client, previous?) =>
  solveSaying(client, await (previous ? client.next(previous) : client.deal('hangman', { wordList: 'sayings' })));

describe('taking over a guest’s game', () => {
  test('credits a finished one once, however often and however many ask', async () => {
    const [otter, heron] = [await newPlayer(), await newPlayer('Heron')];
    const game = await simonScoring(api, 2);
    const answers = await Promise.all([otter.adopt(game), otter.adopt(game)]);
    expect(answers.map((each) => bodyOf(each).highScore.personalBest)).toEqual([true, true]);
    expect(await otter.stats()).toMatchObject([{ played: 1, boards: [{ best: 2 }] }]);
    expect(refusal(await heron.adopt(game))).toBe('403 forbidden');
    expect(bodyOf(await api.get('/v1/leaderboards/simon')).items).toEqual([]);
  });

  test('makes an unfinished one the player’s alone, and it enters as it ends', async () => {
    const otter = await newPlayer();
    const dealt = await api.deal('simon');
    const game = await api.play(dealt, { buttons: dealt.view.sequence });
    expect(bodyOf(await otter.adopt(game)).players).toMatchObject([{ name: 'Otter', playerId: otter.id }]);
    expect(await otter.stats()).toEqual([]);
    expect(refusal(await api.post(game.links.resign))).toBe('401 unauthorized');
    await otter.resign(game);
    expect(await otter.stats()).toMatchObject([{ played: 1, boards: [{ best: 1 }] }]);
  });

  test('counts an unranked one in the stats, but on no board', async () => {
    const otter = await newPlayer();
    bodyOf(await otter.adopt(await simonScoring(api, 3, { seed: 'tune' })));
    expect(await otter.stats()).toMatchObject([{ played: 1, boards: [] }]);
  });

  test.each([
    [0, 1],
    [1, 0],
  ])('gives a streak its whole score, in the order %i, %i', async (...order) => {
    const otter = await newPlayer();
    const first = await solvedRound(api);
    const rounds = [first, await solvedRound(api, first)];
    for (const index of order) bodyOf(await otter.adopt(rounds[index]));
    await solvedRound(otter, rounds[1]);
    expect(await otter.stats()).toMatchObject([{ won: 3, boards: [{ best: 3 }] }]);
  });

  test('refuses a round of a streak that is someone else’s, a score with a name, and a challenge’s game', async () => {
    const [otter, heron] = [await newPlayer(), await newPlayer('Heron')];
    const first = await solvedRound(api);
    const second = await api.next(first);
    bodyOf(await heron.adopt(first));
    const named = await api.claim(await solvedRound(api), 'Wren');
    const { id } = bodyOf(await api.post('/v1/challenges', { kind: 'simon', title: 'Week 1' }), 201);
    for (const game of [second, named, await api.deal('simon', { challenge: id, name: 'Otter' })]) {
      expect(refusal(await otter.adopt(game))).toBe('409 already-claimed');
    }
    expect(refusal(await otter.adopt({ kind: 'simon', id: 'gone' }))).toBe('404 not-found');
    expect(await otter.games('')).toEqual([]);
  });

  test('takes the token of an online seat, which then stops working, and credits that seat alone', async () => {
    const [otter, heron] = [await newPlayer(), await newPlayer('Heron')];
    const { game, seats } = await fullGame(api, 'tic-tac-toe');
    await playOnline(api, game, seats, ...X_WINS);
    for (const seat of [undefined, bearer('not-a-token-of-this-game')]) {
      expect(refusal(await otter.adopt(game, seat))).toBe('403 forbidden');
    }
    expect(bodyOf(await otter.adopt(game, seats[0])).online.seat).toBe(0);
    expect(bodyOf(await heron.adopt(game, seats[1])).online.seat).toBe(1);
    expect(refusal(await api.post(game.links.next, undefined, seats[0]))).toBe('401 unauthorized');
    expect([await otter.stats(), await heron.stats()]).toMatchObject([
      [{ played: 1, won: 1 }],
      [{ played: 1, lost: 1 }],
    ]);
  });

  test('keeps the names of people who share a screen, in later rounds too', async () => {
    const otter = await newPlayer();
    const game = await api.play(await api.deal('tic-tac-toe', { players: [{ name: 'Ann' }, {}] }), ...X_WINS);
    bodyOf(await otter.adopt(game));
    expect((await otter.next(game)).players).toMatchObject([{ name: 'Ann', playerId: otter.id, wins: 1 }, {}]);
    expect(await otter.stats()).toEqual([]);
  });
});

test('a player’s unfinished games include a streak between its rounds, and no other finished game', async () => {
  const otter = await newPlayer();
  const ids = async (query) => (await otter.games(query)).map(({ id }) => id).sort();
  const [ended, first] = [await simonScoring(otter, 1), await solvedRound(otter)];
  const waiting = await otter.deal('tic-tac-toe', { online: true });
  expect(await ids('unfinished=true')).toEqual([first.id, waiting.id].sort());
  expect(await ids('status=over')).toEqual([first.id, ended.id].sort());
  expect(await otter.games('unfinished=true&status=over')).toMatchObject([
    { id: first.id, unfinished: true, board: 'hangman', online: false, options: first.options, unrankedBecause: null },
  ]);

  const second = await otter.next(first);
  expect(await ids('unfinished=true&kind=hangman')).toEqual([second.id]);
  expect(await ids('unfinished=false')).toEqual([first.id, ended.id].sort());
});
