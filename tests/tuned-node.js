// Starts Node for one step of the check. Usage: node tests/tuned-node.js <script> [arguments]
// A step runs much code a few times, and the defaults of V8 and Go spend a fifth of it on compiling
// and on collecting garbage. The judge's processes do not inherit the flags.
const { spawnSync } = require('node:child_process');

const FLAGS = ['--no-turbo-inlining', '--min-semi-space-size=32', '--single-threaded-gc'];
// Later versions optimise less eagerly, and have no such flag.
if (process.version.startsWith('v20.')) FLAGS.push('--interrupt-budget=400000');

/** For esbuild and tsc, which are written in Go. The other steps keep the other cores busy. */
const GO = { GOGC: '400', GOMAXPROCS: '1' };

const { status } = spawnSync(process.execPath, [...FLAGS, ...process.argv.slice(2)], {
  stdio: 'inherit',
  env: { ...process.env, ...GO },
});
process.exitCode = status ?? 1;
