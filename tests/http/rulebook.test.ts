import { simon } from '../../src/games/simon/rules';
import { Rulebook } from '../../src/kit/rulebook';
import { bodyOf, refusal, useApi, useSecondApi } from '../support/api';

const usual = useApi();
const own = useSecondApi(usual);
own.rulebook = new Rulebook([{ ...simon, title: 'Copycat', greeting: () => 'Copy me!' }], []);

test('two servers in one process each play by the games that they were given', async () => {
  const items = async (api, path) => bodyOf(await api.get(path)).items;
  expect(await items(own, '/v1/games')).toMatchObject([{ kind: 'simon', title: 'Copycat' }]);
  expect(await items(own, '/v1/leaderboards')).toMatchObject([{ board: 'simon' }]);
  expect(await items(own, '/v1/daily')).toMatchObject([{ kind: 'simon' }]);
  expect((await own.deal('simon')).message).toBe('Copy me!');
  // Past the checked client, since the document that it checks by has every game.
  expect((await fetch(`${own.server.url}/v1/games/memory/new`, { method: 'POST' })).status).toBe(404);

  expect(await items(usual, '/v1/games')).toHaveLength(8);
  expect(refusal(await own.get((await usual.deal('memory')).links.self))).toBe('404 not-found');
});
