import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, chownSync, copyFileSync, mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Client } from 'pg';
import { freePort } from '../../scripts/free-port';
import { createCluster } from '../../scripts/postgres-cluster';
import { openDatabase } from '../../src/store/engine/open';
import { Api, bodyOf, refusal } from '../support/api';
import { query, useFolder } from '../support/database';
import { DRAW, simonScoring } from '../support/players';
import { eventually, watch } from '../support/stream';

let cluster, url;
let databases = 0;
const running = [];
const poolers = [];

beforeAll(async () => {
  cluster = await createCluster();
});
afterAll(() => cluster.remove());
beforeEach(async () => {
  await query(cluster.url, `CREATE DATABASE test${++databases}`);
  url = new URL(`test${databases}`, cluster.url).href;
});
afterEach(async () => {
  await Promise.all(running.splice(0).map((api) => api.stop()));
  await Promise.all(poolers.splice(0).map((pooler) => pooler.remove()));
});

async function start(databaseUrl) {
  const api = await new Api({ DATABASE_URL: databaseUrl }).start();
  running.push(api);
  return api;
}

/** A PgBouncer in front of the test's database, by default in session mode. */
async function startPooler(settings = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'parlour-pgbouncer-'));
  chmodSync(folder, 0o755);
  const port = await freePort();
  writeFileSync(join(folder, 'users.txt'), '"parlour" ""\n');
  const lines = [
    '[databases]',
    `* = host=127.0.0.1 port=${new URL(cluster.url).port}`,
    '[pgbouncer]',
    'listen_addr = 127.0.0.1',
    `listen_port = ${port}`,
    'unix_socket_dir =',
    'auth_type = trust',
    'auth_file = users.txt',
    ...Object.entries(settings).map(([name, value]) => `${name} = ${value}`),
  ];
  writeFileSync(join(folder, 'pgbouncer.ini'), `${lines.join('\n')}\n`);

  let child;
  const pooler = {
    url: Object.assign(new URL(url), { port }).href,
    async start() {
      const user = process.getuid() === 0 ? ['--user', 'postgres'] : [];
      // Debian puts it in /usr/sbin.
      const env = { PATH: `${process.env.PATH}:/usr/sbin` };
      child = spawn('pgbouncer', [...user, 'pgbouncer.ini'], { cwd: folder, env, stdio: 'ignore' });
      await once(child, 'spawn');
      await eventually(() => isListening(port));
    },
    async stop() {
      child.kill('SIGKILL');
      await once(child, 'exit');
    },
    remove: () => pooler.stop().then(() => rmSync(folder, { recursive: true })),
  };
  poolers.push(pooler);
  await pooler.start();
  return pooler;
}

function isListening(port) {
  const socket = connect(port, '127.0.0.1');
  return once(socket, 'connect')
    .then(Boolean, () => false)
    .finally(() => socket.destroy());
}

/** Uses Prisma's SQL, raw SQL, stored times and notifications. */
async function expectFullService(databaseUrl) {
  const [first, second] = await Promise.all([start(databaseUrl), start(databaseUrl)]);
  first.time = second.time = '2031-02-03T04:05:06.789Z';
  const game = await first.deal('tic-tac-toe');
  const stream = await watch(second, game);
  expect((await stream.next()).version).toBe(0);
  for (const [index, move] of DRAW.slice(0, 3).entries()) {
    await first.play(game, move);
    expect((await stream.next()).version).toBe(index + 1);
  }
  stream.close();
  await first.claim(await simonScoring(first, 1), 'Otter');
  const { items } = bodyOf(await second.get('/v1/leaderboards/simon'));
  expect(items).toMatchObject([{ name: 'Otter', rank: 1, achievedAt: first.time }]);
}

const schemasWithGames = async () =>
  (await query(url, "SELECT schemaname FROM pg_tables WHERE tablename = 'Game' ORDER BY 1")).map(
    (row) => row.schemaname,
  );

describe("the server's defaults", () => {
  test.each([
    "DateStyle = 'SQL, DMY'",
    "DateStyle = 'German'",
    "TimeZone = 'Asia/Kathmandu'",
    "default_transaction_isolation = 'serializable'",
  ])('may have %s', async (setting) => {
    await query(url, `ALTER DATABASE test${databases} SET ${setting}`);
    await expectFullService(url);
  });

  test.each([
    ['', '8s'],
    ['?lock_timeout=2000', '2s'],
  ])('do not let a transaction wait long for a lock: with "%s", %s', async (parameters, value) => {
    const database = await openDatabase(url + parameters);
    const show = (writer) => writer.$queryRaw`SELECT current_setting('lock_timeout') AS value`;
    expect(await database.transact(show).finally(() => database.close())).toEqual([{ value }]);
  });

  test('do not shift a time that the database itself supplies', async () => {
    await query(url, `ALTER DATABASE test${databases} SET TimeZone = 'Asia/Kathmandu'`);
    const database = await openDatabase(url);
    const rows = await database.reader.$queryRaw`SELECT to_timestamp(0) AS time`.finally(() => database.close());
    expect(rows[0].time.getTime()).toBe(0);
  });
});

