import { fillPath, type Mutation, type Target } from './targets';

/** Node takes 16 kB for the request line and the headers together. */
const TOO_LONG = 'a'.repeat(17_000);
const ODD_IN_URLS = ['%00', 'a%00b', '%ED%A0%80', '%', '%zz', '%2e%2e%2f', '%F0%9F%A6%A6', '%27%22', 'a'.repeat(3000)];

function header(name: string, values: string[], applies: (target: Target) => boolean): Mutation {
  return (target, random) =>
    applies(target) ? { headers: { ...target.request.headers, [name]: random.pick(values) } } : null;
}

function query(name: string, values: string[]): Mutation {
  return ({ route, request }, random) =>
    route.parameters.includes(name) && !route.template.includes(`{${name}}`)
      ? { path: `${request.path}?${name}=${random.pick(values)}` }
      : null;
}

const always = () => true;
const takes = (name: string) => (target: Target) => target.route.parameters.includes(name);

export const ENVELOPE_MUTATIONS: Record<string, Mutation> = {
  'A bad limit': query('limit', ['0', '-1', '201', '1.5', '1e2', 'ten', '', '1&limit=2', '9'.repeat(400)]),
  'A bad cursor': query('cursor', [
    ...ODD_IN_URLS,
    '-1',
    'aGlzdG9yeTotMQ',
    'aGlzdG9yeTo5OTk5OTk5OTk5OTk',
    'a&cursor=b',
  ]),
  'A bad period': query('period', [...ODD_IN_URLS, 'year', 'DAY']),
  'A bad language': query('language', [...ODD_IN_URLS, 'zz-zz-zz']),
  'A bad choice of rows': query('by', [...ODD_IN_URLS, 'PLAYER', '', 'game&around=me', 'game&group=mine']),
  'A group without a credential': query('group', ['mine', 'mine&group=mine']),
  'A row without a credential': query('around', ['me', 'me&around=me']),
  'A bad date': query('date', [...ODD_IN_URLS, '', 'today', '2030-02-30', '2030-6-1', '2030-06-01T00:00:00Z']),
  'A bad status': query('status', [...ODD_IN_URLS, '', 'OVER', 'over&status=playing']),
  'A bad kind': query('kind', [...ODD_IN_URLS, '', 'chess', '__proto__']),
  'A bad format': query('format', [...ODD_IN_URLS, 'xml', 'json&format=json']),
  'An unknown parameter': ({ request }, random) => ({
    path: `${request.path}?${random.pick([...ODD_IN_URLS, 'extra', 'limit[a]', 'constructor'])}=1`,
  }),

  'A stale version': header(
    'if-match',
    ['"999"', '"-1"', 'W/"77"', '"a", "b"', '"', '9'.repeat(400)],
    takes('if-match'),
  ),
  'A bad key': header(
    'idempotency-key',
    ['', '""', 'k'.repeat(256), 'ÿ'.repeat(4000)],
    (target) => takes('idempotency-key')(target) && !target.route.guardsSecret,
  ),
  'A key that could be guessed': header(
    'idempotency-key',
    ['', '""', 'k'.repeat(15)],
    ({ route }) => route.guardsSecret,
  ),
  'A bad token': header(
    'authorization',
    [
      '',
      'Bearer',
      'Bearer a b',
      'Bearer ÿÿ',
      'Basic YTpi',
      'Bearer not-the-token-of-a-seat',
      `Bearer ${'t'.repeat(4000)}`,
    ],
    ({ request }) => request.headers?.authorization !== undefined,
  ),
  'An unknown token or key': header(
    'authorization',
    ['parlour_player_', 'parlour_group_'].flatMap((prefix) =>
      ['', 'A'.repeat(22), 'ÿ', 't'.repeat(4000)].map((secret) => `Bearer ${prefix}${secret}`),
    ),
    always,
  ),
  'An unknown member': header('parlour-player', ['', 'chat:otter', 'a b', 'ÿÿ', "'%", 'x'.repeat(4000)], always),
  'No credential': ({ route }) => (route.needsCredential ? { headers: {} } : null),
  "A stranger's credential": ({ request, strangers }, random) =>
    request.headers?.authorization === undefined ? null : { headers: random.pick(strangers) },
  'A false encoding': header('content-encoding', ['gzip', 'br', 'rot13'], ({ request }) => request.body !== undefined),
  'An unknown charset': header(
    'content-type',
    ['application/json; charset=ebcdic', 'application/json; charset=utf-99'],
    ({ route }) => route.accepts !== null,
  ),
  'A request that HTTP rules out': ({ request }, random) =>
    random.pick([
      { headers: { ...request.headers, cookie: TOO_LONG } },
      { path: `${request.path}?${TOO_LONG}` },
      { headers: { ...request.headers, 'content-length': 'many' } },
    ]),
};

/** The only mutations for which 404 or 405 is a right answer. All others must get as far as the route's own checks. */
export const ADDRESS_MUTATIONS: Record<string, Mutation> = {
  'A wrong id': ({ route, values }, random) => {
    const names = Object.keys(values).filter((name) => route.template.includes(`{${name}}`));
    if (names.length === 0) return null;
    const name = random.pick(names);
    const value = random.pick([
      ...ODD_IN_URLS,
      'undefined',
      '__proto__',
      `${values[name] ?? ''}xx`,
      `${values[name] ?? ''}%00`,
    ]);
    return { path: fillPath(route.template, { ...values, [name]: value }) };
  },
  'An unknown group': query('group', [...ODD_IN_URLS, '0'.repeat(20)]),
  'An unknown row': query('around', [...ODD_IN_URLS, '0'.repeat(20), '%00&by=player', `${'0'.repeat(20)}&by=player`]),
  'A day that cannot be asked for': query('date', ['0000-01-01', '1999-02-30', '9999-12-31']),
  'An unknown code': ({ route }, random) => {
    if (route.template !== '/v1/players') return null;
    const code = random.pick(['BCDFGHJKMN', '', ' - ', '\0', '\ud800']);
    return { body: JSON.stringify(random.pick([{ code }, { code, name: 'Otter' }])) };
  },
  'A wrong method': ({ route }, random) => {
    const method = random.pick(['GET', 'POST', 'PUT', 'PATCH', 'DELETE', 'TRACE', 'PROPFIND']);
    return route.methods.includes(method) ? null : { method };
  },
};
