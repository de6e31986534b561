import { surfaceOf } from '../../scripts/release/surface';
import { breaksBetween } from '../../scripts/release/surface-breaks';
import { OPENAPI } from '../../src/spec/openapi';
import RELEASED from './1.0.0/openapi.json';
import FROZEN from './1.0.0/surface.json';

const NEW = '/v1/games/memory/new';
const MOVE = '/v1/games/memory/{id}/move';
const DEAL = `POST ${NEW}: request body application/json`;
const DEALT = `POST ${NEW}: answer 201 application/json`;
const HINTED = 'POST /v1/games/{kind}/{id}/hint: answer 200 application/json';
const CHALLENGE = 'POST /v1/challenges: request body application/json';
const text = { type: 'string' };

/** The cases start from a few routes of the release, so that they are quick and stay as they are while the API grows. */
const ROUTES = [
  NEW,
  MOVE,
  '/v1/games/{kind}/{id}/next',
  '/v1/games/{kind}/{id}/hint',
  '/v1/challenges',
  '/v1/scores/{id}',
];
const SAMPLE = { ...RELEASED, paths: Object.fromEntries(ROUTES.map((path) => [path, RELEASED.paths[path]])) };

function changed(original, change) {
  const document = structuredClone(original);
  const { paths, components } = document;
  change({ document, paths, ...components, ...components.schemas, deal: paths[NEW].post, move: paths[MOVE].post });
  return document;
}

function breaksAfter(change, prepare = () => null) {
  const before = changed(SAMPLE, prepare);
  return breaksBetween(surfaceOf(before), surfaceOf(changed(before, change)));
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
  [`${DEAL} pairs is now limited by minimum:3`, ({ NewMemory }) => (NewMemory.properties.pairs.minimum = 3)],
  [`${DEAL} pairs is now limited by maximum:31`, ({ NewMemory }) => (NewMemory.properties.pairs.maximum = 31)],
  [
    `${DEAL} pairs is now limited by exclusiveMinimum:2`,
    ({ NewMemory }) => (NewMemory.properties.pairs.exclusiveMinimum = true),
  ],
  [`${DEAL} seed is now limited by minLength:1`, ({ NewMemory }) => (NewMemory.properties.seed.minLength = 1)],
  [`${DEAL} seed is now limited by maxLength:99`, ({ NewMemory }) => (NewMemory.properties.seed.maxLength = 99)],
  [`${DEAL} seed is now limited by pattern:^a b$`, ({ NewMemory }) => (NewMemory.properties.seed.pattern = '^a b$')],
  [`${DEAL} seed now takes only listed values`, ({ NewMemory }) => (NewMemory.properties.seed.enum = ['a'])],
  [`${DEAL} players is now limited by minItems:2`, ({ NewMemory }) => (NewMemory.properties.players.minItems = 2)],
  [`${DEAL} players is now limited by maxItems:6`, ({ NewMemory }) => (NewMemory.properties.players.maxItems = 6)],
  [
    `${DEAL} players [] name is now limited by maxLength:9`,
    ({ PlayerRequest }) => (PlayerRequest.properties.name.maxLength = 9),
  ],
  [`${DEAL} players [] name has become required`, ({ PlayerRequest }) => (PlayerRequest.required = ['name'])],
  [`${DEAL} seed has become required`, ({ NewMemory }) => (NewMemory.allOf = [{ required: ['seed'] }])],
  [
    `POST ${MOVE}: request header:Idempotency-Key is now limited by minLength:16`,
    ({ parameters }) => (parameters.IdempotencyKey.schema.minLength = 16),
  ],
  [
    `${CHALLENGE} (memory) options pairs is now limited by maximum:8`,
    ({ NewMemoryChallenge }) => (NewMemoryChallenge.properties.options.properties.pairs.maximum = 8),
  ],
  [
    `${CHALLENGE} (memory) closesAt has become required`,
    ({ NewMemoryChallenge }) => NewMemoryChallenge.required.push('closesAt'),
  ],
  [
    `${DEALT} options pairs is no longer limited by maximum:32`,
    ({ MemoryOptions }) => (MemoryOptions.properties.pairs.maximum = 33),
  ],
  [
    `${DEALT} view turns is no longer limited by minimum:0`,
    ({ MemoryView }) => delete MemoryView.properties.turns.minimum,
  ],
  [`${DEALT} status may now be null`, ({ GameStatus }) => (GameStatus.nullable = true)],
  [`${HINTED} move (any) card may now be null`, ({ MemoryMove }) => (MemoryMove.properties.card.nullable = true)],
  [
    `${HINTED} move (any) row is no longer limited by maximum:2`,
    ({ TicTacToeMove }) => (TicTacToeMove.properties.row.maximum = 8),
  ],
  [`${HINTED} move (any) row has become optional`, ({ TicTacToeMove }) => remove(TicTacToeMove.required, 'row')],
  [`${HINTED} move (any) has lost the member TicTacToeMove`, ({ AnyMove }) => AnyMove.anyOf.shift()],
  [
    `${DEAL} seed is now limited by maxLength:9`,
    ({ NewMemory }) => (NewMemory.properties.seed = { anyOf: [{ ...text, maxLength: 9 }, { type: 'integer' }] }),
  ],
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
  [
    'a looser bound on a request',
    ({ NewMemory }) => Object.assign(NewMemory.properties.pairs, { minimum: 1, maximum: undefined }),
  ],
  ['a length of at least 0', ({ NewMemory }) => (NewMemory.properties.seed.minLength = 0)],
  [
    'a tighter bound on an answer',
    ({ MemoryOptions }) => Object.assign(MemoryOptions.properties.pairs, { minimum: 3, maximum: 9 }),
  ],
  [
    'bounds on a new optional field',
    ({ NewMemory }) => (NewMemory.properties.theme = { ...text, maxLength: 9, enum: ['a'] }),
  ],
  [
    'a required field that has become optional',
    ({ NewMemoryChallenge }) => remove(NewMemoryChallenge.required, 'title'),
  ],
  ['a new way to authorise', ({ move }) => move.security.push({ player: [] })],
  [
    'a second token where one was required',
    ({ paths }) => paths['/v1/scores/{id}'].delete.security.push({ group: [] }),
  ],
  ['a first, optional token', ({ paths }) => (paths['/v1/challenges'].post.security = [{}, { group: [] }])],
  [
    'a request field that has become a union with its old self',
    ({ NewMemoryChallenge: { properties } }) =>
      (properties.title = { anyOf: [{ type: 'object', required: ['text'] }, properties.title] }),
  ],
  [
    'a renamed member of a union',
    ({ document }) => Object.assign(document, JSON.parse(JSON.stringify(document).replaceAll('MemoryMove', 'Flip'))),
  ],
  ['a schema that holds itself', ({ Player }) => (Player.properties.rival = { $ref: '#/components/schemas/Player' })],
  ['a schema written in place', ({ MemoryGame, MemoryView }) => (MemoryGame.properties.view = MemoryView)],
  [
    'a renamed schema',
    ({ document }) => Object.assign(document, JSON.parse(JSON.stringify(document).replaceAll('MemoryGame', 'Pairs'))),
  ],
])('allows %s', (_, change) => {
  expect(breaksAfter(change)).toEqual([]);
});

