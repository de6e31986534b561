import { readFlags, readSettings } from '../src/app/settings';

test('the defaults need no set-up, and an empty variable is unset', () => {
  expect(readSettings({ PORT: '' })).toMatchObject({ port: 3000, host: '127.0.0.1', databaseUrl: 'file:./parlour.db' });
});

test('a flag wins over its variable', () => {
  const flags = readFlags(['--port', '81', '--database-url=file:a.db']);
  expect(readSettings({ PORT: '80', HOST: '::1' }, flags)).toMatchObject({
    port: 81,
    host: '::1',
    databaseUrl: 'file:a.db',
  });
  expect(() => readSettings({}, readFlags(['--port', 'x']))).toThrow('--port must be a whole number');
});

test('backup takes one file, and any other word is refused without being repeated', () => {
  expect(readFlags(['backup', 'a.db', '--database-url=file:b.db']).backupFile).toBe('a.db');
  expect(readFlags(['backup', '--help']).help).toBe(true);
  expect(() => readFlags(['backup'])).toThrow('one file name');
  expect(() => readFlags(['backup', 'a.db', 'b.db'])).toThrow('one file name');
  expect(() => readFlags(['postgresql://me:secret@db'])).toThrow(/^The only commands are check and backup(?!.*secret)/);
});

test('CREATORS is anyone by default, and admin only where there is an admin', () => {
  expect(readSettings({}).creators).toBe('anyone');
  expect(readSettings({ CREATORS: 'admin', ADMIN_TOKEN: 'the-admin-token-of-this-test' }).creators).toBe('admin');
  expect(() => readSettings({ CREATORS: 'admin' })).toThrow(/^CREATORS .*ADMIN_TOKEN/);
});

test.each([
  ['PORT', '65536'],
  ['HOST', 'http://localhost'],
  ['DATABASE_URL', 'mysql://root:secret@db'],
  ['DATABASE_URL', 'file::memory:'],
  ['ADMIN_TOKEN', 'a secret'],
  ['CREATORS', 'secret'],
  ['CORS_ORIGINS', 'example.org'],
  ['FRAME_ANCESTORS', 'https://example.org;script-src'],
  ['FRAME_ANCESTORS', 'example.org'],
  ['PUBLIC_URL', '/games'],
  ['PUBLIC_URL', 'https://me:secret@example.org/games'],
  ['PUBLIC_URL', 'https://example.org/games?a'],
  ['RATE_LIMIT', '-1'],
  ['TRUST_PROXY', '10.0.0.0/33'],
  ['TRUST_PROXY', 'yes'],
  ['GAME_TTL_DAYS', 'week'],
  ['WORD_LIST_LANGUAGE', 'tlh'],
  ['LOG_LEVEL', 'loud'],
])('%s=%s is refused by name, without its value', (name, value) => {
  expect(() => readSettings({ [name]: value })).toThrow(new RegExp(`^${name} must be (?!.*secret)`));
});
