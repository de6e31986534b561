import { bodyOf, refusal, useApi } from '../support/api';
import { bearer } from '../support/online';
import { solveSaying } from '../support/players';
import { inShort, timedGames } from '../support/timed-games';

const api = useApi();
const { setTime, wait, nobody, player, group, simon, endSimon, read, rows } = timedGames(api);
const SAYINGS = { kind: 'hangman', options: { wordList: 'sayings' } };
let otter;

beforeEach(async () => {
  setTime('2030-05-15T12:00:00Z');
  otter = await player('Otter');
});

async function makeChallenge(request = {}, { client } = nobody) {
  return bodyOf(await client.post('/v1/challenges', { kind: 'simon', title: 'Week 1', ...request }), 201);
}
const begin = ({ client }, { id, links }, options = {}, headers?) =>
  client.post(links.new, { challenge: id, ...options }, headers);
const attemptOf = async (who, challenge) => (await read(who, challenge.links.self)).attempt;

describe("a player's attempt", () => {
  test('is listed under the name that they have when it ends', async () => {
    const challenge = await makeChallenge();
    const game = bodyOf(await begin(otter, challenge), 201);
    bodyOf(await otter.client.patch('/v1/players/me', { name: 'Sea Otter' }));
    await endSimon(otter, game, 1);
    expect((await read(nobody, challenge.links.leaderboard)).items).toMatchObject([{ name: 'Sea Otter' }]);
  });

  test('is given back while it is under way, and afterwards there are only repeats', async () => {
    const challenge = await makeChallenge();
    expect(await attemptOf(otter, challenge)).toBeNull();
    const dealt = bodyOf(await begin(otter, challenge), 201);
    const game = await otter.client.play(dealt, { buttons: dealt.view.sequence });
    expect(bodyOf(await begin(otter, challenge), 200)).toEqual(game);
    expect(await attemptOf(otter, challenge)).toEqual({
      gameId: game.id,
      status: 'playing',
      score: null,
      rankedScore: null,
      gaveUp: false,
      unrankedBecause: null,
    });

    const ended = await endSimon(otter, game, 1, 8);
    const repeat = bodyOf(await begin(otter, challenge), 201);
    expect(repeat).toMatchObject({ unrankedBecause: 'repeat-attempt', view: dealt.view });
    expect(bodyOf(await begin(otter, challenge), 201).id).not.toBe(repeat.id);
    await endSimon(otter, repeat, 2);
    await endSimon(otter, await otter.client.next(ended), 3);

    expect(await attemptOf(otter, challenge)).toEqual({
      gameId: game.id,
      status: 'over',
      score: 1,
      rankedScore: 1,
      gaveUp: false,
      unrankedBecause: null,
    });
    expect(await rows(nobody, challenge.board)).toEqual(['1. Otter 1 in 8']);
    expect(await rows(nobody, `${challenge.board}?by=player`)).toEqual(['1. Otter 1 in 8']);
    for (const other of [nobody, await player('Otter')]) expect(await attemptOf(other, challenge)).toBeNull();
  });

  test('is theirs whatever their name', async () => {
    const challenge = await makeChallenge();
    const named = { players: [{ name: 'Otter' }] };
    const first = await simon(otter, 1, 0, { challenge: challenge.id });
    expect(bodyOf(await begin(nobody, challenge, named), 201).ranked).toBe(true);
    expect(bodyOf(await begin(await player('Otter'), challenge), 201).ranked).toBe(true);

    bodyOf(await otter.client.patch('/v1/players/me', { name: 'Stoat' }));
    const again = bodyOf(await begin(otter, challenge, { players: [{ name: 'Vole' }] }), 201);
    expect([first.ranked, again.ranked, again.players[0].name]).toEqual([true, false, 'Stoat']);
  });

  test('goes on between the rounds of a streak, until one is lost', async () => {
    const challenge = await makeChallenge(SAYINGS);
    const first = await solveSaying(otter.client, bodyOf(await begin(otter, challenge), 201));
    expect(bodyOf(await begin(otter, challenge), 200)).toMatchObject({ id: first.id, status: 'over' });
    expect(await attemptOf(otter, challenge)).toEqual({
      gameId: first.id,
      status: 'playing',
      score: 1,
      rankedScore: 1,
      gaveUp: false,
      unrankedBecause: null,
    });

    const second = await otter.client.next(first);
    expect(bodyOf(await begin(otter, challenge), 200).id).toBe(second.id);
    await otter.client.next(second);
    expect(await attemptOf(otter, challenge)).toEqual({
      gameId: second.id,
      status: 'over',
      score: 1,
      rankedScore: 1,
      gaveUp: true,
      unrankedBecause: null,
    });
    expect(bodyOf(await begin(otter, challenge), 201).unrankedBecause).toBe('repeat-attempt');
  });

  test("stays as it is when they deal the next round of somebody else's", async () => {
    const challenge = await makeChallenge(SAYINGS);
    const own = bodyOf(await begin(otter, challenge), 201);
    const herons = bodyOf(await begin(nobody, challenge, { players: [{ name: 'Heron' }] }), 201);
    await otter.client.next(await solveSaying(api, herons));
    expect(bodyOf(await begin(otter, challenge), 200).id).toBe(own.id);
  });

  test('is over once its clock has run out, though nobody has looked at the game', async () => {
    const challenge = await makeChallenge();
    const game = bodyOf(await begin(otter, challenge, { online: true, secondsPerMove: 60 }), 201);
    wait(61);
    expect(bodyOf(await begin(otter, challenge), 201).unrankedBecause).toBe('repeat-attempt');
    expect(await attemptOf(otter, challenge)).toMatchObject({ gameId: game.id, status: 'over' });
  });

  test('has no score if it is given up where fewer is better', async () => {
    const challenge = await makeChallenge({ kind: 'memory' });
    await otter.client.resign(bodyOf(await begin(otter, challenge), 201));
    expect(await attemptOf(otter, challenge)).toMatchObject({ status: 'over', score: null });
  });
});

