// Hands each test file from Jest's module loader to Node's. See environment.cjs.
module.exports = {
  process: () => ({ code: 'globalThis.jest = jest; requireInWorker(__filename);' }),
};
