// Jest loads this file once for each worker, and not for each test file, so the processes that it
// keeps serve every file of that worker.
const { fork } = require('node:child_process');
const { randomUUID } = require('node:crypto');
const path = require('node:path');
const { TestEnvironment } = require('jest-environment-node');
const { beginList } = require('./note-reads.js');

const END_MARK = randomUUID();
const END = new RegExp(`${END_MARK}(\\d+)\\n`, 'g');

/** The processes of `command-loop.js` that wait for a command. */
const idle = [];

/** Gives what `runProcess` gives for `node kata`, without the cost of starting it. */
function runInWarmProcess(kataFile, command) {
  const waiting = idle.pop();
  const child = waiting?.connected
    ? waiting
    : fork(path.join(__dirname, 'command-loop.js'), [kataFile, END_MARK], {
        env: command.env,
        serialization: 'advanced',
        stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
      });
  const handles = [child, child.channel, child.stdout, child.stderr];
  for (const handle of handles) handle.ref();

  return new Promise((resolve, reject) => {
    const texts = { stdout: '', stderr: '', output: '' };
    const finish = (status) => {
      const plain = Object.entries(texts).map(([name, text]) => [name, text.replace(END, '')]);
      resolve({ ...Object.fromEntries(plain), status });
    };
    const release = (status) => {
      child.off('close', finish).off('error', reject);
      for (const stream of [child.stdout, child.stderr]) stream.removeAllListeners('data');
      for (const handle of handles) handle.unref();
      idle.push(child);
      finish(status);
    };
    for (const name of ['stdout', 'stderr']) {
      child[name].setEncoding('utf8').on('data', (text) => {
        texts[name] += text;
        texts.output += text;
        const ends = [texts.stdout, texts.stderr].flatMap((it) => [...it.matchAll(END)]);
        if (ends.length === 2) release(Number(ends[0][1]));
      });
    }
    // A command that crashes, or that calls process.exit, takes the process with it.
    child.on('close', finish).on('error', reject).send(command);
  });
}

module.exports = class extends TestEnvironment {
  constructor(config, context) {
    // Before the sandbox takes its copy of the variables.
    beginList(path.relative(config.projectConfig.rootDir, context.testPath));
    super(config, context);
  }

  async setup() {
    await super.setup();
    this.global.runInWarmProcess = runInWarmProcess;
    this.global.requireOutsideSandbox = require;
  }
};
