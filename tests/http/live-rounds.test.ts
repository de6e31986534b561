import { bodyOf, refusal, useApi, useSecondApi } from '../support/api';
import { solveSaying } from '../support/players';
import { eventually, follow } from '../support/stream';
import { TEXT } from '../support/text';
import { timedGames } from '../support/timed-games';

const api = useApi({ RATE_LIMIT: '0' });
const second = useSecondApi(api);
const { setTime, wait, nobody, group, simon, read, rows } = timedGames(api);

const inSeconds = (seconds) => new Date(api.time + seconds * 1000).toISOString();
const make = ({ client }, more) => client.post('/v1/challenges', { kind: 'simon', title: 'Friday', ...more });

/** It opens in a minute, for five. */
async function round(kind = 'simon', options = {}) {
  setTime('2030-06-05T12:00:00Z');
  const [club, otter, heron] = await group({}, 'Otter', 'Heron');
  const times = { opensAt: inSeconds(60), closesAt: inSeconds(360) };
  const made = bodyOf(await make(club, { kind, options, live: true, ...times }), 201);
  return {
    ...{ club, otter, heron, made },
    enter: ({ client }) => client.deal(kind, { challenge: made.id }),
    change: (times) => club.client.patch(made.links.self, times),
    board: () => rows(club, made.board),
  };
}

async function scoring({ client }, game, score) {
  while (game.score < score) game = await client.play(game, { buttons: game.view.sequence });
  return game;
}

test('before it opens, `new` says how long to wait, and a PATCH starts it', async () => {
  const { otter, made, enter, change } = await round();
  expect(made).toMatchObject({ live: true, arena: null, opensAt: inSeconds(60) });
  const early = await otter.client.post(made.links.new, { challenge: made.id });
  expect([refusal(early), early.headers['retry-after']]).toEqual(['409 not-open', '60']);
  expect((await otter.client.get(made.links.self, TEXT)).text).toMatch(/live round[^]*It opens at\s2030/);
  bodyOf(await change({ opensAt: inSeconds(0) }));
  expect(await enter(otter)).toMatchObject({ ranked: true, closesAt: made.closesAt });
});

test('the close ends every game though nobody looks, and ranks the score so far', async () => {
  const { club, otter, heron, made, enter, board } = await round();
  wait(60);
  const game = await scoring(otter, await enter(otter), 3);
  wait(100);
  await scoring(heron, await enter(heron), 2);
  wait(1000);
  await eventually(async () => (await read(otter, made.links.self)).attempt.status === 'over');
  expect(await board()).toEqual(['1. Otter 3 in 0', '2. Heron 2 in 0']);
  const ended = await otter.client.read(game);
  expect(ended).toMatchObject({ status: 'over', ranked: true, updatedAt: made.closesAt, timeUp: true });
  expect(ended.message).toMatch(/^Time is up!/);
  expect((await read(club, made.links.attempts)).items).toMatchObject(Array(2).fill({ gaveUp: false, timeUp: true }));

  for (const practice of [await enter(otter), await otter.client.next(ended)]) {
    expect(await otter.client.read(practice)).toMatchObject({ status: 'playing', ranked: false, closesAt: null });
  }
});

test('where fewer is better, an unfinished game has no place', async () => {
  const { otter, enter, board } = await round('sliding-puzzle');
  wait(60);
  const game = await enter(otter);
  await otter.client.play(game, game.legalMoves[0]);
  wait(301);
  expect(await otter.client.read(game)).toMatchObject({ status: 'over', score: null });
  expect(await board()).toEqual([]);
});

test('games follow a close that is put back, and end at once when it is closed with any past time', async () => {
  const { otter, made, enter, change, board } = await round();
  wait(60);
  const game = await scoring(otter, await enter(otter), 1);
  bodyOf(await change({ closesAt: inSeconds(900) }));
  wait(600);
  await scoring(otter, await otter.client.read(game), 2);
  wait(11);
  expect(bodyOf(await change({ closesAt: '2000-01-01T00:00:00Z' })).closed).toBe(true);
  await eventually(async () => (await read(otter, made.links.self)).attempt.status === 'over');
  expect(await board()).toEqual(['1. Otter 2 in 600']);
});

test('it ends a streak of words, also between two of them', async () => {
  const { club, otter, heron, made, enter, board } = await round('hangman', { wordList: 'sayings', rounds: 5 });
  wait(60);
  const paused = await solveSaying(otter.client, await enter(otter));
  const first = await enter(heron);
  wait(5);
  const second = await heron.client.next(await solveSaying(heron.client, first));
  wait(301);
  const attempts = () => Promise.all([otter, heron].map(async (who) => (await read(who, made.links.self)).attempt));
  await eventually(async () => (await attempts()).every(({ status }) => status === 'over'));
  expect(await board()).toEqual(['1. Otter 1 in 0', '2. Heron 1 in 5']);
  expect((await heron.client.get(second.links.self, TEXT)).text).not.toMatch(/Next word|to go/);
  expect((await read(otter, '/v1/players/me/games?unfinished=true')).items).toEqual([]);
  expect(await otter.client.next(paused)).toMatchObject({ ranked: false, score: 0 });
  expect((await read(club, '/v1/groups/mine/events')).items.filter(({ game }) => game)).toHaveLength(3);
});

