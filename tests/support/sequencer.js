// With no times from an earlier run, Jest starts the longest files first. These are short but slow,
// and would run last while the other cores wait.
const { default: Sequencer } = require('@jest/test-sequencer');

const SLOW = /\b(shipped|release|robustness|rare-syntax|mock|hints)\.test\.ts$/;

module.exports = class extends Sequencer {
  sort(tests) {
    return super.sort(tests).sort((a, b) => SLOW.test(b.path) - SLOW.test(a.path));
  }
};
