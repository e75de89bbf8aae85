// Runs one command after another, each as `node kata` would. Every command gets a new copy of the
// tool's modules. Only Node, the packages, the compiled code and the references' processes stay warm.
const path = require('node:path');
const { Readable } = require('node:stream');
const { compileFunction } = require('node:vm');
const { bundleCode, bundleFile } = require('#bootstrap/bundle');
const { takeIdle } = require('#bootstrap/judge-process');

// esbuild's process starts in the folder in which esbuild was loaded, so that must not be a test's.
require('esbuild');

const [kataFile, endMark] = process.argv.slice(2);
const file = bundleFile('cli');
const runCli = compileFunction(
  Buffer.from(bundleCode('cli')).toString(),
  ['require', 'module', '__filename', '__dirname'],
  { filename: file },
);

process.on('message', ({ args, cwd, env, stdin = '' }) => {
  process.argv = [process.execPath, kataFile, ...args];
  process.chdir(cwd);
  for (const name of Object.keys(process.env)) delete process.env[name];
  Object.assign(process.env, env);
  const input = Readable.from([Buffer.from(stdin)]);
  Object.defineProperty(process, 'stdin', { value: input, configurable: true });

  // A command ends where its own process would: when nothing is left to wait for.
  process.channel.unref();
  process.once('beforeExit', finish);
  runCli(require, { exports: {} }, file, path.dirname(file));
});

process.on('disconnect', () => process.exit());

function finish() {
  process.channel.ref();
  // Windows cannot delete the folder that a process is in.
  process.chdir(__dirname);
  if (process.platform === 'win32') for (let child; (child = takeIdle());) child.kill();
  process.stdout.removeAllListeners('error');
  // Jest loads our runner and reporter with `require`.
  for (const loaded of Object.keys(require.cache)) {
    if (path.dirname(loaded) === path.dirname(file)) delete require.cache[loaded];
  }
  for (const stream of [process.stdout, process.stderr]) {
    stream.write(`${endMark}${process.exitCode ?? 0}\n`);
  }
  process.exitCode = undefined;
}
