import { explainTlsFailure } from '../../src/store/engine/postgres-tls';
import { connectionConfig } from '../../src/store/engine/postgres-url';

const configOf = (parameters) => connectionConfig(`postgresql://parlour@localhost/games?${parameters}`);

test.each([
  ['', 3000],
  ['connect_timeout=15', 15_000],
])('"%s" gives a connection %d ms', (parameters, limit) => {
  expect(configOf(parameters).connectionTimeoutMillis).toBe(limit);
});

test.each(['0', '-1', '99999999'])(
  'connect_timeout=%s waits for days, and twice that still fits a timer',
  (seconds) => {
    const limit = configOf(`connect_timeout=${seconds}`).connectionTimeoutMillis;
    expect(limit).toBeGreaterThan(7 * 24 * 3_600_000);
    expect(2 * limit).toBeLessThan(2 ** 31);
  },
);

test.each(['soon', '1.5', '10s'])('connect_timeout=%s is refused', (seconds) => {
  expect(() => configOf(`connect_timeout=${seconds}`)).toThrow('whole number of seconds');
});

test.each([
  'no pg_hba.conf entry for host "10.0.0.1", user "parlour", database "games", no encryption',
  'no pg_hba.conf entry for host "10.0.0.1", user "parlour", database "games", SSL off',
  'pg_hba.conf rejects connection for host "10.0.0.1", user "parlour", database "games", no encryption',
  'SSL required',
  'SSL/TLS required',
  'SSL connection is required. Please specify SSL options and retry.',
  'connection is insecure (try using `sslmode=require`)',
])('"%s" gets advice', (message) => {
  expect(() => explainTlsFailure(new Error(message))).toThrow('put sslmode=verify-full in the URL');
});

test.each([
  'no pg_hba.conf entry for host "10.0.0.1", user "parlour", database "games", SSL encryption',
  'password authentication failed for user "parlour"',
  'error:0A00045C:SSL routines:ssl3_read_bytes:tlsv13 alert certificate required',
])('"%s" is passed on as it is', (message) => {
  expect(() => explainTlsFailure(new Error(message))).toThrow(new Error(message));
});
