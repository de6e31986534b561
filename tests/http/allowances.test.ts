import { Refusal } from '../../src/kit/refusal';
import { WriteQueue } from '../../src/store/engine/write-queue';
import { refusal, useApi } from '../support/api';
import { query } from '../support/database';
import { useLimits } from '../support/limits';
import { fullGame } from '../support/online';
import { startRequest } from '../support/raw-http';
import { eventually, watch } from '../support/stream';

useLimits({ streamsPerClient: 2, streamsPerAddress: 3, listBytesPerHour: 500 });
afterEach(() => jest.restoreAllMocks());

const from = (last) => ({ 'X-Forwarded-For': `192.0.2.${last}` });
/** About 200 bytes when stored, so two fit. */
const WORDS = ['a'.repeat(70), 'b'.repeat(70)];

describe('while RATE_LIMIT is on', () => {
  const api = useApi({ TRUST_PROXY: '1' });
  const create = (last) => api.post('/v1/word-lists', { name: 'Long', words: WORDS }, from(last));
  const upload = (last) => api.post('/v1/word-lists/upload', WORDS.join('\n'.repeat(1000)), from(last));
  const openStreams = (count) =>
    eventually(async () => (await api.metrics()).includes(`parlour_open_streams ${count}\n`));

  test('an address may store only so much an hour, counted as stored', async () => {
    expect([(await create(1)).status, (await upload(1)).status]).toEqual([201, 201]);
    for (const refused of [await create(1), await upload(1)]) {
      expect(refusal(refused)).toBe('429 rate-limited');
      expect(Math.ceil(refused.headers['retry-after'] / 60)).toBe(60);
    }
    expect(
      await query(api.environment.DATABASE_URL, `SELECT id FROM "WordList" WHERE id NOT LIKE 'default-%'`),
    ).toHaveLength(2);
    expect((await create(2)).status).toBe(201);

    jest.spyOn(Date, 'now').mockReturnValue(Date.now() + 3_600_000);
    expect((await create(1)).status).toBe(201);
  });

  test('a list that could not be stored is not counted', async () => {
    jest.spyOn(WriteQueue.prototype, 'commit').mockRejectedValueOnce(new Refusal('unavailable', 'Away.'));
    expect([await create(3), await create(3), await create(3)].map(({ status }) => status)).toEqual([503, 201, 201]);
  });

  test('a client may hold only so many streams', async () => {
    const game = await api.deal('simon');
    const streams = [await watch(api, game, from(1)), await watch(api, game, from(1)), await watch(api, game, from(2))];
    const refused = await api.get(game.links.events, from(1));
    expect([refusal(refused), refused.headers['retry-after']]).toEqual(['429 rate-limited', '15']);

    streams.shift().close();
    await openStreams(2);
    streams.push(await watch(api, game, from(1)));
    for (const { close } of streams) close();
    await openStreams(0);
  });

  test("a watcher's streams leave room for a seat's, within those of the address", async () => {
    const { game, seats } = await fullGame(api, 'tic-tac-toe');
    const streams = [await watch(api, game), await watch(api, game)];
    expect((await api.get(game.links.events)).status).toBe(429);
    streams.push(await watch(api, game, seats[0]));
    expect((await api.get(game.links.events, seats[1])).status).toBe(429);
    for (const { close } of streams) close();
    await openStreams(0);
  });

  test('a stream that was queued behind another ends with their connection', async () => {
    const game = await api.deal('simon');
    const { socket } = await startRequest(api.server.url, `GET ${game.links.events}`);
    socket.write(`GET ${game.links.events} HTTP/1.1\r\nHost: localhost\r\n\r\n`);
    await openStreams(2);
    socket.destroy();
    await openStreams(0);
    for (const { close } of [await watch(api, game), await watch(api, game)]) close();
  });
});

describe('with RATE_LIMIT=0', () => {
  const api = useApi({ RATE_LIMIT: '0' });

  test('neither lists nor streams are counted', async () => {
    const game = await api.deal('simon');
    const streams = await Promise.all([1, 2, 3].map(() => watch(api, game)));
    const lists = await Promise.all([1, 2, 3].map(() => api.post('/v1/word-lists', { name: 'Long', words: WORDS })));
    for (const { close } of streams) close();
    expect(lists.map(({ status }) => status)).toEqual([201, 201, 201]);
  });
});
