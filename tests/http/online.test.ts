import { bodyOf, refusal, useApi, useSecondApi } from '../support/api';
import { query } from '../support/database';
import { bearer, fullGame, join, playOnline } from '../support/online';
import { DRAW, X_WINS } from '../support/players';

const api = useApi();
const other = useSecondApi(api);
const outcomes = (game) => game.players.map(({ outcome }) => outcome);
const OWN_TOKEN = 'a-token-of-my-own';

describe('taking a seat', () => {
  test('the game waits until the join code has filled it', async () => {
    const game = await api.deal('tic-tac-toe', { online: true, players: [{ name: 'Otter' }, {}] });
    const { token, joinCode } = game.online;
    expect(game).toMatchObject({ status: 'waiting', legalMoves: [], seatToMove: null, online: { seat: 0 } });
    expect(game.players.map(({ joined }) => joined)).toEqual([true, false]);
    expect(refusal(await api.post(game.links.play, DRAW[0], bearer(token)))).toBe('409 waiting-for-players');
    expect(refusal(await api.post(game.links.join, { code: 'WRONG' }))).toBe('403 forbidden');

    const joined = bodyOf(await other.post(game.links.join, { code: joinCode.toLowerCase(), name: 'Heron' }));
    expect(joined).toMatchObject({
      status: 'playing',
      version: 1,
      online: { seat: 1 },
      players: [{ name: 'Otter' }, { name: 'Heron' }],
    });
    expect(refusal(await api.post(game.links.join, { code: joinCode }))).toBe('409 game-full');
  });

  test('the token is shown once and stored hashed, and the code only to players', async () => {
    const game = await api.deal('tic-tac-toe', { online: true });
    const { token, joinCode } = game.online;
    expect((await api.read(game)).online).toMatchObject({ seat: null, token: null, joinCode: null });
    expect((await api.read(game, bearer(token))).online).toMatchObject({ seat: 0, token: null, joinCode });
    expect(refusal(await api.get(game.links.self, bearer('unknown')))).toBe('401 unauthorized');
    const stored = JSON.stringify(await query(api.environment.DATABASE_URL, 'SELECT data FROM "Game"'));
    expect([stored.includes(game.id), stored.includes(token)]).toEqual([true, false]);
  });

  test("a client's own token makes a join safe to repeat", async () => {
    const game = await api.deal('memory', { online: true, players: [{}, {}, {}] });
    const joins = await Promise.all([api, other, api].map((server) => join(server, game, 'A', bearer(OWN_TOKEN))));
    for (const joined of joins) expect(joined).toMatchObject({ version: 1, online: { seat: 1, token: OWN_TOKEN } });
    expect(refusal(await api.post(game.links.join, { code: game.online.joinCode }, bearer('short')))).toBe(
      '400 invalid-request',
    );
  });

  test('racing players each get a seat of their own, or none', async () => {
    const game = await api.deal('memory', { online: true, players: [{}, {}, {}] });
    const answers = await Promise.all(
      [api, other, api, other].map((server) => server.post(game.links.join, { code: game.online.joinCode })),
    );
    expect(answers.map(({ body }) => body.online?.seat ?? body.code).sort()).toEqual([1, 2, 'game-full', 'game-full']);
  });

  test('a seat left before the start is filled again, unless the creator leaves', async () => {
    const game = await api.deal('memory', { online: true, players: [{}, {}, {}] });
    const leaver = bearer((await join(api, game, 'Leaver')).online.token);
    expect((await api.resign(game, {}, leaver)).players[1]).toMatchObject({ name: null, joined: false, outcome: null });
    expect(refusal(await api.post(game.links.resign, {}, leaver))).toBe('401 unauthorized');
    expect((await join(api, game)).online.seat).toBe(1);

    const off = await api.resign(game, {}, bearer(game.online.token));
    expect([off.status, ...outcomes(off)]).toEqual(['over', null, null, null]);
    expect(refusal(await api.post(game.links.join, { code: game.online.joinCode }))).toBe('409 game-over');
  });

  test('a plain game has no seats, no clock and no use for a token', async () => {
    const game = await api.deal('tic-tac-toe', {}, bearer('x'));
    expect(bodyOf(await api.post(game.links.play, DRAW[0], bearer('x'))).online).toBeNull();
    expect(refusal(await api.post(game.links.join, { code: 'X' }))).toBe('409 game-full');
    expect(refusal(await api.post('/v1/games/tic-tac-toe/new', { secondsPerMove: 5 }))).toBe('422 invalid-setup');
  });
});