describe("a group's challenge", () => {
  test('is for its members alone, though anyone may read its title', async () => {
    const [[club, wren], [school, vole]] = [await group({ public: true }, 'Wren'), await group({}, 'Vole')];
    const challenge = await makeChallenge({}, club);
    expect(await read(nobody, challenge.links.self)).toMatchObject({ title: 'Week 1', group: club.id, date: null });

    const named = { players: [{ name: 'Wren' }] };
    expect(refusal(await begin(nobody, challenge, named))).toBe('401 unauthorized');
    for (const who of [otter, vole, school, club]) {
      expect(refusal(await begin(who, challenge, named))).toBe('403 forbidden');
    }
    const game = bodyOf(await begin(wren, challenge), 201);
    expect((await read(wren, '/v1/groups/mine/challenges')).items).toMatchObject([{ attempt: { gameId: game.id } }]);
  });

  test("has a leaderboard that is ordered and guarded like the group's standings", async () => {
    const [club, wren, vole] = await group({}, 'Wren', 'Vole');
    const { id, board, links, ownerToken } = await makeChallenge({}, club);
    await simon(vole, 1, 5, { challenge: id });
    const { highScore } = await simon(wren, 1, 6, { challenge: id });

    for (const path of [links.leaderboard, `/v1/leaderboards/${board}`]) {
      expect((await read(wren, path)).items.map(inShort)).toEqual(['1. Vole 1 in 5', '2. Wren 1 in 6']);
      expect((await read(wren, `${path}?around=me&limit=1`)).items.map(inShort)).toEqual(['2. Wren 1 in 6']);
      expect(refusal(await api.get(path))).toBe('401 unauthorized');
      expect(refusal(await otter.client.get(`${path}?by=player`))).toBe('403 forbidden');
      expect(refusal(await api.get(`${path}?by=game`))).toBe('400 invalid-request');
    }
    bodyOf(await api.delete(`/v1/scores/${highScore.entryId}`, bearer(ownerToken)), 204);
    expect(await rows(club, board)).toEqual(['1. Vole 1 in 5']);
    expect(await rows(club, 'simon?group=mine')).toEqual([]);
  });
});

test("the owner of a challenge of no group removes a player's row, but not a member's", async () => {
  const [club, wren] = await group({}, 'Wren');
  const { id, board, ownerToken } = await makeChallenge();
  const remove = async (who) => {
    const { highScore } = await simon(who, 1, 0, { challenge: id });
    return (await api.delete(`/v1/scores/${highScore.entryId}`, bearer(ownerToken))).status;
  };
  expect([await remove(otter), await remove(wren)]).toEqual([204, 403]);
  expect([await rows(nobody, board), await rows(nobody, `${board}?by=player`)]).toEqual([[], []]);
  expect(await rows(club, `${board}?group=mine`)).toEqual(['1. Wren 1 in 0']);
});
