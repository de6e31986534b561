import { bodyOf, refusal, useApi } from '../support/api';
import { timedGames } from '../support/timed-games';

const api = useApi();
const { setTime, wait, nobody, player, group, simon, saying, board, rows, read, stats } = timedGames(api);

// Each test has a day of its own, and so empty boards for that day.
let day = 0;
beforeEach(() => setTime(`2030-05-${10 + day++}T12:00:00Z`));
const listed = (kind) => rows(nobody, `${kind}?period=day`);
const standing = (kind) => rows(nobody, `${kind}?period=day&by=player`);
const enter = ({ client }, game, body = {}) => client.put(game.links.score, body);

describe("a player's own game", () => {
  test('is in their standings at once, and on the list only when they enter it', async () => {
    const otter = await player('Otter');
    const game = await simon(otter, 2, 9);
    expect([await listed('simon'), await standing('simon')]).toEqual([[], ['1. Otter 2 in 9']]);

    const entered = bodyOf(await enter(otter, game));
    expect(bodyOf(await otter.client.put(game.links.score))).toEqual(entered);
    expect((await board(nobody, 'simon?period=day')).items).toMatchObject([
      { id: game.highScore.entryId, name: 'Otter', playerId: otter.id, seconds: 9 },
    ]);
    expect(await standing('simon')).toEqual(['1. Otter 2 in 9']);
    expect(await stats(otter)).toMatchObject([{ played: 1 }]);
  });

  test('may be listed under another name, once', async () => {
    const otter = await player('Otter');
    const game = await otter.client.claim(await simon(otter, 1), 'Champion');
    expect(refusal(await enter(otter, game, { name: 'Again' }))).toBe('409 already-claimed');
    expect([await listed('simon'), await standing('simon')]).toEqual([['1. Champion 1 in 0'], ['1. Otter 1 in 0']]);
  });

  test('is safe to enter again without a name, whatever they were called then', async () => {
    const otter = await player('Otter');
    const { version, ...game } = await otter.client.claim(await simon(otter, 1));
    bodyOf(await otter.client.patch('/v1/players/me', { name: 'Stoat' }));
    expect((await otter.client.claim(game)).version).toBe(version);
    expect(await listed('simon')).toHaveLength(1);
  });

  test('cannot be entered by anyone else', async () => {
    const game = await simon(await player('Otter'), 1);
    expect(refusal(await enter(nobody, game, { name: 'Heron' }))).toBe('401 unauthorized');
    expect(refusal(await enter(await player('Heron'), game))).toBe('403 forbidden');
  });
});

describe('an anonymous game', () => {
  test('becomes the game of the player who enters it, and counts once', async () => {
    const otter = await player('Otter');
    const game = await simon(nobody, 2, 4);
    wait(60);
    const credited = await otter.client.claim(game);
    expect(credited).toMatchObject({ players: [{ playerId: otter.id }], highScore: { personalBest: true } });
    expect(await otter.client.claim(game)).toEqual(credited);

    expect([await listed('simon'), await standing('simon')]).toEqual([['1. Otter 2 in 4'], ['1. Otter 2 in 4']]);
    expect(await stats(otter)).toMatchObject([{ kind: 'simon', played: 1, boards: [{ best: 2, seconds: 4 }] }]);
    expect((await read(otter, '/v1/players/me/games')).items).toMatchObject([{ id: game.id, status: 'over' }]);
    expect(refusal(await enter(await player('Heron'), game))).toBe('403 forbidden');
  });

  test('counts for the day on which it ended', async () => {
    const [club, otter] = await group({}, 'Otter');
    const old = await simon(nobody, 3);
    wait(13 * 3600);
    await simon(otter, 1);
    await otter.client.claim(old);
    expect(await rows(club, 'simon?group=mine')).toEqual(['1. Otter 3 in 0']);
    expect(await rows(club, 'simon?group=mine&period=day')).toEqual(['1. Otter 1 in 0']);
  });

  test("is not credited if it is entered, a challenge's, unranked or unfinished", async () => {
    const [[, heron], otter] = [await group({}, 'Heron'), await player('Otter')];
    const { id } = bodyOf(await api.post('/v1/challenges', { kind: 'simon', title: 'Week 1' }), 201);
    const cases = [
      [await api.claim(await simon(nobody, 1), 'Otter'), '409 already-claimed'],
      [await simon(nobody, 1, 0, { challenge: id, players: [{ name: 'Otter' }] }), '409 already-claimed'],
      [await simon(nobody, 1, 0, { challenge: id, players: [{ name: 'Otter' }] }), '409 not-ranked'],
      [await simon(nobody, 1, 0, { seed: 'known' }), '409 not-ranked'],
      [await api.deal('simon'), '409 game-not-over'],
    ];
    for (const who of [otter, heron]) {
      for (const [game, expected] of cases) {
        expect(refusal(await enter(who, game))).toBe(expected);
        expect((await api.read(game)).players[0].playerId).toBeNull();
      }
      expect(await stats(who)).toEqual([]);
    }
  });

  test('needs a name from anyone but a player', async () => {
    const [club] = await group({});
    const game = await simon(nobody, 1);
    for (const who of [nobody, club]) expect(refusal(await enter(who, game))).toBe('400 invalid-request');
  });

  test('goes to one of several who enter it at once', async () => {
    const [[, heron], otter] = [await group({}, 'Heron'), await player('Otter')];
    const game = await simon(nobody, 1);
    const answers = await Promise.all([heron, otter].map((who) => enter(who, game)));
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 403]);
    expect([...(await stats(heron)), ...(await stats(otter))]).toHaveLength(1);
  });
});