describe('playing', () => {
  test('every change needs a token, and each seat acts only for itself', async () => {
    const { game, seats } = await fullGame(api, 'tic-tac-toe');
    for (const headers of [{}, bearer('unknown')]) {
      for (const [link, body] of [['play', DRAW[0]], ['resign'], ['next']]) {
        expect(refusal(await api.post(game.links[link], body, headers))).toBe('401 unauthorized');
      }
      expect(refusal(await api.put(game.links.score, { name: 'A' }, headers))).toBe('401 unauthorized');
    }
    expect(refusal(await api.post(game.links.play, DRAW[0], seats[1]))).toBe('409 not-your-turn');
    expect(refusal(await api.post(game.links.resign, { seat: 0 }, seats[1]))).toBe('403 forbidden');
    expect(refusal(await api.post(game.links.next, undefined, seats[1]))).toBe('409 game-not-over');
    expect(outcomes(await api.resign(game, undefined, seats[1]))).toEqual(['won', 'lost']);
  });

  test('each seat has idempotency keys of its own', async () => {
    const { game, seats } = await fullGame(api, 'tic-tac-toe');
    const send = async (seat) =>
      bodyOf(await api.post(game.links.play, DRAW[seat], { ...seats[seat], 'Idempotency-Key': '1' }));
    const [first, second, again] = [await send(0), await send(1), await send(0)];
    expect([second.version, again.version, again.lastMoves]).toEqual([3, 3, first.lastMoves]);
  });

  test('tokens hold through a rematch', async () => {
    const { game, seats } = await fullGame(api, 'tic-tac-toe');
    const over = await playOnline(api, game, seats, ...X_WINS);
    const rematch = await other.next(over, seats[1]);
    expect(rematch).toMatchObject({ status: 'playing', seatToMove: 1, online: { seat: 1, token: null } });
    expect(bodyOf(await api.post(over.links.next, undefined, seats[0]))).toMatchObject({
      id: rematch.id,
      online: { seat: 0 },
    });
    expect(outcomes(await playOnline(api, rematch, seats, ...X_WINS))).toEqual(['lost', 'won']);
  });
});

describe('the clock', () => {
  const at = (seconds) => new Date(Date.UTC(2030, 0, 1, 0, 0, seconds)).toISOString();

  test('starts when the last seat fills, and again with each move', async () => {
    api.time = at(0);
    const waiting = await api.deal('tic-tac-toe', { online: true, secondsPerMove: 10 });
    expect(waiting.online.deadline).toBeNull();
    api.time = at(100);
    expect((await join(api, waiting)).online.deadline).toBe(at(110));
    api.time = at(110);
    expect(bodyOf(await api.post(waiting.links.play, DRAW[0], bearer(waiting.online.token))).online.deadline).toBe(
      at(120),
    );
  });

  test('runs out with the deadline as its time', async () => {
    api.time = at(0);
    const { game, seats } = await fullGame(api, 'tic-tac-toe', { secondsPerMove: 10 });
    await playOnline(api, game, seats, DRAW[0], DRAW[1]);
    api.time = at(50);
    expect(refusal(await api.post(game.links.play, DRAW[2], seats[0]))).toBe('409 game-over');
    const over = await api.read(game);
    expect(over).toMatchObject({ version: 4, updatedAt: at(10), online: { deadline: null } });
    expect(outcomes(over)).toEqual(['lost', 'won']);
  });

  test('takes the vanished seats one after another', async () => {
    api.time = at(0);
    const options = { secondsPerMove: 10, pairs: 32, players: [{}, {}, {}, {}] };
    const { game: dealt, seats } = await fullGame(api, 'memory', options);
    let game = dealt;
    while (game.lastMoves[0]?.seat !== 3 || game.seatToMove !== 0) {
      game = await playOnline(api, game, seats, game.legalMoves[0]);
    }
    api.time = at(25);
    expect(await api.read(game)).toMatchObject({ status: 'playing', seatToMove: 2, online: { deadline: at(30) } });
    api.time = at(31);
    expect(outcomes(await api.read(game))).toEqual(['lost', 'lost', 'lost', 'won']);
  });
});