describe('in a request that is a union written in place', () => {
  const prepare = ({ NewMemory }) => {
    NewMemory.properties.theme = {
      anyOf: [
        { ...text, maxLength: 9 },
        { type: 'object', properties: { name: { ...text } } },
      ],
    };
  };
  const breaksAfterMembers = (change) =>
    breaksAfter(({ NewMemory }) => change(NewMemory.properties.theme.anyOf), prepare);

  test.each([
    ['is now limited by maxLength:8', ([word]) => (word.maxLength = 8)],
    ['name has become required', ([, object]) => (object.required = ['name'])],
    ['name now takes only listed values', ([, object]) => (object.properties.name.enum = ['a'])],
  ])('finds that a member %s', (expected, change) => {
    expect(breaksAfterMembers(change)).toEqual([`${DEAL} theme (any) ${expected}`]);
  });

  test('allows members to be loosened, reordered and added', () => {
    const change = (members) => {
      members[0].maxLength = 10;
      members.reverse().unshift({ type: 'object', required: ['id'] });
    };
    expect(breaksAfterMembers(change)).toEqual([]);
  });
});

describe('release 1.0.0', () => {
  test('is kept by the API as it is now', () => {
    expect(breaksBetween(FROZEN, surfaceOf(OPENAPI))).toEqual([]);
    expect(breaksBetween(surfaceOf(RELEASED), surfaceOf(OPENAPI), '1.0.0')).toEqual([]);
    expect(breaksBetween(surfaceOf(RELEASED), surfaceOf(OPENAPI))).not.toEqual([]);
  });

  test('would be broken by the loss of a text form, which the document now lists apart', () => {
    const document = changed(OPENAPI, ({ move }) => delete move.responses[200]['x-text-forms']);
    expect(breaksBetween(FROZEN, surfaceOf(document))).toEqual([`POST ${MOVE}: answer 200 text/plain is gone`]);
  });

  test('has a frozen surface that still finds a break, inside a union too', () => {
    const document = changed(RELEASED, ({ MemoryMove }) => (MemoryMove.properties.card.nullable = true));
    expect(breaksBetween(FROZEN, surfaceOf(document))).toContain(`${HINTED} move (any) card may now be null`);
  });
});
