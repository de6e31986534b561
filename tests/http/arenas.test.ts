import { bodyOf, refusal, useApi, useSecondApi } from '../support/api';
import { DRAW, X_WINS } from '../support/players';
import { eventually } from '../support/stream';
import { TEXT } from '../support/text';
import { timedGames } from '../support/timed-games';

const api = useApi({ RATE_LIMIT: '0' });
const second = useSecondApi(api);
const { setTime, wait, nobody, player, group, read, board } = timedGames(api);

const inSeconds = (seconds) => new Date(api.time + seconds * 1000).toISOString();
const make = ({ client }, more) => client.post('/v1/challenges', { kind: 'tic-tac-toe', title: 'Friday', ...more });

async function arena(options = {}, names = ['Otter', 'Heron', 'Wren', 'Vole']) {
  setTime('2030-06-05T12:00:00Z');
  const [club, ...members] = await group({}, ...names);
  const made = bodyOf(await make(club, { closesAt: inSeconds(600), options }), 201);
  const ask = async ({ headers }, server = api) =>
    (await server.post(made.links.new, { challenge: made.id }, headers)).body;
  const moverIn = ({ players, seatToMove }) => members.find(({ id }) => id === players[seatToMove].playerId);
  async function play(game, moves) {
    for (const move of moves) game = await moverIn(game).client.play(game, move);
    return game;
  }
  const meet = async (one, other) => (await ask(one)) && ask(other);
  const points = async () =>
    (await board(club, made.board)).items.map(({ rank, name, score }) => `${rank}. ${name} ${score}`);
  return { club, members, made, ask, meet, play, moverIn, points };
}

test('it pairs those who ask, and adds up 2 points for a win and 1 for a draw', async () => {
  const { club, members, made, ask, meet, play, moverIn, points } = await arena();
  const [otter, heron, wren] = members;
  expect(made).toMatchObject({ arena: { secondsPerMove: 30, rated: false }, live: false });
  const waiting = await ask(otter);
  expect(waiting).toMatchObject({
    status: 'waiting',
    challenge: made.id,
    online: { secondsPerMove: 30, rated: false },
  });
  const game = await ask(heron);
  expect([game.id, game.status, (await ask(otter)).id]).toEqual([waiting.id, 'playing', game.id]);
  const [winner, loser] = moverIn(game) === otter ? [otter, heron] : [heron, otter];
  await play(game, X_WINS);
  await play(await meet(winner, wren), DRAW);

  expect(await points()).toEqual([`1. ${winner.name} 3`, '2. Wren 1', `3. ${loser.name} 0`]);
  expect((await read(winner, made.links.self)).attempt).toMatchObject({ status: 'over', score: 3, rankedScore: 3 });
  expect((await read(club, made.links.attempts)).items.map(({ score }) => score).sort()).toEqual([0, 1, 3]);
});

test('two who have just met wait for anyone else', async () => {
  const { members, ask, meet, play } = await arena();
  const [otter, heron, wren, vole] = members;
  await play(await meet(otter, heron), DRAW);
  const apart = [await ask(otter), await ask(heron)];
  expect(apart.map(({ status }) => status)).toEqual(['waiting', 'waiting']);
  expect((await ask(heron)).id).toBe(apart[1].id);
  const joined = [await ask(wren), await ask(vole)];
  expect(joined.map(({ id }) => id).sort()).toEqual(apart.map(({ id }) => id).sort());
});

test('after 5 s with nobody else they are paired again, without asking', async () => {
  const { members, ask, meet, play } = await arena();
  const [otter, heron] = members;
  await play(await meet(otter, heron), DRAW);
  const first = await ask(otter);
  wait(4.9);
  const own = await ask(heron);
  expect(own.status).toBe('waiting');
  wait(0.1);
  await eventually(async () => (await heron.client.read(own)).nextGameId === first.id);
  expect(await ask(heron)).toMatchObject({ id: first.id, status: 'playing' });
});

