import supertest from 'supertest';
import { createLog } from '../../src/app/log';
import { startServer } from '../../src/app/server';
import { readSettings } from '../../src/app/settings';
import { createDatabase } from './database';
import { checkAgainstSpec, checkerOf } from './spec';

const METRICS_TOKEN = 'the-metrics-token-of-the-tests';

/** A real server and a client for it. Every answer is checked against the OpenAPI document. */
export class Api {
  server;
  logs = [];
  companions = [];
  /** Set it to hold the server's clock at a moment. */
  time = null;

  /** `identify` and `onGameEnd`. */
  hooks = {};
  checker;

  constructor(public environment = {}) {}

  async start() {
    const settings = readSettings({ PORT: '0', METRICS_TOKEN, ...this.environment });
    const log = createLog('info', { write: (line) => this.logs.push(line) });
    const now = () => (this.time ? new Date(this.time) : new Date());
    this.server = await startServer(settings, log, { ...this.hooks, now });
    if (this.environment.GAMES) this.checker = checkerOf((await supertest(this.server.url).get('/openapi.json')).body);
    else this.checker = undefined;
    return this;
  }

  async stop() {
    await this.server?.close();
    this.server = undefined;
  }

  async restart() {
    await this.stop();
    await this.start();
  }

  async send(method, url, body?, headers = {}) {
    const response = await supertest(this.server.url)[method.toLowerCase()](url).set(headers).send(body);
    checkAgainstSpec(method, url, response, this.checker);
    return response;
  }

  get = (url, headers?) => this.send('GET', url, undefined, headers);
  post = (url, body?, headers?) => this.send('POST', url, body, headers);
  put = (url, body?, headers?) => this.send('PUT', url, body, headers);
  patch = (url, body?, headers?) => this.send('PATCH', url, body, headers);
  delete = (url, headers?) => this.send('DELETE', url, undefined, headers);

  metrics = async () => (await this.get('/metrics', { Authorization: `Bearer ${METRICS_TOKEN}` })).text;

  deal = async (kind, options?, headers?) => bodyOf(await this.post(`/v1/games/${kind}/new`, options, headers), 201);
  read = async (game, headers?) => bodyOf(await this.get(game.links.self, headers), 200);
  next = async (game, headers?) => bodyOf(await this.post(game.links.next, undefined, headers), 201);
  resign = async (game, body?, headers?) => bodyOf(await this.post(game.links.resign, body, headers), 200);
  claim = async (game, name, headers?) => bodyOf(await this.put(game.links.score, { name }, headers), 200);

  async play(game, ...moves) {
    for (const move of moves) game = bodyOf(await this.post(game.links.play, move), 200);
    return game;
  }
}

export function bodyOf(response, status = 200) {
  if (response.status !== status) throw new Error(`Expected ${status}, got ${response.status}: ${response.text}`);
  return response.body;
}

/** "409 game-over", for comparing in one line. */
export function refusal(response) {
  return `${response.status} ${response.body.code}`;
}

/** Another server on the same database. */
export function useSecondApi(first, environment = {}) {
  const api = new Api();
  beforeAll(() => Object.assign(api, { environment: { ...first.environment, ...environment } }).start());
  first.companions.push(api);
  return api;
}

/** A server on a database of its own, for the tests of the enclosing block. */
export function useApi(environment = {}) {
  const api = new Api(environment);
  let database;
  beforeAll(async () => {
    database = await createDatabase();
    api.environment = { DATABASE_URL: database.url, ...environment };
    await api.start();
  });
  afterEach(() => {
    api.time = null;
  });
  afterAll(async () => {
    for (const each of [api, ...api.companions]) await each.stop();
    await database.drop();
  });
  return api;
}
