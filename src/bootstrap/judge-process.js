const { fork } = require('node:child_process');
const { bundleFile, restoreJudge } = require('./bundle.js');

/** @typedef {import('node:child_process').ChildProcess} ChildProcess */

/** @type {ChildProcess | undefined} */
let startedAhead;

/** Starts the next runner's process now, so that it boots while there is nothing to judge. */
function warmUp() {
  if (!startedAhead?.connected) startedAhead = start().on('error', coolDown);
}

/** Ends that process, if no runner has taken it. It would keep this one alive. */
function coolDown() {
  startedAhead?.kill('SIGKILL');
  startedAhead = undefined;
}

/**
 * Gives a new process for the judge.
 * @returns {ChildProcess}
 */
function takeProcess() {
  const ready = startedAhead;
  startedAhead = undefined;
  return ready?.connected ? ready : start();
}

/**
 * The processes that have run a problem's own files, and can run more of them. They do not keep this
 * process alive, and they end with it.
 * @type {ChildProcess[]}
 */
const idle = [];

/** @param {ChildProcess} child */
function keepIdle(child) {
  child.stderr?.removeAllListeners('data');
  child.removeAllListeners('close').removeAllListeners('error').removeAllListeners('message');
  // With no listener, Node would save up the heartbeats.
  child.on('message', () => undefined).on('error', () => undefined);
  for (const handle of handlesOf(child)) handle?.unref();
  idle.push(child);
}

/** Starts a process for the next shared runner, unless one is waiting. */
function stockIdle() {
  if (idle.length === 0) keepIdle(start());
}

/** @returns {ChildProcess | undefined} */
function takeIdle() {
  const child = idle.pop();
  if (!child?.connected) return child && takeIdle();
  for (const handle of handlesOf(child)) handle?.ref();
  return child;
}

/** @param {ChildProcess} child */
function handlesOf(child) {
  return [child, child.channel, /** @type {import('node:net').Socket | null} */ (child.stderr)];
}

function start() {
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

module.exports = { warmUp, coolDown, takeProcess, keepIdle, stockIdle, takeIdle };
