import { spawnSync } from 'node:child_process';

/** `reports <exit code> <results>` stands for a suite: it writes the results to its --outputFile. */
const PRELUDE =
  'set -uo pipefail; source .ci/tally.sh; reports() { printf %s "$2" > "${3#--outputFile=}"; return $1; }';
const suite = (code, results?) => `suite reports ${code} '${results ? JSON.stringify(results) : ''}'`;

test.each([
  ['sums checks and tests', ['check true', suite(0, { numPassedTests: 5 })], '6 passed, 0 failed', 0],
  ['goes on after a failed check', ['check false', 'check true'], '1 passed, 1 failed', 1],
  [
    'counts checks that ran beside others',
    ['start_check false', 'start_check true', 'check true', 'await_checks', 'start_check true', 'await_checks'],
    '3 passed, 1 failed',
    1,
  ],
  ['counts a check that was never awaited', ['start_check false', 'check true'], '1 passed, 1 failed', 1],
  ['counts failed tests', [suite(1, { numPassedTests: 3, numFailedTests: 2 })], '3 passed, 2 failed', 1],
  ['counts files that did not load', [suite(1, { numRuntimeErrorTestSuites: 2 })], '0 passed, 2 failed', 1],
  ['counts a crash once', [suite(0, { numPassedTests: 4 }), suite(1)], '4 passed, 1 failed', 1],
  ['heeds the exit code', [suite(1, { numPassedTests: 4 })], '4 passed, 1 failed', 1],
  ['fails a suite that ran nothing', [suite(0, { numPassedTests: 0 })], '0 passed, 1 failed', 1],
  ['is printed when setting up fails', ['false || exit', 'check true'], '0 passed, 1 failed', 1],
])("CI's last line %s", (_, steps, lastLine, exitCode) => {
  const { stdout, status } = spawnSync('bash', ['-c', [PRELUDE, ...steps].join('\n')], { encoding: 'utf8' });
  expect(stdout.trimEnd().split('\n').at(-1)).toBe(lastLine);
  expect(status).toBe(exitCode);
});
