// Runs the tests in the worker's own realm. Jest's usual sandbox loads the server afresh for each test file and slows
// every use of a global, which doubles the time of the suite. So modules are shared by the files that a worker runs,
// and cannot be mocked. Jest restores spies after each file; a test must undo anything else that it changes.
const { AsyncLocalStorage } = require('node:async_hooks');
const { createContext } = require('node:vm');
const { ModernFakeTimers } = require('@jest/fake-timers');
const { transformFileSync } = require('@swc/core');
const { ModuleMocker } = require('jest-mock');

const SWC_OPTIONS = {
  jsc: { target: 'es2023', parser: { syntax: 'typescript', decorators: true } },
  module: { type: 'commonjs', ignoreDynamic: true },
  sourceMaps: 'inline',
  inlineSourcesContent: false,
};
/** TypeScript wants `.js` in a dynamic import of a `.ts` file. Any other dynamic import is left to Node. */
const RELATIVE_JS = /import\(["'](\.[^"']+)\.js["']\)/g;
const AS_REQUIRE = 'Promise.resolve().then(() => require("$1"))';

process.setSourceMapsEnabled(true);
require.extensions['.ts'] = (module, file) =>
  module._compile(transformFileSync(file, SWC_OPTIONS).code.replace(RELATIVE_JS, AS_REQUIRE), file);
globalThis.requireInWorker = require;

// Jest makes an AsyncLocalStorage for each file and never disables it. Before Node 24, each one slows every promise.
const storagesInUse = new Set();
const { run } = AsyncLocalStorage.prototype;
AsyncLocalStorage.prototype.run = function (...args) {
  storagesInUse.add(this);
  return run.apply(this, args);
};

const { console } = globalThis;
const { exit } = process;
const { prepareStackTrace } = Error;

module.exports = class WorkerEnvironment {
  global = globalThis;
  moduleMocker = new ModuleMocker(globalThis);
  /** Only Jest's own modules run here. They see the worker's globals. */
  context = createContext(globalThis);

  constructor({ projectConfig }) {
    this.fakeTimersModern = new ModernFakeTimers({ config: projectConfig, global: globalThis });
  }

  getVmContext() {
    return this.context;
  }

  async setup() {
    // Jest's own formatter knows the source maps only of what Jest has compiled.
    Error.prepareStackTrace = prepareStackTrace;
  }

  async teardown() {
    this.fakeTimersModern.dispose();
    for (const storage of storagesInUse) storage.disable();
    storagesInUse.clear();
    // Jest wraps these for each file.
    globalThis.console = console;
    process.exit = exit;
  }
};
