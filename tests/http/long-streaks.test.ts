import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { GameStore } from '../../src/store/games';
import { Api, bodyOf, useApi } from '../support/api';
import { createDatabase, PROVIDER, query } from '../support/database';
import { solveSaying } from '../support/players';
import { timedGames } from '../support/timed-games';

/** Enters a game, and gives its entry's score and the number of games that were read for it. */
async function enter(api, game) {
  const read = jest.spyOn(GameStore.prototype, 'read');
  const { entryId } = (await api.claim(game, 'Otter')).highScore;
  const reads = read.mock.calls.length;
  read.mockRestore();
  const { items } = bodyOf(await api.get(`/v1/leaderboards/hangman?around=${entryId}`));
  return { score: items.find(({ id }) => id === entryId).score, reads };
}

describe('entering a streak from its first round', () => {
  const api = useApi();
  const { nobody, group, saying } = timedGames(api);

  async function streakOf(length) {
    const rounds = [];
    while (rounds.length < length) rounds.push(await saying(nobody, rounds.at(-1)));
    return rounds;
  }

  test('reads as many games, however long the streak is', async () => {
    const short = await enter(api, (await streakOf(2))[0]);
    const long = await enter(api, (await streakOf(12))[0]);
    expect(short.score).toBe(2);
    expect(long).toEqual({ score: 12, reads: short.reads });
  });

  test('leaves out the rounds from a hint on', async () => {
    const rounds = await streakOf(2);
    const hinted = await api.next(rounds[1]);
    bodyOf(await api.post(hinted.links.hint));
    await saying(nobody, await solveSaying(api, await api.read(hinted)));
    expect((await enter(api, rounds[0])).score).toBe(2);
  });

  test('leaves out the streak that follows it', async () => {
    const rounds = await streakOf(2);
    let later = await api.resign(await api.next(rounds[1]));
    for (let round = 0; round < 3; round++) later = await saying(nobody, later);
    expect((await enter(api, rounds[0])).score).toBe(2);
  });

  test.each([
    ['the last', 2, 2],
    ['one in the middle', 1, 3],
  ])('goes as far as the rounds that are left, once a member who entered %s is deleted', async (_, taken, score) => {
    const [[club, heron], rounds] = [await group({}, 'Heron'), await streakOf(3)];
    await heron.client.claim(rounds[taken]);
    bodyOf(await club.client.delete(`/v1/players/${heron.id}`), 204);
    expect((await enter(api, rounds[0])).score).toBe(score);
  });

  test('leaves out the rounds that a deleted member went on to play', async () => {
    const [[club, heron], rounds] = [await group({}, 'Heron'), await streakOf(4)];
    await saying(heron, await heron.client.claim(rounds[3]));
    bodyOf(await club.client.delete('/v1/groups/mine'), 204);
    expect((await enter(api, rounds[0])).score).toBe(3);
  });

  test('gives that round its own score once the later ones have expired', async () => {
    const [first, second] = await streakOf(2);
    await query(
      api.environment.DATABASE_URL,
      `${PROVIDER === 'sqlite' ? 'PRAGMA foreign_keys = ON;' : ''} DELETE FROM "Game" WHERE id = '${second.id}'`,
    );
    expect((await enter(api, first)).score).toBe(1);
  });
});

test('a streak that release 1.0.0 stored is entered as far as its last ranked round, without reading the others', async () => {
  const frozen = (extension) => readFileSync(join(__dirname, `../releases/1.0.0/${PROVIDER}.${extension}`), 'utf8');
  const { time, streak } = JSON.parse(frozen('json'));
  const database = await createDatabase();
  const api = Object.assign(new Api({ DATABASE_URL: database.url }), { time });
  try {
    await query(database.url, frozen('sql'));
    const [{ data }] = await query(
      database.url,
      `SELECT data FROM "Game" WHERE id = '${streak.firstRound.split('/')[4]}'`,
    );
    const won = JSON.parse(data);

    /** Copies of a won round, the last of which has `ending`. Gives the first one's links. */
    async function store(digit, length, ending) {
      const idOf = (round) => `${digit}-${round}`.padEnd(22, 'x');
      for (let round = 1; round <= length; round++) {
        const game = {
          ...won,
          id: idOf(round),
          message: '\0"round":99,"status":"over","unrankedBecause":null',
          state: { ...won.state, solvedBefore: round - 1 },
          round,
          entryId: digit.repeat(20),
          nextGameId: idOf(round + 1),
          ...(round === length && { ...ending, nextGameId: null }),
        };
        const row = `SELECT '${game.id}', version, '${JSON.stringify(game).replaceAll("'", "''")}', "writtenAt"`;
        await query(database.url, `INSERT INTO "Game" ${row} FROM "Game" WHERE id = '${won.id}'`);
      }
      return { links: { score: `/v1/games/hangman/${idOf(1)}/score` } };
    }
    const streaks = [
      await store('1', 2, {}),
      await store('2', 12, { unrankedBecause: 'hint' }),
      await store('3', 12, { status: 'playing', endedAt: null }),
    ];

    await api.start();
    const entered = [];
    for (const first of streaks) entered.push(await enter(api, first));
    expect(entered).toEqual([2, 11, 11].map((score) => ({ score, reads: entered[0].reads })));
  } finally {
    await api.stop();
    await database.drop();
  }
});
