/** @type {import('jest').Config} */
module.exports = {
  rootDir: '..',
  roots: ['<rootDir>/tests', '<rootDir>/src'],
  testRegex: '\\.test\\.ts$',
  transform: { '\\.ts$': 'ts-jest' },
  // As in tsconfig.json: `interview-kata/spec` is the live source, not the generated entry.
  testEnvironmentOptions: { customExportConditions: ['kata-source', 'node'] },
  // Jest would leave one core for itself, which on two cores is half of them.
  maxWorkers: '100%',
  // A guard against hangs, not a speed target: most tests start real processes.
  testTimeout: 180_000,
};
