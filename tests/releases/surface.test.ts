import { surfaceOf } from '../../scripts/release/surface';
import { breaksBetween } from '../../scripts/release/surface-breaks';
import { OPENAPI } from '../../src/http/routing/openapi';

const NEW = '/v1/games/memory/new';
const MOVE = '/v1/games/memory/{id}/move';
const DEAL = `POST ${NEW}: request body application/json`;
const DEALT = `POST ${NEW}: answer 201 application/json`;
const text = { type: 'string' };

function breaksAfter(change) {
  const document = structuredClone(OPENAPI);
  const { paths, components } = document;
  change({ document, paths, ...components, ...components.schemas, deal: paths[NEW].post, move: paths[MOVE].post });
  return breaksBetween(surfaceOf(OPENAPI), surfaceOf(document));
}

function remove(list, item) {
  list.splice(list.indexOf(item), 1);
}

test.each([
  [`POST ${NEW} is gone`, ({ paths }) => delete paths[NEW].post],
  [`POST ${MOVE}: request query:format is gone`, ({ move }) => move.parameters.pop()],
  [`POST ${MOVE}: request header:If-Match is gone`, ({ parameters }) => (parameters.IfMatch.name = 'If-Version')],
  [`POST ${NEW}: answer 201 header:Location is gone`, ({ deal }) => delete deal.responses[201].headers.Location],
  [`POST ${MOVE}: answer 412 is gone`, ({ move }) => delete move.responses[412]],
  [`POST ${MOVE}: answer 200 text/plain is gone`, ({ move }) => delete move.responses[200].content['text/plain']],
  [`${DEAL} pairs is gone`, ({ NewMemory }) => delete NewMemory.properties.pairs],
  [`${DEALT} players [] wins is gone`, ({ Player }) => delete Player.properties.wins],
  [
    'POST /v1/games/{kind}/{id}/next: answer 201 application/json (memory) view turns is gone',
    ({ MemoryView }) => delete MemoryView.properties.turns,
  ],
  [
    'POST /v1/games/{kind}/{id}/hint: answer 200 application/json move (any) card is gone',
    ({ MemoryMove }) => delete MemoryMove.properties.card,
  ],
  [`${DEALT} status has lost the value waiting`, ({ GameStatus }) => remove(GameStatus.enum, 'waiting')],
  [`${DEAL} players [] bot has lost the value easy`, ({ BotLevel }) => remove(BotLevel.enum, 'easy')],
  [`${DEAL} pairs has become required`, ({ NewMemory }) => (NewMemory.required = ['pairs'])],
  [
    `${DEAL} theme has become required`,
    ({ NewMemory }) => Object.assign(NewMemory, { required: ['theme'], properties: { theme: text } }),
  ],
  [`POST ${NEW}: request body has become required`, ({ deal }) => (deal.requestBody.required = true)],
  [`POST ${NEW}: request token has become required`, ({ deal }) => (deal.security = [{ bearer: [] }])],
  [`POST ${NEW}: request query:format has become required`, ({ parameters }) => (parameters.Format.required = true)],
  [
    `POST ${NEW}: request query:theme has become required`,
    ({ deal }) => deal.parameters.push({ in: 'query', name: 'theme', required: true, schema: text }),
  ],
  [`${DEALT} players [] wins has become optional`, ({ Player }) => remove(Player.required, 'wins')],
  [`${DEALT} players [] wins may now be null`, ({ Player }) => (Player.properties.wins.nullable = true)],
  [`${DEALT} players [] wins is no longer of type integer`, ({ Player }) => (Player.properties.wins = text)],
])('finds that %s', (expected, change) => {
  expect(breaksAfter(change)).toContain(expected);
});

test('names what is gone once, without all that lay inside it', () => {
  expect(breaksAfter(({ deal }) => delete deal.responses[201])).toEqual([`POST ${NEW}: answer 201 is gone`]);
});

test.each([
  ['a new route', ({ paths }) => (paths['/v1/games/nim/{id}/move'] = paths[MOVE])],
  ['a new status', ({ deal }) => (deal.responses[202] = deal.responses[201])],
  ['a new optional parameter', ({ deal }) => deal.parameters.push({ in: 'query', name: 'theme', schema: text })],
  ['a new enum value', ({ GameStatus }) => GameStatus.enum.push('paused')],
  ['a new field in an answer', ({ Player }) => Player.required.push('team') && (Player.properties.team = text)],
  [
    'a required field inside a new optional one',
    ({ NewMemory }) => (NewMemory.properties.theme = { required: ['name'], properties: { name: text } }),
  ],
  ['a request body that has become optional', ({ move }) => (move.requestBody.required = false)],
  ['a parameter that now takes any text', ({ parameters }) => (parameters.Format.schema = text)],
  ['a new member of a union', ({ AnyMove }) => AnyMove.anyOf.unshift({ properties: { row: { nullable: true } } })],
  ['a schema that holds itself', ({ Player }) => (Player.properties.rival = { $ref: '#/components/schemas/Player' })],
  ['a schema written in place', ({ MemoryGame, MemoryView }) => (MemoryGame.properties.view = MemoryView)],
  [
    'a renamed schema',
    ({ document }) => Object.assign(document, JSON.parse(JSON.stringify(document).replaceAll('MemoryGame', 'Pairs'))),
  ],
])('allows %s', (_, change) => {
  expect(breaksAfter(change)).toEqual([]);
});
