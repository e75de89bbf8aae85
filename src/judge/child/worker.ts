// The thread that runs the attempt. It never returns to the event loop, so timers and promises
// that an attempt leaves behind never run.
import { parentPort, receiveMessageOnPort, workerData } from 'node:worker_threads';
import type { Report, Request } from '../protocol';
import { captureOutput } from './capture';
import { endingOf } from './endings';
import { Host } from './host';
import { SharedState } from './shared-state';
import { StepCounter } from './step-counter';
import { Stopwatch } from './stopwatch';

const port = parentPort!;
const shared = new SharedState(workerData as SharedArrayBuffer);
const counter = new StepCounter();
let cpuMs = 0;
let exitCall: Error | undefined;

Error.stackTraceLimit = 50;
captureOutput(shared);
process.exit = (code) => {
  throw (exitCall = new Error(`It called process.exit(${code ?? ''}). Return the answer instead.`));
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
  const deadline = performance.now() + budgetMs;
  let fastest = Infinity;
  for (let calls = 0; performance.now() < deadline || (calls < 3 && fastest < budgetMs); calls++) {
    cpuMs = 0;
    host.run(input);
    // Zero is a coarse clock that did not tick.
    if (cpuMs > 0) fastest = Math.min(fastest, cpuMs);
  }
  return Number.isFinite(fastest) ? fastest : 0;
}

function answerTo(request: Request): unknown {
  if (request.type === 'load') {
    counter.stop();
    return host.load(request, request.counted ? counter.start(request.program.code) : undefined);
  }
  const input: unknown = JSON.parse(request.input);
  if (request.type === 'run') return host.run(input);
  if (request.type === 'time') return fastestMs(input, request.budgetMs);
  return counter.count(() => host.run(input));
}

function handle(request: Request): Report {
  cpuMs = 0;
  exitCall = undefined;
  try {
    const answer = answerTo(request);
    // Catching the error does not take the call back.
    if (exitCall) throw exitCall;
    return { ending: { kind: 'done', answer: JSON.stringify(answer ?? null) }, cpuMs };
  } catch (error) {
    return { ending: endingOf(exitCall ?? error, host.progress?.()), cpuMs };
  }
}

for (let handled = 0; ; handled++) {
  shared.waitForRequest(handled);
  port.postMessage(handle(receiveMessageOnPort(port)?.message as Request));
}
