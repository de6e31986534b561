// The page imports nothing of the server's, so what both must know is held together here.
import { SHORT_CLOCK_SECONDS } from '../../../src/http/streams';
import * as page from '../../../src/web/api/limits';
import { csvCell } from '../../../src/web/teacher/challenge/downloads';
import { MAX_BYTES } from '../../../src/words/reader/limits';
import { bodyOf, useApi } from '../../support/api';

const api = useApi();

test('the largest page, and the most words', async () => {
  const statuses = async (send, limit) => [(await send(limit)).status, (await send(limit + 1)).status];
  const list = (limit) => api.get(`/v1/word-lists?limit=${limit}`);
  expect(await statuses(list, page.MAX_PAGE_SIZE)).toEqual([200, 400]);
  const deal = (rounds) => api.post('/v1/games/hangman/new', { rounds });
  expect(await statuses(deal, page.MAX_WORDS)).toEqual([201, 400]);
});

test('the largest file, and the clocks that get a quick heartbeat', () => {
  expect(page.MAX_LIST_BYTES).toBe(MAX_BYTES);
  expect(page.SHORT_CLOCK_SECONDS).toBe(SHORT_CLOCK_SECONDS);
});

test.each(['=1+1', '+Ada', '-Ben', '@Cy', '＝Dee', 'Eve; =1;@2', 'Flo, "F"', 'Gus-1=2'])(
  'the CSV cell of %s',
  async (name) => {
    const { id, ownerToken } = bodyOf(await api.post('/v1/challenges', { kind: 'simon', title: 'Week 12' }), 201);
    const { players } = await api.deal('simon', { challenge: id, players: [{ name }] });
    const { text } = await api.get(`/v1/challenges/${id}/attempts?format=csv`, {
      Authorization: `Bearer ${ownerToken}`,
    });
    expect(text).toContain(`,${csvCell(players[0].name)},`);
  },
);
