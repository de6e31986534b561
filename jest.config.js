const { availableParallelism } = require('node:os');

module.exports = {
  roots: ['<rootDir>/tests'],
  testMatch: ['**/*.test.ts'],
  // tests/system needs more than Node: a shell, curl, a browser. `npm run test:system` runs it.
  testPathIgnorePatterns: ['<rootDir>/tests/system/'],
  testTimeout: 60_000,
  // Jest leaves one core free, which on two cores halves the speed.
  maxWorkers: Math.max(2, availableParallelism() - 1),
  testEnvironment: '<rootDir>/tests/support/jest/environment.cjs',
  transform: { '\\.test\\.ts$': '<rootDir>/tests/support/jest/transform.cjs' },
};
