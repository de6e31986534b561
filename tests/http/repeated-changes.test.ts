import { bodyOf, refusal, useApi, useSecondApi } from '../support/api';
import { bearer, join } from '../support/online';
import { each } from '../support/opponents';

const api = useApi();
const other = useSecondApi(api);
const keyed = (key) => ({ 'Idempotency-Key': key });
const THREE = { players: [{}, {}, {}] };

describe('resigning with an Idempotency-Key', () => {
  test('gives up one seat, however often it is sent', async () => {
    const game = await api.deal('memory', THREE);
    const answers = await Promise.all(
      [api, other, api].map((server) => server.post(game.links.resign, {}, keyed('1'))),
    );
    expect(answers.map((answer) => each(bodyOf(answer), 'outcome'))).toEqual(Array(3).fill(['lost', null, null]));
    expect(answers.filter(({ headers }) => headers['idempotent-replayed'])).toHaveLength(2);
    expect(refusal(await api.post(game.links.resign, { seat: 2 }, keyed('1')))).toBe('422 idempotency-key-reused');
    for (let sent = 0; sent < 2; sent++) expect((await api.resign(game, {}, keyed('2'))).status).toBe('over');
  });

  test('is answered again after it has freed the seat', async () => {
    const game = await api.deal('memory', { online: true, ...THREE });
    const headers = { ...bearer((await join(api, game)).online.token), ...keyed('1') };
    const first = await api.resign(game, {}, headers);
    expect(await api.resign(game, {}, headers)).toEqual(first);
    expect(refusal(await api.post(game.links.resign, {}, keyed('1')))).toBe('401 unauthorized');
  });
});

test("a challenge's online game is dealt once for one key, with the same token each time", async () => {
  const { id } = bodyOf(await api.post('/v1/challenges', { kind: 'simon', title: 'Week 12' }), 201);
  const options = { challenge: id, online: true, players: [{ name: 'Otter' }] };
  expect(refusal(await api.post('/v1/games/simon/new', options, keyed('short')))).toBe('400 invalid-request');
  const first = await api.deal('simon', options, keyed('a-key-that-is-long'));
  expect([first.ranked, await other.deal('simon', options, keyed('a-key-that-is-long'))]).toEqual([true, first]);
  bodyOf(await api.post(first.links.play, first.legalMoves[0], bearer(first.online.token)));

  const stranger = await api.deal('simon', options, keyed('another-key-that-is-long'));
  expect([stranger.ranked, stranger.online.token === first.online.token]).toEqual([false, false]);
});
