import { bodyOf, refusal, useApi } from '../support/api';
import { bearer, join, playOnline } from '../support/online';
import { makeGroup, makePlayer, signedIn } from '../support/people';
import { simonScoring, X_WINS } from '../support/players';
import { watch } from '../support/stream';

const api = useApi();
const CORNER = { row: 0, col: 0 };
let otter, heron;

async function playerNamed(name) {
  const player = await makePlayer(api, name);
  return Object.assign(signedIn(api, player.headers), { id: player.id, headers: player.headers });
}

const seatsOf = (game) => game.players.map(({ name, playerId }) => [name, playerId]);
const statsOf = async (player) => bodyOf(await player.get('/v1/players/me/stats')).items;
const gamesOf = async (player, query = '') => bodyOf(await player.get(`/v1/players/me/games${query}`));

async function onlineGame(options = {}) {
  return join(heron, await otter.deal('tic-tac-toe', { online: true, ...options }));
}

beforeEach(async () => {
  [otter, heron] = [await playerNamed('Otter'), await playerNamed('Heron')];
});

describe('playing as a player', () => {
  test('they take the first human seat under their own name, and the bot answers', async () => {
    const game = await otter.deal('tic-tac-toe', { players: [{ bot: 'easy' }, { name: 'Egret' }] });
    expect(seatsOf(game)).toEqual([
      [null, null],
      ['Otter', otter.id],
    ]);
    expect((await otter.play(game, game.legalMoves[0])).lastMoves.map(({ seat }) => seat)).toEqual([1, 0]);
    await otter.resign(game);
    expect(await statsOf(otter)).toMatchObject([{ kind: 'tic-tac-toe', played: 1, lost: 1 }]);
  });

  test('a game with several human seats is theirs whole, and counts in no stats', async () => {
    const game = await otter.deal('tic-tac-toe', { players: [{}, { name: 'Egret' }] });
    expect(seatsOf(game)).toEqual([
      ['Otter', otter.id],
      ['Egret', null],
    ]);
    await otter.play(game, X_WINS[0]);
    expect(refusal(await api.post(game.links.play, X_WINS[1]))).toBe('401 unauthorized');
    expect(refusal(await heron.post(game.links.resign, { seat: 1 }))).toBe('403 forbidden');
    expect((await otter.play(game, ...X_WINS.slice(1))).status).toBe('over');
    expect(await statsOf(otter)).toEqual([]);
  });

  test('the next round is theirs too, and only they are given it', async () => {
    const first = await otter.deal('simon');
    const next = await otter.next(first);
    expect(seatsOf(next)).toEqual([['Otter', otter.id]]);
    expect(refusal(await api.post(first.links.next))).toBe('401 unauthorized');
    expect(refusal(await heron.post(next.links.resign))).toBe('403 forbidden');
  });

  test("a move's Idempotency-Key lets nobody else in", async () => {
    const game = await otter.deal('tic-tac-toe');
    const key = { 'Idempotency-Key': 'one' };
    bodyOf(await otter.post(game.links.play, CORNER, key));
    expect(refusal(await heron.post(game.links.play, CORNER, key))).toBe('403 forbidden');
    expect((await otter.post(game.links.play, CORNER, key)).headers['idempotent-replayed']).toBe('true');
  });

  test("an anonymous game stays anyone's when a player moves in it", async () => {
    const game = await api.deal('tic-tac-toe');
    await otter.play(game, X_WINS[0]);
    expect((await api.play(game, X_WINS[1])).players.map(({ playerId }) => playerId)).toEqual([null, null]);
    expect((await gamesOf(otter)).items).toEqual([]);
  });

  test("the key plays for a member, in the same seat as the member's token", async () => {
    const group = await makeGroup(api);
    const member = await makePlayer(api, { name: 'Egret', externalId: '7' }, group.headers);
    const game = await api.deal('simon', {}, { ...group.headers, 'Parlour-Player': '7' });
    expect(seatsOf(game)).toEqual([['Egret', member.id]]);
    expect((await api.resign(game, {}, member.headers)).status).toBe('over');
    expect(seatsOf(await api.deal('simon', {}, group.headers))).toEqual([[null, null]]);
  });
});

