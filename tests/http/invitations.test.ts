import { bodyOf, refusal, useApi } from '../support/api';
import { makePlayer, signedIn } from '../support/people';
import { X_WINS } from '../support/players';
import { TEXT } from '../support/text';
import { timedGames } from '../support/timed-games';

const api = useApi({ RATE_LIMIT: '0' });
const { setTime, wait, nobody, player, group, read } = timedGames(api);

const ask = ({ client }, players, more = { online: true }) =>
  client.post('/v1/games/tic-tac-toe/new', { players, ...more });
const invite = async (host, ...players) => bodyOf(await ask(host, players), 201);
const waitingFor = async (who) => (await read(who, '/v1/players/me/games?status=waiting')).items.map(({ id }) => id);

test('the seat is kept for the member, who finds the game among theirs and joins without a code', async () => {
  const [, otter, heron, wren] = await group({}, 'Otter', 'Heron', 'Wren');
  const game = await invite(otter, {}, { playerId: heron.id });
  expect(game).toMatchObject({ status: 'waiting', message: 'Waiting for Heron to join.' });
  expect(game.players[1]).toMatchObject({ name: 'Heron', playerId: heron.id, joined: false });
  expect(await waitingFor(heron)).toEqual([game.id]);
  expect((await heron.client.read(game)).message).toBe('You are invited to play.');
  expect((await heron.client.get(game.links.self, TEXT)).text).toContain(game.links.join);

  expect(refusal(await wren.client.post(game.links.join, { code: game.online.joinCode }))).toBe('409 game-full');
  expect((await wren.client.post(game.links.join)).status).toBe(403);
  expect(refusal(await otter.client.post(game.links.play, X_WINS[0]))).toBe('409 waiting-for-players');

  const joined = bodyOf(await heron.client.post(game.links.join));
  expect(joined).toMatchObject({ status: 'playing', online: { seat: 1 } });
  expect(bodyOf(await heron.client.post(game.links.join)).version).toBe(joined.version);
  expect(await waitingFor(heron)).toEqual([]);
});

test('resigning declines, and costs nobody a game', async () => {
  const [, otter, heron] = await group({}, 'Otter', 'Heron');
  const game = await heron.client.resign(await invite(otter, {}, { playerId: heron.id }));
  expect(game).toMatchObject({ status: 'over', players: [{ outcome: null }, { outcome: null }] });
  expect((await otter.client.read(game)).message).toBe('Heron does not want to play now, so the game is called off.');
  expect((await read(heron, '/v1/players/me/stats')).items).toEqual([]);
  expect(refusal(await heron.client.post(game.links.join))).toBe('409 game-over');
});

test("a new invitation replaces its sender's last one to the same member, and a ban calls it off", async () => {
  const [club, otter, heron, wren] = await group({}, 'Otter', 'Heron', 'Wren');
  setTime('2030-06-05T12:00:00Z');
  const games = [];
  for (const [host, guest] of [
    [otter, heron],
    [otter, wren],
    [wren, heron],
    [otter, heron],
  ]) {
    games.push(await invite(host, {}, { playerId: guest.id }));
    wait(1);
  }
  expect(await waitingFor(heron)).toEqual([games[3].id, games[2].id]);
  expect((await heron.client.read(games[0])).message).toMatch(/newer invitation/);
  expect(await waitingFor(wren)).toEqual([games[2].id, games[1].id]);
  bodyOf(await club.client.patch(`/v1/players/${otter.id}`, { banned: true }));
  expect([await waitingFor(heron), await waitingFor(wren)]).toEqual([[games[2].id], [games[2].id]]);
});

test('in a game for more, declining frees the seat', async () => {
  const [, otter, heron, wren] = await group({}, 'Otter', 'Heron', 'Wren');
  const game = await otter.client.deal('memory', {
    online: true,
    players: [{}, { playerId: heron.id }, { playerId: wren.id }],
  });
  expect(await heron.client.resign(game)).toMatchObject({ status: 'waiting', players: [{}, { playerId: null }, {}] });
  expect(await waitingFor(heron)).toEqual([]);
});

test('the key seats two members by their external ids, and holds no seat itself', async () => {
  const [club] = await group({});
  const users = ['U1', 'U2'];
  for (const externalId of users) await makePlayer(api, { name: 'Otter', externalId }, club.headers);
  let game = await invite(club, ...users.map((externalId) => ({ externalId })));
  expect(game.online).toMatchObject({ seat: null, token: null });
  const clients = users.map((id) => signedIn(api, { ...club.headers, 'Parlour-Player': id }));
  for (const client of clients) game = bodyOf(await client.post(game.links.join));
  for (const move of X_WINS) game = await clients[game.seatToMove].play(game, move);
  expect(game.players.map(({ outcome }) => outcome)).toEqual(['won', 'lost']);
});

test('only members of the same group can be invited, to an online game, once', async () => {
  const [[club, otter, heron, wren], [, stranger]] = [
    await group({}, 'Otter', 'Heron', 'Wren'),
    await group({}, 'Vole'),
  ];
  const [loner, other] = [await player('Mole'), await player('Toad')];
  bodyOf(await club.client.patch(`/v1/players/${wren.id}`, { banned: true }));
  const [own, playerId] = [{}, heron.id];
  const answers = [
    await ask(otter, [own, { playerId: stranger.id }]),
    await ask(otter, [own, { playerId: wren.id }]),
    await ask(loner, [own, { playerId: other.id }]),
    await ask(nobody, [own, { playerId }]),
    await ask(otter, [own, { externalId: 'U1' }]),
    await ask(otter, [own, { playerId }], {}),
    await ask(otter, [{ playerId }, { playerId }]),
    await ask(otter, [own, { playerId, bot: 'easy' }]),
  ];
  expect(answers.map(({ status }) => status)).toEqual([404, 404, 403, 401, 403, 422, 400, 400]);
  expect((await read(otter, '/v1/groups/mine/names')).items.map(({ name }) => name).sort()).toEqual(['Heron', 'Otter']);
});

test('deleting the invited member calls the game off', async () => {
  const [club, otter, heron] = await group({}, 'Otter', 'Heron');
  const game = await invite(otter, {}, { playerId: heron.id });
  bodyOf(await club.client.delete(`/v1/players/${heron.id}`), 204);
  const left = await otter.client.read(game);
  expect(left.status).toBe('over');
  expect(JSON.stringify(left)).not.toContain('Heron');
});
