/** @type {import('jest').Config} */
module.exports = {
  rootDir: '..',
  roots: ['<rootDir>/tests', '<rootDir>/src'],
  testRegex: '\\.test\\.ts$',
  transform: { '\\.ts$': '<rootDir>/tests/support/transformer.js' },
  moduleNameMapper: {
    '^@babel/parser$': '<rootDir>/tests/support/babel-parser.js',
    '^#bootstrap/judge-process$': '<rootDir>/tests/support/judge-process.js',
  },
  testSequencer: '<rootDir>/tests/support/sequencer.js',
  testEnvironment: '<rootDir>/tests/support/environment.js',
  testEnvironmentOptions: {
    // As in tsconfig.json: `interview-kata/spec` is the live source, not the generated entry.
    customExportConditions: ['kata-source', 'node'],
    globalsCleanup: 'off',
  },
  // Reading a global is slow in Jest's sandbox. These become variables of each module.
  sandboxInjectedGlobals: [
    ...['Array', 'BigInt', 'Boolean', 'Infinity', 'JSON', 'Map', 'Math'],
    ...['Number', 'Object', 'Reflect', 'Set', 'String', 'Symbol'],
  ],
  // One more than there are cores, since many tests wait for another process.
  maxWorkers: require('node:os').availableParallelism() + 1,
  // A guard against hangs, not a speed target: many tests start real processes.
  testTimeout: 180_000,
};
