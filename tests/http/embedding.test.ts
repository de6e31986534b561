import { once } from 'node:events';
import express5 from 'express';
import express4 from 'express4';
import swaggerUi from 'swagger-ui-express';
import { createParlour } from '../../src';
import { createDatabase } from '../support/database';

const JSON_TYPE = { 'Content-Type': 'application/json' };
const FORM_TYPE = { 'Content-Type': 'application/x-www-form-urlencoded' };

describe.each([
  ['4', express4],
  ['5', express5],
])('two, in an Express %s app with parsers of its own', (_, express) => {
  const logged = [];
  let databases, parlours, server, origin;
  const get = (path, headers?) => fetch(origin + path, { headers });
  const post = (path, body?, headers = JSON_TYPE) => fetch(origin + path, { method: 'POST', body, headers });
  const deal = async (prefix = '/games') => (await post(`${prefix}/v1/games/hangman/new`)).json();

  beforeAll(async () => {
    const app = express().set('json spaces', 2).set('trust proxy', true).set('query parser', false);
    app.response.hostHelper = () => 'the host';
    app.use((request, response, next) => {
      response.on('finish', () =>
        logged.push([request.app === app, response.hostHelper(), Object.keys(response.locals)]),
      );
      next();
    });
    app.use(express.json(), express.urlencoded({ extended: false }));
    app.use('/host-docs', swaggerUi.serve, swaggerUi.setup({ info: { title: 'The host API' } }));

    databases = [await createDatabase(), await createDatabase()];
    parlours = await Promise.all([
      createParlour({ databaseUrl: databases[0].url, logLevel: 'silent', rateLimit: 0 }),
      createParlour({ databaseUrl: databases[1].url, logLevel: 'silent', frameAncestors: ['https://example.org'] }),
    ]);
    app.use('/games', parlours[0].handler).use('/class/:name', parlours[1].handler);
    app.get(['/about', '/games/about', '/games/assets/host.css'], (_request, response) =>
      response.send(response.hostHelper()),
    );
    await once((server = app.listen(0, '127.0.0.1')), 'listening');
    origin = `http://127.0.0.1:${server.address().port}`;
  });

  afterAll(async () => {
    await Promise.all(parlours.map(({ close }) => close()));
    server.closeAllConnections();
    server.close();
    for (const database of databases) await database.drop();
  });

  test('each has its own games, with links, Location and commands under its prefix', async () => {
    const answer = await post('/class/four/v1/games/simon/new');
    const game = await answer.json();
    expect([answer.headers.get('Location'), game.links.self]).toEqual(
      Array(2).fill(`/class/four/v1/games/simon/${game.id}/state`),
    );
    expect(await (await get(`${game.links.self}?format=text`)).text()).toContain(`${origin}/class/four`);
    expect((await get(`/games/v1/games/simon/${game.id}/state`)).status).toBe(404);
    const [listed] = (await (await get('/games/v1/games')).json()).items.filter(({ kind }) => kind === 'simon');
    expect(listed.links).toEqual({ new: '/games/v1/games/simon/new', leaderboards: ['/games/v1/leaderboards/simon'] });
    const paged = await (await get('/games/v1/leaderboards?limit=1&format=text')).text();
    expect(paged.replaceAll(/\\\n|'/g, '')).toContain(`${origin}/games/v1/leaderboards?limit=1&cursor=`);
  });

  test.each([
    ['JSON', '{"letter":"e"}', JSON_TYPE],
    ['a form', 'letter=e', FORM_TYPE],
    ['JSON from curl -d', '{"letter":"e"}', FORM_TYPE],
    ['JSON as text', '{"letter":"e"}', {}],
  ])('a move may come as %s', async (_name, body, headers) => {
    expect((await (await post((await deal()).links.play, body, headers)).json()).view.guessed).toEqual(['e']);
  });

  test('bodies that the host has read are still checked, and an upload is read whole or refused', async () => {
    const { links } = await deal();
    const upload = (...request) => post('/games/v1/word-lists/upload', ...request);
    expect((await post(links.play, '{"letter":1}')).status).toBe(400);
    expect((await post(links.play, JSON.stringify({ letter: 'e'.repeat(70_000) }))).status).toBe(413);
    expect((await (await upload('["ash","elm"]')).json()).sample).toEqual(['ash', 'elm']);
    expect((await (await upload('ash\nelm', {})).json()).sample).toEqual(['ash', 'elm']);
    expect((await upload('ash\nelm', FORM_TYPE)).status).toBe(400);
  });

  test("the host's routes, headers, prototypes and Swagger page stay its own", async () => {
    await deal();
    for (const path of ['/about', '/games/about', '/games/assets/host.css']) {
      const answer = await get(path);
      expect(await answer.text()).toBe('the host');
      expect([...answer.headers.keys()].filter((name) => /policy|access-control|x-request|x-frame/.test(name))).toEqual(
        [],
      );
    }
    await get('/games/docs/swagger-ui-bundle.js');
    expect(await (await get('/host-docs/swagger-ui-init.js')).text()).toContain('The host API');
    expect(new Set(logged.map((entry) => JSON.stringify(entry)))).toEqual(new Set(['[true,"the host",[]]']));
  });

  test('the page, Swagger and the document follow the prefix, which stays text', async () => {
    const textAt = async (path) => (await get(path)).text();
    expect(await textAt('/games')).toContain('src="/games/assets/app.js"');
    expect((await get('/games/assets/app.js')).status).toBe(200);
    expect(await textAt('/games/docs')).toContain('src="/games/docs/swagger-ui-bundle.js"');
    expect(await textAt('/games/docs')).toContain('src="/games/assets/docs.js"');
    expect((await (await get('/games/openapi.json')).json()).servers).toEqual([{ url: '/games' }]);
    expect(await textAt("/class/$&'(a)/")).toContain('src="/class/%24%26%27%28a%29/assets/app.js"');
  });

  test('only the page of the one with frameAncestors may be framed', async () => {
    const framing = async (path) => {
      const { headers } = await get(path);
      return [
        /frame-ancestors ([^;]+)/.exec(headers.get('Content-Security-Policy'))[1],
        headers.get('X-Frame-Options'),
      ];
    };
    expect(await framing('/class/four/')).toEqual(['https://example.org', null]);
    expect([await framing('/class/four/docs'), await framing('/games/')]).toEqual(Array(2).fill(["'none'", 'DENY']));
  });

  test('closing one ends its streams and refuses later requests, while the other plays on', async () => {
    const { links } = await deal();
    const stream = await get(links.events);
    const events = stream.text();
    await post(links.play, '{"letter":"e"}');
    await Promise.all([parlours[0].close(), parlours[0].close()]);
    expect(await events).toContain(`"self":"${links.self}"`);
    expect((await get(links.self)).status).toBe(503);
    expect((await deal('/class/four')).status).toBe('playing');
  });
});

test.each([
  [{ rateLimit: -1 }, 'rateLimit must be a whole number'],
  [{ creators: 'admin' }, 'creators must be anyone, unless adminToken is set'],
  [{ port: 80 }, 'port is not an option'],
  [{ DATABASE_URL: 'file:x.db' }, 'DATABASE_URL is not an option'],
])('%j is refused', (options, reason) => expect(createParlour(options)).rejects.toThrow(reason));
