import { isRoute } from '../../src/spec/each-kind';
import { prefixOf, resolve } from '../../src/spec/document';
import { BUILT_IN_GAMES } from '../../src/games';
import { OPENAPI } from '../../src/spec/openapi';
import { bodyOf, useApi } from '../support/api';
import { expectSchema } from '../support/spec';

const api = useApi();
const operations = Object.values(OPENAPI.paths).flatMap((item) => Object.values(item));
const bodyAt = (path) => OPENAPI.paths[path].post.requestBody.content['application/json'];
const exampleAt = (path) => bodyAt(path).example ?? bodyAt(path).examples.plain.value;

test('the document and Swagger UI are served', async () => {
  expect(bodyOf(await api.get('/openapi.json'))).toEqual(OPENAPI);
  expect((await api.get('/docs')).text).toContain('/docs/swagger-ui-bundle.js');
  expect((await api.get('/docs/swagger-ui-bundle.js')).status).toBe(200);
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
  expect(examples).toHaveLength(2 * BUILT_IN_GAMES.length);
  for (const { value } of examples) expectSchema({ $ref: '#/components/schemas/AnyGame' }, value);
});

test.each(BUILT_IN_GAMES)(
  'the example requests of $kind play a game that can be ranked',
  async ({ kind, verb, scoring }) => {
    const game = await api.deal(kind, exampleAt(`/v1/games/${kind}/new`));
    expect(game.unrankedBecause).toBe(scoring ? null : 'multiplayer');
    expect(OPENAPI.components.examples[`${prefixOf(kind)}Dealt`].value.ranked).toBe(game.ranked);
    // No one tile can slide in every shuffle.
    const move = kind === 'sliding-puzzle' ? game.legalMoves[0] : exampleAt(`/v1/games/${kind}/{id}/${verb}`);
    expect((await api.play(game, move)).version).toBeGreaterThan(game.version);
  },
);

test.each(BUILT_IN_GAMES)('$kind has an example of the daily if it has a daily', async ({ kind }) => {
  const hasDaily = (await api.get(`/v1/daily/${kind}`)).status === 200;
  expect(bodyAt(`/v1/games/${kind}/new`).examples?.daily.value).toEqual(hasDaily ? { daily: true } : undefined);
});

test.each([
  [
    'hangman',
    'newHangman playHangman getHangmanHint getHangman watchHangman getHangmanHistory resignHangman enterHangmanScore nextHangmanRound',
  ],
  [
    'tic-tac-toe',
    'newTicTacToe joinTicTacToe playTicTacToe getTicTacToeHint getTicTacToe watchTicTacToe getTicTacToeHistory resignTicTacToe nextTicTacToeRound',
  ],
])('the tag %s is a whole game, in playing order', (kind, ids) => {
  expect(operations.filter(({ tags }) => tags[0] === kind).map(({ operationId }) => operationId)).toEqual(
    ids.split(' '),
  );
});

test.each(BUILT_IN_GAMES)('the operations of $kind name no type of another game', ({ kind }) => {
  const text = JSON.stringify([
    operations.filter(({ tags }) => tags[0] === kind),
    ...['Hint', 'History'].map((name) => OPENAPI.components.schemas[prefixOf(kind) + name]),
  ]);
  const named = text.match(/(?<=schemas\/)\w*(Game|Move|Hint|History)\b/g);
  expect(named.filter((name) => !name.startsWith(prefixOf(kind)))).toEqual([]);
  expect(named).toEqual(expect.arrayContaining(['Hint', 'History', 'PlayedMove'].map((name) => prefixOf(kind) + name)));
});

test("a game's own operation has the callers, the body and the statuses of the route that serves it", () => {
  const terms = ({ security, requestBody, responses }) => ({ security, requestBody, statuses: Object.keys(responses) });
  const routeOf = (operation) => operations.find(({ operationId }) => operationId === operation['x-served-by']);
  const own = operations.filter((operation) => !isRoute(operation));
  expect(own.length).toBeGreaterThan(5 * BUILT_IN_GAMES.length);
  expect(own.map(terms)).toEqual(own.map(routeOf).map(terms));
});

test('no answer has two media types, which generators would make a union with string', () => {
  const answers = operations.flatMap(({ responses }) => Object.values(responses).map((each) => resolve(OPENAPI, each)));
  expect(answers.filter(({ content = {} }) => Object.keys(content).length > 1)).toEqual([]);
});

test('every kind is an enum, but for that of an event, which may no longer be served', () => {
  const { EventGameOrNull: event, ...others } = OPENAPI.components.schemas;
  expect(event.properties.kind).toBeDefined();
  const kinds = Object.values(others).flatMap(({ properties }) => properties?.kind ?? []);
  expect(kinds.filter((kind) => !resolve(OPENAPI, kind.allOf?.[0] ?? kind).enum)).toEqual([]);
});
