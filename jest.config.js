const { availableParallelism } = require('node:os');

module.exports = {
  roots: ['<rootDir>/tests'],
  testMatch: ['**/*.test.ts'],
  // tests/system needs more than Node: a shell, curl, a browser. `npm run test:system` runs it.
  testPathIgnorePatterns: ['<rootDir>/tests/system/'],
  testTimeout: 60_000,
  // Jest leaves one core free, which on two cores halves the speed.
  maxWorkers: Math.max(2, availableParallelism() - 1),
  // TypeScript wants `.js` in a dynamic import.
  moduleNameMapper: { '^(\\./(?:sqlite|postgres|server))\\.js$': '$1' },
  transform: {
    '\\.ts$': ['@swc/jest', { jsc: { target: 'es2023', parser: { syntax: 'typescript', decorators: true } } }],
  },
};
