import type { Random } from '../../../src/kit/random';
import type { Mutation, Target } from './targets';

// Values are written as JSON text, because some of them cannot be got from JSON.stringify.
export const WRONG_TYPES = [
  'null',
  'true',
  '"1"',
  '"true"',
  '""',
  '0',
  '[]',
  '[null]',
  '[[]]',
  '["easy"]',
  '{}',
  '[{"a":1}]',
];
export const OUT_OF_RANGE = ['-1', '0', '1.5', '101', '2147483648', '9007199254740993', '1e308', '-1e999', '1e999'];
export const ODD_TEXT = [
  '"\\u0000"',
  '"a\\u0000b"',
  '"\\ud800"',
  '"ab\\udfffc"',
  '"\\u202eabc"',
  '"a\\r\\nb"',
  '"\\uffff"',
];
export const UNKNOWN_FIELDS = ['extra', 'Row', '', '__proto__', 'constructor', 'toString', 'a/b~c', '\0', '\ud800'];

const BAD_LABELS = [' ', 'a\0b', 'a\ud800'].map((name) => ({ name }));
const BAD_NAMES = [...BAD_LABELS, { name: '\u3164' }, { name: 'Otter'.repeat(5) }];

/** Bodies that fit the schema, and that only the rules or the state of the game can refuse. By the end of the path. */
const AGAINST_THE_RULES: Record<string, object[]> = {
  'memory/{id}/move': [{ card: 20 }, { card: 63 }],
  'sliding-puzzle/{id}/move': [{ tile: 16 }, { tile: 35 }],
  'simon/{id}/move': [{ buttons: ['red', 'red'] }],
  'hangman/{id}/guess': [{ letter: '7' }, { letter: 'ab' }, { letter: '\0' }, { letter: '\ud800' }],
  'word-search/{id}/guess': [{}, { from: { row: 0, col: 0 } }, { from: { row: 0, col: 0 }, to: { row: 19, col: 19 } }],
  'where-is-it/{id}/guess': [{ row: 11, col: 0 }],
  'sliding-puzzle/new': [
    {
      board: [
        [2, 1, 3],
        [4, 5, 6],
        [7, 8, 0],
      ],
    },
  ],
  'hangman/new': [{ word: '123' }, { word: 'otter', wordList: 'animals' }],
  'tic-tac-toe/new': [
    { players: [{}, {}, {}] },
    { players: [{ name: 'a\0b' }, {}] },
    { secondsPerMove: 5 },
    { daily: true },
  ],
  '/resign': [{ seat: 1 }, { seat: 99 }],
  '/join': [{ code: 'WRONG' }, { code: '\0' }, { code: '\ud800' }],
  '/score': BAD_NAMES,
  '/players': [...BAD_NAMES, {}, { externalId: 'chat:otter' }, { name: 'Otter', externalId: 'chat:otter' }],
  '/players/{id}': BAD_NAMES,
  '/groups': [...BAD_LABELS, ...['Mars/Olympus', '+25:00', 'UTC\0'].map((timeZone) => ({ name: 'Class 4', timeZone }))],
  '/groups/{id}': BAD_LABELS,
  'simon/new': [{ daily: true }, { daily: true, challenge: 'BCDFGHJ' }],
};

function withField({ request }: Target, field: string, json: string): string {
  return withMember(JSON.parse(request.body ?? '{}') as object, field, json);
}

export function withMember(object: object, field: string, json: string): string {
  const others = Object.entries(object).filter(([name]) => name !== field);
  const members = others.map(([name, value]) => `${JSON.stringify(name)}:${JSON.stringify(value)}`);
  return `{${[...members, `${JSON.stringify(field)}:${json}`].join(',')}}`;
}

/** Keeps a body only if the route's own schema rules it out. */
function violatingSchema(write: (target: Target, random: Random) => string): Mutation {
  return (target, random) => {
    if (!target.route.accepts) return null;
    const body = write(target, random);
    return target.route.accepts(JSON.parse(body)) ? null : { body };
  };
}

function fieldHolding(values: string[]): Mutation {
  return violatingSchema((target, random) => withField(target, random.pick(target.route.fields), random.pick(values)));
}

function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

export const BODY_MUTATIONS: Record<string, Mutation> = {
  'A wrong type': fieldHolding(WRONG_TYPES),
  'A number out of range': fieldHolding(OUT_OF_RANGE),
  'A NUL or lone surrogate': fieldHolding(ODD_TEXT),
  'A long value': fieldHolding([JSON.stringify('a'.repeat(50_000)), JSON.stringify(Array(20_000).fill(0))]),
  'Deep nesting': fieldHolding([
    '['.repeat(30_000) + ']'.repeat(30_000),
    `${'{"a":'.repeat(9000)}1${'}'.repeat(9000)}`,
  ]),
  'A body that is no object': violatingSchema((_, random) => random.pick([...WRONG_TYPES, ...OUT_OF_RANGE])),
  'An unknown field': violatingSchema((target, random) =>
    withField(target, random.pick(UNKNOWN_FIELDS), random.pick(WRONG_TYPES)),
  ),

  'Broken JSON': ({ route, request: { body: whole = '{}' } }, random) => {
    const cut = 1 + random.below(whole.length);
    const body =
      whole.slice(0, cut) + random.pick(['', ',', "'", '\0', '}', '\\']) + random.pick(['', whole.slice(cut)]);
    return route.accepts && !isJson(body) ? { body } : null;
  },

  'A body over the limit': ({ route, request }) => {
    const limit = route.template.startsWith('/v1/word-lists') ? 2 * 1024 * 1024 : 64 * 1024;
    return request.body === undefined ? null : { body: request.body.padEnd(limit + 1) };
  },

  'A breach of the rules': ({ route }, random) => {
    const bodies = Object.entries(AGAINST_THE_RULES).find(([end]) => route.template.endsWith(end))?.[1];
    return bodies && route.accepts ? { body: JSON.stringify(random.pick(bodies)) } : null;
  },

  'A key that came with another body': (target) => {
    const { route, request, spentKey } = target;
    if (spentKey === null) return null;
    const label = route.fields.includes('title') ? 'title' : 'name';
    const body = route.accepts ? withField(target, label, '"Heron"') : `${request.body ?? ''}\nheron`;
    return { headers: { 'idempotency-key': spentKey }, body };
  },
};

/** Text that fits the schema but that a database may refuse. The server is free to accept it. */
export const oddText: Mutation = (target, random) => {
  const text = random.pick(ODD_TEXT);
  const value = random.pick([text, text, `[${text}]`, `[{"name":${text}}]`]);
  return { body: withField(target, random.pick(target.route.textFields), value) };
};
