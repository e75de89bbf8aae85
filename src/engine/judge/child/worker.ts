// The thread that runs the attempt. It never returns to the event loop, so timers and promises
// that an attempt leaves behind never run.
import path from 'node:path';
import { parentPort, receiveMessageOnPort, workerData } from 'node:worker_threads';
import { messageOf } from '../../../support/errors';
import type { Request, RunRequest } from '../protocol';
import { captureOutput } from './capture';
import { missingLibrary } from './globals';
import { endingOf, Host, type Probe } from './host';
import { type Finished, SharedState, type WorkerData } from './shared-state';
import { StepCounter } from './step-counter';
import { Stopwatch } from './stopwatch';

/** A batch ends once it has used this much CPU time, so that the judge can decide to stop. */
const BATCH_MS = 100;

// Taken now, before an attempt can replace it.
const now = performance.now.bind(performance);
const port = parentPort!;
const { buffer, outbox } = workerData as WorkerData;
const shared = new SharedState(buffer);
const counter = new StepCounter();
let cpuMs = 0;
let exitCall: Error | undefined;

Error.stackTraceLimit = 50;
captureOutput(shared);
process.exit = (code) => {
  throw (exitCall = new Error(`It called process.exit(${code ?? ''}). Return the answer instead.`));
};

const kill = process.kill.bind(process);
process.kill = (pid, signal) => {
  if (pid !== process.pid || signal === 0) return kill(pid, signal);
  throw (exitCall = new Error(
    'The process ended itself with process.kill. Return the answer instead.',
  ));
};

const host = new Host((call) => {
  shared.nextPhase();
  const stopwatch = new Stopwatch();
  try {
    return call();
  } finally {
    cpuMs += stopwatch.elapsedMs;
    shared.nextPhase();
  }
});

/** The fastest of several calls, since noise only ever adds time. */
function fastestMs(input: unknown, budgetMs: number): number {
  const deadline = now() + budgetMs;
  let fastest = Infinity;
  for (let calls = 0; now() < deadline || (calls < 3 && fastest < budgetMs); calls++) {
    cpuMs = 0;
    host.run(input);
    // Zero is a coarse clock that did not tick.
    if (cpuMs > 0) fastest = Math.min(fastest, cpuMs);
  }
  return Number.isFinite(fastest) ? fastest : 0;
}

function answerTo(request: Exclude<Request, RunRequest>): unknown {
  if (request.type === 'load') {
    counter.stop();
    return host.load(request, request.counted ? counter.start(request.program.code) : undefined);
  }
  if (request.type === 'blocks') return counter.takeBlocks();
  if (request.type === 'probe') {
    // eslint-disable-next-line @typescript-eslint/no-require-imports -- a plain run loads none
    const probe = require(path.join(__dirname, `${request.name}.probe.js`)) as { default: Probe };
    return probe.default(host, request.payload as never, counter);
  }
  const input: unknown = JSON.parse(request.input);
  if (request.type === 'time') return fastestMs(input, request.budgetMs);
  return counter.count(() => host.run(input));
}

/** Each outcome is posted at once, so that it survives if a later case has to be killed. */
function perform(work: () => unknown): void {
  cpuMs = 0;
  exitCall = undefined;
  const ending = host.attempt(work);
  if (missingLibrary.error)
    throw new Error(`${messageOf(missingLibrary.error).split('\n')[0]}. Run "npm install".`);
  // Catching the error does not take the call back.
  const finished: Finished = {
    ending: exitCall ? endingOf(exitCall, host.progress?.()) : ending,
    cpuMs,
    logs: shared.takeLog(),
  };
  outbox.postMessage(finished);
}

function handle(request: Request): void {
  if (request.type !== 'run') return perform(() => answerTo(request));
  const batch = new Stopwatch();
  for (const input of request.inputs) {
    perform(() => host.run(JSON.parse(input)));
    if (batch.elapsedMs > BATCH_MS) return;
  }
}

port.postMessage('ready');
for (let handled = 0; ; handled++) {
  shared.waitForRequest(handled);
  handle(receiveMessageOnPort(port)?.message as Request);
  port.postMessage('done');
}