test('a round whose server was down at the close ends as of the close', async () => {
  const { otter, made, enter } = await round();
  wait(60);
  const game = await scoring(otter, await enter(otter), 2);
  await api.stop();
  wait(3600);
  await api.start();
  await eventually(async () => (await read(otter, made.links.self)).attempt.status === 'over');
  expect(await otter.client.read(game)).toMatchObject({ score: 2, ranked: true, updatedAt: made.closesAt });
});

test('a tie goes to whoever was quicker to the score, and not to one who came late or gave up', async () => {
  const { otter, heron, made, enter, board } = await round();
  wait(60);
  const early = await enter(otter);
  wait(2);
  await scoring(otter, early, 1);
  wait(200);
  const late = await enter(heron);
  wait(4);
  await heron.client.resign(await scoring(heron, late, 1));
  wait(200);
  await eventually(async () => (await read(otter, made.links.self)).attempt.status === 'over');
  expect(await board()).toEqual(['1. Otter 1 in 2', '2. Heron 1 in 4']);
});

describe('while a word search is played, its board', () => {
  async function searching() {
    const setting = await round('word-search', {
      grid: ['otter', 'heron', 'stoat'],
      words: ['otter', 'heron', 'stoat'],
    });
    wait(60);
    const game = await setting.enter(setting.otter);
    const guess = (word) => setting.otter.client.play(game, { word });
    return { ...setting, game, guess };
  }

  test('follows the score up, down, off and back', async () => {
    const { guess, board } = await searching();
    const seen = [];
    for (const word of ['otter', 'zzzz', 'heron', 'stoat']) seen.push(await guess(word).then(board));
    expect(seen).toEqual([['1. Otter 1 in 0'], [], ['1. Otter 1 in 0'], ['1. Otter 2 in 0']]);
  });

  test('drops someone who takes a hint', async () => {
    const { otter, game, guess, board } = await searching();
    await guess('otter');
    bodyOf(await otter.client.post(game.links.hint));
    expect(await board()).toEqual([]);
    await guess('heron');
    expect(await board()).toEqual([]);
  });

  test('does not take back a row that the teacher has removed', async () => {
    const { club, made, guess, board } = await searching();
    await guess('otter');
    const [{ id }] = (await read(club, made.links.leaderboard)).items;
    bodyOf(await club.client.delete(`/v1/scores/${id}`), 204);
    for (const word of ['zzzz', 'heron', 'stoat']) await guess(word);
    expect(await board()).toEqual([]);
  });
});

test('its times must be both there, and in order', async () => {
  const { club, change } = await round();
  const answers = [
    await make(club, { live: true, closesAt: inSeconds(60) }),
    await make(club, { opensAt: inSeconds(60), closesAt: inSeconds(60) }),
    await change({ closesAt: null }),
    await change({ opensAt: inSeconds(400) }),
  ];
  expect(answers.map(refusal)).toEqual(Array(4).fill('422 invalid-setup'));
  expect(refusal(await change({ opensAt: 'soon' }))).toBe('400 invalid-request');
});

describe("a challenge's stream", () => {
  const listen = (server, { links }, who) => follow(server, links.events, 'ChallengeEvent', who.headers);
  async function until(stream, holds) {
    for (;;) {
      const event = await stream.next();
      if (!event || holds(event.data)) return event && event.data;
    }
  }

  test('shows each their own attempt, the board and the counts, whichever server they play on', async () => {
    const { club, otter, heron, made, enter } = await round();
    wait(60);
    second.time = api.time;
    const [own, teachers] = [await listen(second, made, otter), await listen(second, made, club)];
    expect(await own.next()).toMatchObject({ name: 'challenge', data: { playing: 0, finished: 0 } });
    await enter(heron);
    await simon(otter, 2, 0, { challenge: made.id });
    expect(await until(own, ({ finished }) => finished === 1)).toMatchObject({
      challenge: { id: made.id, attempt: { rankedScore: 2 } },
      leaderboard: { items: [{ name: 'Otter', score: 2 }] },
      playing: 1,
    });
    expect((await until(teachers, ({ finished }) => finished === 1)).challenge.attempt).toBeNull();
    for (const stream of [own, teachers]) stream.close();
  });

  test('counts those who play under a name, and sends many changes as one', async () => {
    const made = bodyOf(await make(nobody), 201);
    const stream = await listen(api, made, nobody);
    const times = [(await stream.next()).data.now];
    for (const name of ['Otter', 'Heron', 'Wren']) await api.deal('simon', { challenge: made.id, name });
    await until(stream, ({ playing, now }) => times.push(now) && playing === 3);
    stream.close();
    const gaps = times.slice(1).map((time, index) => Date.parse(time) - Date.parse(times[index]));
    expect(Math.min(...gaps)).toBeGreaterThanOrEqual(990);
  });

  test('ends for a member who is banned, for a stranger when the group goes private, and with the challenge', async () => {
    const { club, otter, made } = await round();
    bodyOf(await club.client.patch('/v1/groups/mine', { public: true }));
    const streams = await Promise.all([otter, nobody, club].map((who) => listen(second, made, who)));
    await Promise.all(streams.map((stream) => stream.next()));
    bodyOf(await club.client.patch(`/v1/players/${otter.id}`, { banned: true }));
    bodyOf(await club.client.patch('/v1/groups/mine', { public: false }));
    expect(await Promise.all(streams.slice(0, 2).map((stream) => until(stream, () => false)))).toEqual([null, null]);
    bodyOf(await club.client.delete(made.links.self), 204);
    expect(await until(streams[2], () => false)).toBeNull();
  });
});