test('a game that is called off, or ends after the close, gives no points', async () => {
  const { members, made, ask, meet, play, points } = await arena({ secondsPerMove: 400 });
  const [otter, heron, wren] = members;
  await otter.client.resign(await meet(otter, heron));
  wait(300);
  const [late, waiting] = [await meet(otter, heron), await ask(wren)];
  wait(301);
  expect((await play(late, X_WINS)).players.map(({ outcome }) => outcome).sort()).toEqual(['lost', 'won']);
  expect(await points()).toEqual([]);
  expect((await wren.client.read(waiting)).status).toBe('over');
  expect(refusal(await otter.client.post(made.links.new, { challenge: made.id }))).toBe('409 not-open');
});

test('resigning once the opponent has moved is a loss, so nobody can pick their games', async () => {
  const { members, meet, play, moverIn, points } = await arena();
  const game = await play(await meet(members[0], members[1]), X_WINS.slice(0, 1));
  await moverIn(game).client.resign(game);
  expect((await points()).map((row) => row.match(/\d+$/)[0])).toEqual(['2', '0']);
});

test('someone who has walked away loses on time, and is not paired again', async () => {
  const { members, ask, meet, play, moverIn, points } = await arena();
  const [otter, heron, wren, vole] = members;
  const game = await play(await meet(otter, heron), X_WINS.slice(0, 2));
  await ask(wren);
  wait(31);
  await eventually(async () => (await points()).length === 2);
  expect((await points())[1]).toBe(`2. ${moverIn(game).name} 0`);
  expect((await ask(vole)).status).toBe('waiting');
});

test('on two servers at once, everyone gets one game', async () => {
  const names = Array.from({ length: 20 }, (_, index) => `Otter ${index + 10}`);
  const { members, ask } = await arena({}, names);
  second.time = api.time;
  const given = await Promise.all(members.map((member) => Promise.all([ask(member), ask(member, second)])));
  expect(given.filter(([one, other]) => one.id !== other.id)).toEqual([]);
  await eventually(
    async () => new Set(await Promise.all(members.map(async (member) => (await ask(member)).id))).size === 10,
  );
  second.time = null;
});

test('it is apart from plain matches, may be rated, and has no rematch or hint', async () => {
  const { members, made, ask, play, moverIn } = await arena({ rated: true });
  const [otter, heron] = members;
  const match = await otter.client.deal('tic-tac-toe', { match: true });
  expect((await ask(otter)).id).not.toBe(match.id);
  const game = await ask(heron);
  expect(refusal(await moverIn(game).client.post(game.links.hint))).toBe('403 forbidden');
  const ended = await play(game, X_WINS);
  expect(ended.players.map(({ ratingChange }) => Math.sign(ratingChange)).sort()).toEqual([-1, 1]);
  expect(refusal(await otter.client.post(ended.links.next))).toBe('403 forbidden');
  expect((await otter.client.get(ended.links.self, TEXT)).text).toContain(`-d challenge=${made.id}`);
});

test('it needs a close, and players', async () => {
  setTime('2030-06-05T12:00:00Z');
  expect(refusal(await make(nobody))).toBe('422 invalid-setup');
  const { id, links, ownerToken } = bodyOf(await make(nobody, { closesAt: inSeconds(60) }), 201);
  const [[, member], loner] = [await group({}, 'Otter'), await player('Heron')];
  const answers = [
    await api.post(links.new, { challenge: id, name: 'Wren' }),
    await member.client.post(links.new, { challenge: id }),
    await loner.client.post(links.new, { challenge: id, online: true }),
    await api.get(`${links.self}/answer-key`, { Authorization: `Bearer ${ownerToken}` }),
    await loner.client.post(links.new, { challenge: id }),
  ];
  expect(answers.map(({ status }) => status)).toEqual([401, 403, 422, 422, 201]);
});

test('deleting it, or one of its players, leaves the games and the board in order', async () => {
  const { club, members, made, meet, play, points } = await arena();
  const [otter, heron, wren] = members;
  await play(await meet(otter, heron), X_WINS.slice(0, 2));
  bodyOf(await club.client.delete(`/v1/players/${heron.id}`), 204);
  expect(await points()).toEqual(['1. Otter 2']);
  const game = await meet(otter, wren);
  bodyOf(await club.client.delete(made.links.self), 204);
  expect((await play(game, DRAW)).status).toBe('over');
});