describe('?schema=', () => {
  test.each(['public', 'games', "Year 4's games"])('%s holds the tables, and is created if need be', async (schema) => {
    await expectFullService(`${url}?schema=${encodeURIComponent(schema)}&connection_limit=1`);
    expect(await schemasWithGames()).toEqual([schema]);
  });

  test('keeps two Parlours in one database apart', async () => {
    const [usual, other] = [await start(url), await start(`${url}?schema=other`)];
    const game = await other.deal('simon');
    expect(refusal(await usual.get(game.links.self))).toBe('404 not-found');
  });

  test("keeps each schema's notifications to itself", async () => {
    const [usual, other] = [await openDatabase(url), await openDatabase(`${url}?schema=other`)];
    const heard = [];
    let stop;
    await new Promise((missed) => (stop = usual.listen({ missed, changed: (games) => heard.push(...games) })));
    for (const [version, database] of [other, usual].entries()) {
      await database.transact((writer) => database.cluster.announce(writer, [{ id: 'a', version }]));
    }
    await eventually(() => heard.length > 0);
    stop();
    await Promise.all([usual.close(), other.close()]);
    expect(heard).toEqual([{ id: 'a', version: 1 }]);
  });

  test('needs no right to create a schema that exists, and says so if one cannot be created', async () => {
    await query(url, 'CREATE ROLE guest LOGIN; CREATE SCHEMA lent AUTHORIZATION guest');
    const guest = url.replace('parlour@', 'guest@');
    await expectFullService(`${guest}?schema=lent`);
    await expect(start(`${guest}?schema=more`)).rejects.toThrow('permission denied');
  });

  test('may be left out, for the first schema of the search path', async () => {
    await query(url, 'CREATE SCHEMA chosen');
    await expectFullService(`${url}?options=-c%20search_path%3Dchosen`);
    expect(await schemasWithGames()).toEqual(['chosen']);
  });

  test('is refused with a double quote in it', async () => {
    await expect(start(`${url}?schema=a%22b`)).rejects.toThrow('double quote');
  });
});

test("the roles that a host serves over HTTP get no right to Parlour's tables, and keep those to others", async () => {
  await query(url, 'CREATE ROLE anon; CREATE ROLE authenticated');
  await query(url, 'ALTER DEFAULT PRIVILEGES GRANT ALL ON TABLES TO anon, authenticated; CREATE TABLE theirs ()');
  await expectFullService(url);
  const granted = `SELECT DISTINCT table_name FROM information_schema.table_privileges
                   WHERE grantee IN ('anon', 'authenticated')`;
  expect(await query(url, granted)).toEqual([{ table_name: 'theirs' }]);
});

describe('sslmode', () => {
  let certificate;

  test('require never falls back to plain text', async () => {
    await expect(start(`${url}?sslmode=require`)).rejects.toThrow('does not support SSL');
  });

  describe('on a server that insists on TLS', () => {
    let secure, secureUrl;
    beforeAll(async () => {
      secure = await createCluster();
      const [{ data_directory: data }] = await query(secure.url, 'SHOW data_directory');
      const request = 'req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout server.key -out server.crt';
      execFileSync('openssl', request.split(' '), { cwd: data, stdio: 'ignore' });
      const { uid, gid } = statSync(data);
      chownSync(join(data, 'server.key'), uid, gid);
      writeFileSync(join(data, 'pg_hba.conf'), 'hostssl all all 127.0.0.1/32 trust\n');
      await query(secure.url, 'ALTER SYSTEM SET ssl = on');
      secure.stop('fast');
      secure.start();
      certificate = join(data, 'server.crt');
      secureUrl = (parameters) =>
        `${secure.url.replace('127.0.0.1', 'localhost')}?${parameters.replace('<file>', certificate)}`;
    });
    afterAll(() => secure.remove());

    test.each([
      'schema=a&sslmode=verify-full&sslrootcert=<file>',
      'schema=b&sslmode=require&sslrootcert=<file>',
      'schema=c&sslmode=no-verify',
      'schema=d&sslmode=require&uselibpqcompat=true',
    ])('%s works', (parameters) => expectFullService(secureUrl(parameters)));

    test.each([
      ['', /no encryption.*put sslmode=verify-full in the URL/],
      ['sslmode=disable', /no encryption.*put sslmode=verify-full in the URL/],
      ['sslrootcert=system', 'not trusted'],
      ['sslrootcert=system&sslmode=no-verify', 'only with sslmode=verify-full'],
      ['sslmode=require', 'sslrootcert=<file>'],
      ['sslmode=verify-full', 'sslrootcert=<file>'],
    ])('"%s" is refused with its reason', async (parameters, reason) => {
      await expect(start(secureUrl(parameters))).rejects.toThrow(reason);
    });

    describe('sslrootcert=system', () => {
      const folder = useFolder();
      const trust = (variables) => jest.replaceProperty(process, 'env', { ...process.env, ...variables });
      afterEach(() => jest.restoreAllMocks());

      test("trusts the system's file of authorities, for the certificate's own host alone", async () => {
        trust({ SSL_CERT_FILE: certificate });
        await expectFullService(secureUrl('sslrootcert=system&schema=e&sslmode=verify-full'));
        const byAddress = `${secure.url}?sslrootcert=system&uselibpqcompat=true`;
        await expect(start(byAddress)).rejects.toThrow('does not match');
      });

      test("trusts the system's folder of authorities", async () => {
        copyFileSync(certificate, join(folder.path, 'ours.pem'));
        execFileSync('openssl', ['rehash', folder.path]);
        trust({ SSL_CERT_DIR: folder.path });
        await start(secureUrl('sslrootcert=system'));
      });
    });

    test('PgBouncer that insists on TLS gets the same advice', async () => {
      const key = certificate.replace(/crt$/, 'key');
      const tls = { client_tls_sslmode: 'require', client_tls_cert_file: certificate, client_tls_key_file: key };
      const pooler = await startPooler(tls);
      await expect(start(pooler.url)).rejects.toThrow(/SSL required.*put sslmode=verify-full in the URL/);
    });
  });
});

