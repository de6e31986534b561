import { CATALOGUE } from '../../src/games/catalogue';
import { OPENAPI } from '../../src/http/routing/openapi';
import { bodyOf, useApi } from '../support/api';
import { expectSchema } from '../support/spec';

const api = useApi();
const operations = Object.values(OPENAPI.paths).flatMap((item) => Object.values(item));
const exampleAt = (path) => OPENAPI.paths[path].post.requestBody.content['application/json'].example;

test('the document and Swagger UI are served', async () => {
  expect(bodyOf(await api.get('/openapi.json'))).toEqual(OPENAPI);
  expect((await api.get('/docs')).text).toContain('/docs/swagger-ui-bundle.js');
  expect((await api.get('/docs/swagger-ui-init.js')).text).toContain('/openapi.json');
});

test('every operation has an id of its own, a summary and its errors', () => {
  expect(new Set(operations.map(({ operationId }) => operationId)).size).toBe(operations.length);
  expect(operations.filter(({ summary, responses }) => !summary || !responses[400])).toEqual([]);
});

test('schema names are readable', () => {
  expect(Object.keys(OPENAPI.components.schemas).filter((name) => !/^[A-Z][A-Za-z]+$/.test(name))).toEqual([]);
});

test('example answers fit their schemas', () => {
  const examples = Object.values(OPENAPI.components.examples).filter(({ value }) => value.kind);
  expect(examples).toHaveLength(2 * CATALOGUE.length);
  for (const { value } of examples) expectSchema({ $ref: '#/components/schemas/AnyGame' }, value);
});

test.each(CATALOGUE)('the example requests of $kind work unedited', async ({ kind, verb }) => {
  const game = await api.deal(kind, exampleAt(`/v1/games/${kind}/new`));
  expect((await api.play(game, exampleAt(`/v1/games/${kind}/{id}/${verb}`))).version).toBeGreaterThan(game.version);
});
