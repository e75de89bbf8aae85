const { fork } = require('node:child_process');
const { bundleFile, restoreJudge } = require('./bundle.js');

/** @type {import('node:child_process').ChildProcess | undefined} */
let startedAhead;

/**
 * Gives a new process for the judge.
 * @returns {import('node:child_process').ChildProcess}
 */
function startWatchdog() {
  const ready = startedAhead;
  startedAhead = undefined;
  if (ready) return ready;
  restoreJudge();
  return fork(bundleFile('watchdog'), {
    serialization: 'advanced',
    stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    // With Math.random seeded, one file always gets one verdict. The caller's own flags are left
    // out: they would move the limits, or open a second debugger.
    execArgv: ['--random-seed=1'],
    // Node parses extra certificates as it starts, which can double its start-up time.
    env: { ...process.env, NODE_OPTIONS: '', NODE_V8_COVERAGE: '', NODE_EXTRA_CA_CERTS: undefined },
  });
}

/**
 * Starts a process before `load` runs, for the first runner to take. It is ended if none has.
 * @param {() => void} load
 */
function withHeadStart(load) {
  startedAhead = startWatchdog();
  load();
  startedAhead?.kill();
}

module.exports = { startWatchdog, withHeadStart };