describe.each(['transaction', 'statement'])('PgBouncer in %s mode', (mode) => {
  const STATE = `SELECT ARRAY(SELECT pg_listening_channels()) AS channels,
    current_setting('search_path') AS path, pg_sleep(0.2)::text`;
  /** Queries that overlap each get a server connection of their own. */
  const statesOf = (pooler, count) => Promise.all(Array.from({ length: count }, () => query(pooler.url, STATE)));

  test.each([
    ['that is empty', {}, 0],
    ['of one connection', { default_pool_size: 1 }, 1],
    ['of idle connections', {}, 5],
    ['of two connections that take turns', { server_round_robin: 1 }, 2],
    ['of five connections that take turns', { server_round_robin: 1 }, 5],
    ['that is reset after each use', { server_reset_query_always: 1 }, 2],
  ])('is refused with a pool %s, and nothing is left behind', async (_pool, settings, size) => {
    const pooler = await startPooler({ pool_mode: mode, ...settings });
    await statesOf(pooler, size);
    await expect(start(`${pooler.url}?schema=games`)).rejects.toThrow(/transaction or statement mode.*session mode/);
    expect(await query(url, "SELECT 1 FROM pg_tables WHERE tablename = '_prisma_migrations'")).toEqual([]);
    for (const [state] of await statesOf(pooler, size || 1)) {
      expect(state).toMatchObject({ channels: [], path: '"$user", public' });
    }
  });

  test('is refused with a busy pool', async () => {
    const pooler = await startPooler({ pool_mode: mode, default_pool_size: 3 });
    let isBusy = true;
    const others = Array.from({ length: 4 }, async () => {
      const client = new Client(pooler.url);
      await client.connect();
      while (isBusy) await client.query('SELECT pg_sleep(random() / 500)');
      await client.end();
    });
    try {
      for (let tries = 0; tries < 20; tries++) await expect(openDatabase(pooler.url)).rejects.toThrow('session mode');
    } finally {
      isBusy = false;
      await Promise.all(others);
    }
  });
});

describe('PgBouncer in session mode', () => {
  let pooler;
  beforeEach(async () => {
    pooler = await startPooler();
  });

  test.each([{ default_pool_size: 1 }, { server_round_robin: 1 }])('is not refused with %j', async (settings) => {
    await (await openDatabase((await startPooler(settings)).url)).close();
  });

  test('needs no further settings, even with a schema and another DateStyle', async () => {
    await query(url, `ALTER DATABASE test${databases} SET DateStyle = 'SQL, DMY'`);
    await expectFullService(`${pooler.url}?schema=pooled`);
    expect(await schemasWithGames()).toEqual(['pooled']);
  });

  test('still lets the database end a transaction that a lost server left open', async () => {
    const database = await openDatabase(pooler.url);
    const show = (writer) => writer.$queryRaw`SELECT current_setting('idle_in_transaction_session_timeout') AS value`;
    expect(await database.transact(show).finally(() => database.close())).toEqual([{ value: '10s' }]);
  });

  test('gives 503 while it is away', async () => {
    const api = await start(pooler.url);
    const game = await api.deal('tic-tac-toe');
    await pooler.stop();
    expect(refusal(await api.post(game.links.play, DRAW[0]))).toBe('503 unavailable');
    expect(refusal(await api.get(game.links.history))).toBe('503 unavailable');
    await pooler.start();
    expect((await api.play(game, DRAW[0])).version).toBe(1);
  });
});