describe('online', () => {
  test('the credential holds the seat, and there is no seat token', async () => {
    const dealt = await otter.deal('tic-tac-toe', { online: true });
    expect(dealt.online).toMatchObject({ seat: 0, token: null });
    expect((await join(otter, dealt)).status).toBe('waiting');
    const game = await join(heron, dealt, 'Egret');
    expect(game.online).toMatchObject({ seat: 1, token: null });
    expect(seatsOf(game)).toEqual([
      ['Otter', otter.id],
      ['Heron', heron.id],
    ]);
    expect(refusal(await heron.post(game.links.play, CORNER))).toBe('409 not-your-turn');
    expect(refusal(await heron.post(game.links.resign, { seat: 0 }))).toBe('403 forbidden');

    await playOnline(api, game, [otter.headers, heron.headers], ...X_WINS);
    expect([await statsOf(otter), await statsOf(heron)]).toMatchObject([[{ won: 1 }], [{ lost: 1 }]]);
    expect(seatsOf(await heron.next(game))).toEqual(seatsOf(game));
  });

  test('a player and the holder of a seat token can meet', async () => {
    const dealt = await api.deal('tic-tac-toe', { online: true });
    const game = await playOnline(
      api,
      await join(otter, dealt),
      [bearer(dealt.online.token), otter.headers],
      ...X_WINS,
    );
    expect(game.players).toMatchObject([
      { playerId: null, outcome: 'won' },
      { playerId: otter.id, outcome: 'lost' },
    ]);
  });

  test('any player may watch, but is not told the join code', async () => {
    const [game, egret] = [await onlineGame(), await playerNamed('Egret')];
    const streams = [await watch(api, game, egret.headers), await watch(api, game, heron.headers)];
    expect(await Promise.all(streams.map(async ({ next }) => (await next()).online))).toMatchObject([
      { seat: null, joinCode: null },
      { seat: 1, joinCode: game.online.joinCode },
    ]);
    for (const { close } of streams) close();
    expect((await egret.read(game)).online).toMatchObject({ seat: null, joinCode: null });
  });

  test('whoever leaves before the start loses the seat, and the game from their list', async () => {
    const game = await join(heron, await otter.deal('memory', { online: true, players: [{}, {}, {}] }));
    expect((await gamesOf(heron)).items).toMatchObject([{ id: game.id, status: 'waiting' }]);
    expect(seatsOf(await heron.resign(game))[1]).toEqual([null, null]);
    expect([(await gamesOf(heron)).items, await statsOf(heron)]).toEqual([[], []]);
  });
});

describe("a player's list of games", () => {
  const idsOf = ({ items }) => items.map(({ id }) => id);

  test('it is newest first, and can be filtered', async () => {
    api.time = '2030-06-01T10:00:00.000Z';
    const over = await simonScoring(otter, 2);
    api.time = '2030-06-01T10:01:00.000Z';
    const playing = await otter.deal('simon');
    api.time = '2030-06-01T10:02:00.000Z';
    const waiting = await otter.deal('tic-tac-toe', { online: true });

    const { id, kind, options, players, createdAt, links } = over;
    const outcome = players[0].outcome;
    expect((await gamesOf(otter)).items).toEqual([
      expect.objectContaining({ id: waiting.id, status: 'waiting', yourTurn: false, outcome: null, score: null }),
      expect.objectContaining({ id: playing.id, status: 'playing', yourTurn: true, outcome: null, score: 0 }),
      {
        ...{ id, kind, options, players, outcome, createdAt, links },
        status: 'over',
        unfinished: false,
        moves: 3,
        yourTurn: false,
        score: 2,
        online: false,
        board: 'simon',
        unrankedBecause: null,
        challenge: null,
      },
    ]);
    for (const game of [over, playing, waiting]) {
      expect(idsOf(await gamesOf(otter, `?status=${game.status}`))).toEqual([game.id]);
    }
    expect(idsOf(await gamesOf(otter, '?kind=simon'))).toEqual([playing.id, over.id]);
    expect(idsOf(await gamesOf(otter, '?kind=simon&status=waiting'))).toEqual([]);
  });

  test('it says whose turn it is', async () => {
    const game = await onlineGame();
    const turns = () =>
      Promise.all([otter, heron].map(async (each) => (await gamesOf(each, '?status=playing')).items[0].yourTurn));
    expect(await turns()).toEqual([true, false]);
    await otter.play(game, CORNER);
    expect(await turns()).toEqual([false, true]);
  });

  test.each([
    ['playing', []],
    ['over', [{ status: 'over', outcome: null }]],
  ])('with status=%s, a game that ran out of time unwatched counts as over', async (status, expected) => {
    await onlineGame({ secondsPerMove: 60 });
    api.time = Date.now() + 120_000;
    expect((await gamesOf(heron, `?status=${status}`)).items).toMatchObject(expected);
  });

  test('its pages hold each game once, though many are as old and more are dealt meanwhile', async () => {
    api.time = '2030-06-01T10:00:00.000Z';
    const dealt = await Promise.all(Array.from({ length: 9 }, () => otter.deal('simon')));
    let page = await gamesOf(otter, '?limit=3');
    const pages = [idsOf(page)];
    api.time = '2030-06-01T10:01:00.000Z';
    while (page.nextCursor) {
      await otter.deal('simon');
      page = await gamesOf(otter, `?limit=3&cursor=${page.nextCursor}`);
      pages.push(idsOf(page));
    }
    expect(pages).toHaveLength(3);
    expect(pages.flat().sort()).toEqual(idsOf({ items: dealt }).sort());
  });

  test.each(['status=won', 'kind=chess', 'cursor=x', 'limit=0'])('%s is refused', async (query) => {
    expect(refusal(await otter.get(`/v1/players/me/games?${query}`))).toBe('400 invalid-request');
  });
});