describe('a member', () => {
  test('writes nothing to the lists, whatever they enter', async () => {
    const [club, otter] = await group({ public: true }, 'Otter');
    const { id, board } = bodyOf(await api.post('/v1/challenges', { kind: 'simon', title: 'Open' }), 201);
    const games = [
      await simon(otter, 1),
      await simon(nobody, 2),
      await simon(otter, 3, 0, { challenge: id, players: [{ name: 'Stoat' }] }),
      await saying(otter, await saying(otter)),
    ];
    for (const game of games) await otter.client.claim(game, 'Stoat');

    for (const name of ['simon', 'hangman', board]) {
      expect([await listed(name), await standing(name)]).toEqual([[], []]);
    }
    expect(await rows(club, 'simon?group=mine')).toEqual(['1. Otter 2 in 0']);
    expect(await rows(club, 'hangman?group=mine')).toEqual(['1. Otter 2 in 0']);
    expect(await rows(club, `${board}?group=mine`)).toEqual(['1. Otter 3 in 0']);
  });
});

describe('an anonymous streak', () => {
  async function twoRounds() {
    const first = await saying(nobody, null, 3);
    return [first, await saying(nobody, first, 4)];
  }

  test('is credited whole from any round, and grows', async () => {
    const otter = await player('Otter');
    const [first, second] = await twoRounds();
    await otter.client.claim(first);
    expect(await standing('hangman')).toEqual(['1. Otter 2 in 7']);
    await saying(nobody, second, 5);
    expect([await listed('hangman'), await standing('hangman')]).toEqual([['1. Otter 3 in 12'], ['1. Otter 3 in 12']]);
  });

  test('belongs to the first who enters one of its rounds', async () => {
    const [[, heron], otter, wren] = [await group({}, 'Heron'), await player('Otter'), await player('Wren')];
    for (const owner of [nobody, otter, heron]) {
      const [first, second] = await twoRounds();
      await owner.client.claim(second, 'Vole');
      for (const other of [nobody, wren, heron].filter((each) => each !== owner)) {
        expect(refusal(await enter(other, first, { name: 'Vole' }))).toBe('409 already-claimed');
      }
    }
    expect(await stats(wren)).toEqual([]);
  });

  test('has one owner when its rounds are entered at once', async () => {
    const [[, heron], otter] = [await group({}, 'Heron'), await player('Otter')];
    for (const rivals of [
      [heron, nobody],
      [nobody, heron],
      [otter, heron],
      [nobody, otter],
    ]) {
      const rounds = await twoRounds();
      const answers = await Promise.all(rivals.map((who, index) => enter(who, rounds[index], { name: 'Vole' })));
      expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
    }
  });

  test('stops asking for a name once a member has been credited with it', async () => {
    const [, heron] = await group({}, 'Heron');
    const [first, second] = await twoRounds();
    expect(second.highScore.ranks.day).toBe(1);
    await heron.client.claim(first);
    expect((await api.read(second)).highScore).toMatchObject({ rank: null, qualifies: false, entryId: null });
  });
});
