/** @type {import('jest').Config} */
module.exports = {
  rootDir: '..',
  roots: ['<rootDir>/tests', '<rootDir>/src'],
  testRegex: '\\.test\\.ts$',
  transform: { '\\.ts$': 'ts-jest' },
  // A guard against hangs, not a speed target: most tests start real processes.
  testTimeout: 180_000,
};
